karat_test(render karat_app karat_gpu_wgpu)
