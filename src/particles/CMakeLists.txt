karat_module(particles PUBLIC karat_render karat_assets)
