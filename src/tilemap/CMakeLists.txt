karat_module(tilemap
  PUBLIC karat_render karat_assets
  PRIVATE karat_image karat_text karat_unicode pugixml::pugixml ZLIB::ZLIB zstd::libzstd)
