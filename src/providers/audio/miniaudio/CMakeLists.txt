if(NOT KARAT_WITH_SOUND_DEVICES)
  return()
endif()

karat_module(audio_miniaudio PUBLIC karat_audio PRIVATE karat_miniaudio ${CMAKE_DL_LIBS})
