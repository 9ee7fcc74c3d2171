find_package(EnTT CONFIG REQUIRED)
karat_bench(ecs karat_ecs EnTT::EnTT)
