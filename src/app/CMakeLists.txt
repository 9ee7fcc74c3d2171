karat_module(app
  PUBLIC karat_render karat_input karat_sheets karat_materials karat_particles karat_animation
         karat_tilemap karat_paths karat_physics karat_audio karat_ui karat_scenes karat_storage
         karat_render3d karat_remote
  PRIVATE karat_text karat_tile_colliders
          karat_audio_null karat_gpu_null karat_window_headless karat_input_headless
          karat_physics_null karat_physics_simple karat_physics_box2d nlohmann_json::nlohmann_json)
if(KARAT_WITH_SDL3)
  target_link_libraries(karat_app PRIVATE karat_window_sdl3 karat_input_sdl3)
  target_compile_definitions(karat_app PRIVATE KARAT_WITH_SDL3)
endif()
if(KARAT_WITH_GLFW)
  target_link_libraries(karat_app PRIVATE karat_window_glfw karat_input_glfw)
  target_compile_definitions(karat_app PRIVATE KARAT_WITH_GLFW)
endif()
karat_link_renderers(karat_app)
if(EMSCRIPTEN)
  target_link_libraries(karat_app PRIVATE
    karat_window_browser karat_input_browser karat_audio_web_audio)
endif()
if(KARAT_WITH_JOLT)
  target_link_libraries(karat_app PRIVATE karat_physics_jolt)
  target_compile_definitions(karat_app PRIVATE KARAT_WITH_JOLT)
endif()
if(KARAT_WITH_SOUND_DEVICES)
  target_link_libraries(karat_app PRIVATE karat_audio_miniaudio)
  target_compile_definitions(karat_app PRIVATE KARAT_WITH_SOUND_DEVICES)
endif()

# The development tools and the loop call each other.
add_subdirectory(dev)
target_link_libraries(karat_app PRIVATE karat_dev)

# For a game that is handed out. An object, since the linker must meet it before any library.
add_library(karat_without_debugger OBJECT without/without_debugger.cpp)
karat_configure_target(karat_without_debugger)
target_include_directories(karat_without_debugger PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(karat_without_debugger PRIVATE karat_app fmt::fmt)
add_library(karat::without_debugger ALIAS karat_without_debugger)

# What a C++ game links.
add_library(karat::karat ALIAS karat_app)
add_custom_target(karat DEPENDS karat_app)
