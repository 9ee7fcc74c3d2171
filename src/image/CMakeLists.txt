karat_module(image PUBLIC karat_core PRIVATE stb::headers)
