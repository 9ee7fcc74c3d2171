karat_module(physics_null PUBLIC karat_core)
