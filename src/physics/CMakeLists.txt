karat_module(physics PUBLIC karat_ecs)
