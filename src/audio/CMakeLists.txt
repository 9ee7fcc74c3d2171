karat_module(audio PUBLIC karat_render karat_assets PRIVATE karat_miniaudio vorbis::file)
