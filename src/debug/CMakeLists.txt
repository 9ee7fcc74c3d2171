karat_module(debug
  PUBLIC karat_input karat_remote karat_render karat_scenes karat_storage karat_ui
  PRIVATE karat_animation karat_assets karat_image)
