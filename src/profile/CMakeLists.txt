karat_module(profile PUBLIC karat_ecs)
