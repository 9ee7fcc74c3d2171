karat_module(gpu_common PUBLIC karat_core PRIVATE karat_glsl spirv::headers)
karat_embed_shaders(karat_gpu_common present.vert present.frag)

# The toolchain's software driver, for machines that have no Vulkan driver of their own.
if(KARAT_WITH_WGPU OR KARAT_WITH_VULKAN)
  find_file(KARAT_SOFTWARE_VULKAN lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json
    PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES share/vulkan/icd.d NO_DEFAULT_PATH)
endif()
if(KARAT_SOFTWARE_VULKAN)
  target_compile_definitions(karat_gpu_common PRIVATE KARAT_SOFTWARE_VULKAN="${KARAT_SOFTWARE_VULKAN}")
endif()
