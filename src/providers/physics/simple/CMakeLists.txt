karat_module(physics_simple PUBLIC karat_core)
