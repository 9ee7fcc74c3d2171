karat_module(materials PUBLIC karat_render karat_assets PRIVATE karat_unicode karat_glsl spirv::headers)
karat_embed(karat_materials paint_glsl ${PROJECT_SOURCE_DIR}/src/render/shaders/paint.glsl)
karat_embed(karat_materials prelude_glsl ${CMAKE_CURRENT_SOURCE_DIR}/prelude.glsl)
karat_embed(karat_materials prelude_wgsl ${CMAKE_CURRENT_SOURCE_DIR}/prelude.wgsl)

if(KARAT_WITH_SHADERC)
  target_link_libraries(karat_materials PRIVATE shaderc::headers ${CMAKE_DL_LIBS})
  set_property(SOURCE toolchain.cpp PROPERTY COMPILE_DEFINITIONS KARAT_SHADERC="${SHADERC_NAME}")
endif()
