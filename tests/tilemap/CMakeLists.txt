karat_test(tilemap karat_app)
