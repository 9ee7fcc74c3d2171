if(NOT KARAT_WITH_SDL3)
  return()
endif()

karat_module(window_sdl3 PUBLIC karat_window PRIVATE SDL3::SDL3)
