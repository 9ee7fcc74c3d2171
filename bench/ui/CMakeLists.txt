karat_bench(ui karat_app)
