karat_module(render3d
  PUBLIC karat_render karat_assets karat_model karat_animation karat_materials karat_input
         karat_window
  PRIVATE karat_image glm::glm-header-only)
karat_embed_shaders(karat_render3d
  shaders/plain.vert shaders/rigid.vert shaders/deformed.vert shaders/outline.vert
  shaders/palette.vert shaders/palette.frag
  shaders/plain.frag shaders/opaque.frag shaders/masked.frag
  shaders/shadow.frag shaders/masked_shadow.frag shaders/sky.frag
  shaders/billboard.vert shaders/billboard.frag)

# For a 2D game's download. An object, since the linker must meet it before any library.
add_library(karat_without_3d OBJECT without/without_3d.cpp)
karat_configure_target(karat_without_3d)
target_include_directories(karat_without_3d PRIVATE ${PROJECT_SOURCE_DIR}/src)
add_library(karat::without_3d ALIAS karat_without_3d)
