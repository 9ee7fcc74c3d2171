if(NOT KARAT_WITH_SOUND_DEVICES)
  return()
endif()

karat_test(audio karat_app karat_audio_null karat_audio_miniaudio)
