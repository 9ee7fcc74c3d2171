karat_module(input_headless PUBLIC karat_input)
