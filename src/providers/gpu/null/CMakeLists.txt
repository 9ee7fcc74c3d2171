karat_module(gpu_null PUBLIC karat_core PRIVATE karat_gpu_common)
