if(NOT KARAT_WITH_SDL3)
  return()
endif()

karat_module(input_sdl3 PUBLIC karat_input PRIVATE karat_window_sdl3 SDL3::SDL3)
