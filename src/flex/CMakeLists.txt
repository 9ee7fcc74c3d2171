karat_module(flex PUBLIC karat_core)
