karat_bench(particles karat_app)
