karat_module(transport PUBLIC karat_core)
