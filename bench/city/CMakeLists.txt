karat_bench(city karat_app)
