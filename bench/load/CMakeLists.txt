karat_bench(load karat_app)
