karat_bench(tilemap karat_app)
