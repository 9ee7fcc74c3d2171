karat_test(gpu karat_gpu_null karat_gpu_common)
karat_embed_shaders(test_gpu quad.vert one_texture.frag two_textures.frag
  mesh.vert packed.vert fetched.vert
  color.frag facing.frag palette.frag cutout.frag shadow.frag many_textures.frag)
# It needs nothing else of the renderer.
target_sources(test_gpu PRIVATE ${PROJECT_SOURCE_DIR}/src/render/movable_gpu.cpp)
karat_link_renderers(test_gpu)
if(KARAT_WITH_WGPU)
  target_link_libraries(test_gpu PRIVATE wgpu::native)
endif()
if(KARAT_WITH_VULKAN)
  target_link_libraries(test_gpu PRIVATE vulkan::headers)
  target_compile_definitions(test_gpu PRIVATE $<$<CONFIG:Debug>:KARAT_VALIDATE_VULKAN>)
endif()
if(KARAT_WITH_SDL3 AND LINUX)
  find_library(XCB_LIBRARY xcb REQUIRED) # SDL3 brings it.
  target_link_libraries(test_gpu PRIVATE karat_window_sdl3 SDL3::SDL3 ${XCB_LIBRARY})
  target_compile_definitions(test_gpu PRIVATE KARAT_TEST_X11)
endif()
