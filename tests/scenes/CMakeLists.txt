karat_test(scenes karat_app)
