if(NOT KARAT_WITH_GLFW)
  return()
endif()

karat_module(window_glfw PUBLIC karat_window PRIVATE karat_unicode glfw)
# The window systems' headers define macros with common names.
set_source_files_properties(native_handles.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
