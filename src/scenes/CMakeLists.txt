karat_module(scenes
  PUBLIC karat_render karat_input karat_ui karat_physics karat_storage karat_tilemap karat_paths
         karat_tile_colliders
  PRIVATE karat_assets)
