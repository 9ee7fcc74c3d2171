karat_test(model karat_model karat_image stb::headers)
