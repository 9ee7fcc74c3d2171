karat_test(storage karat_storage karat_app)
