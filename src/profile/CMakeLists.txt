karat_module(profile
  PUBLIC karat_ecs karat_render
  PRIVATE karat_assets karat_remote karat_unicode ${CMAKE_DL_LIBS})
