karat_module(tilemap
  PUBLIC karat_render karat_assets
  PRIVATE karat_image karat_text pugixml::pugixml ZLIB::ZLIB zstd::libzstd)
