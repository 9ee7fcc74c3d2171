if(NOT KARAT_WITH_VULKAN)
  return()
endif()

karat_module(gpu_vulkan PUBLIC karat_core
  PRIVATE karat_gpu_common karat_glsl karat_vma vulkan::headers ${CMAKE_DL_LIBS})
target_compile_definitions(karat_gpu_vulkan PRIVATE $<$<CONFIG:Debug>:KARAT_VALIDATE_VULKAN>)

# The toolchain's validation layer, for machines that have none of their own.
find_path(KARAT_VULKAN_LAYERS VkLayer_khronos_validation.json
  PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES share/vulkan/explicit_layer.d NO_DEFAULT_PATH)
if(KARAT_VULKAN_LAYERS)
  target_compile_definitions(karat_gpu_vulkan PRIVATE KARAT_VULKAN_LAYERS="${KARAT_VULKAN_LAYERS}")
endif()
