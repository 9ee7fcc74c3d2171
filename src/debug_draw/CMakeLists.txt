karat_module(debug_draw PUBLIC karat_render)
