karat_module(unicode)
