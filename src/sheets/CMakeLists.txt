karat_module(sheets PUBLIC karat_assets karat_render PRIVATE karat_ecs karat_image stb::headers)
