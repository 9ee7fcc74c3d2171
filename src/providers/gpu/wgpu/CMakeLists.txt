if(NOT KARAT_WITH_WGPU)
  return()
endif()

karat_module(gpu_wgpu PUBLIC karat_core PRIVATE karat_gpu_common wgpu::native)
karat_embed_shaders(karat_gpu_wgpu present.vert present.frag)

# The toolchain's software driver, for machines that have no Vulkan driver of their own.
find_file(KARAT_SOFTWARE_VULKAN lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json
  PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES share/vulkan/icd.d NO_DEFAULT_PATH)
if(KARAT_SOFTWARE_VULKAN)
  set_property(SOURCE device.cpp PROPERTY
    COMPILE_DEFINITIONS KARAT_SOFTWARE_VULKAN="${KARAT_SOFTWARE_VULKAN}")
endif()
