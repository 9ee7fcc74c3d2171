if(NOT KARAT_WITH_GLFW)
  return()
endif()

karat_module(input_glfw PUBLIC karat_input PRIVATE karat_window_glfw karat_unicode glfw)
