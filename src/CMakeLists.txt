# In dependency order: a module may use only those before it.
foreach(module core unicode glsl flex ecs physics assets image model text window input render audio sheets materials particles animation render3d tilemap tile_colliders paths storage ui scenes remote transport lobby net debug profile debug_draw overlay providers app)
  add_subdirectory(${module})
endforeach()
if(KARAT_WITH_THREADS)
  set_property(TARGET karat_core karat_audio karat_profile APPEND PROPERTY COMPILE_DEFINITIONS KARAT_WITH_THREADS)
endif()
# It is part of the karat command, which a game's own build leaves out.
if(KARAT_BUILD_TOOLS)
  add_subdirectory(serve)
endif()
