karat_test(animation karat_app)
