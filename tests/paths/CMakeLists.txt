karat_test(paths karat_app)
