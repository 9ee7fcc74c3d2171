karat_test(render3d karat_app karat_gpu_null)
