if(NOT KARAT_WITH_GL)
  return()
endif()

karat_module(gpu_gl PUBLIC karat_core PRIVATE karat_gpu_common karat_glsl)
target_compile_definitions(karat_gpu_gl PRIVATE $<$<CONFIG:Debug>:KARAT_CHECK_GL>)

if(EMSCRIPTEN)
  karat_link_javascript(webgl_context.js)
else()
  # Only the headers: EGL is opened at run time, so that a game starts without it.
  find_path(GLES_INCLUDE_DIR GLES3/gl3.h REQUIRED)
  target_include_directories(karat_gpu_gl SYSTEM PRIVATE ${GLES_INCLUDE_DIR})
  target_link_libraries(karat_gpu_gl PRIVATE ${CMAKE_DL_LIBS})
endif()
