karat_test(overlay karat_app karat_gpu_wgpu)
