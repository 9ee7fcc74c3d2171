if(NOT KARAT_WITH_WGPU)
  return()
endif()

karat_module(gpu_wgpu PUBLIC karat_core PRIVATE karat_gpu_common wgpu::native)
