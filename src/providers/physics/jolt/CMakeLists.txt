if(NOT KARAT_WITH_JOLT)
  return()
endif()

# All that is compiled for AVX2 is in this plugin, which a game opens for its first 3D physics.
# Jolt's own library runs AVX code as it loads, so nothing else may link it.
karat_module(physics_jolt PUBLIC karat_core)
karat_plugin(jolt karat_physics_jolt Jolt::Jolt)
