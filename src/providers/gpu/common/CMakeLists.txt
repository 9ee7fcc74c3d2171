karat_module(gpu_common PUBLIC karat_core)
