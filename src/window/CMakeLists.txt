karat_module(window PUBLIC karat_core)
