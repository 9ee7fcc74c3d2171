karat_test(profile karat_app)
