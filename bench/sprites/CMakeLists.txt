karat_bench(sprites karat_app)
