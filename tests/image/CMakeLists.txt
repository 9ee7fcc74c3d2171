karat_test(image karat_image stb::headers)
