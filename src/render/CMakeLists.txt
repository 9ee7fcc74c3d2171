karat_module(render PUBLIC karat_assets karat_ecs karat_image karat_text karat_window)
karat_embed_shaders(karat_render shaders/quad.vert shaders/quad.frag shaders/failed.frag
  shaders/post.vert shaders/shrink.frag shaders/spread.frag shaders/blur.frag shaders/grade.frag
  shaders/fxaa.frag)
