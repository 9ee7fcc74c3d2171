karat_test(ecs karat_ecs)
