karat_module(paths PUBLIC karat_tilemap PRIVATE karat_assets karat_render)
