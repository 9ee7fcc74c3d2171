karat_module(ecs PUBLIC karat_core)
