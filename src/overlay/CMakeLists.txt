karat_module(overlay
  PUBLIC karat_debug karat_input
  PRIVATE karat_animation karat_assets karat_imgui karat_net karat_physics karat_remote karat_render
          karat_render3d karat_storage karat_window)
karat_embed_shaders(karat_overlay shaders/overlay.vert shaders/overlay.frag)
