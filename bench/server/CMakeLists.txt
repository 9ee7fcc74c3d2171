karat_bench(server karat_app)
