karat_test(ui karat_app)
