karat_module(overlay PUBLIC karat_debug)
