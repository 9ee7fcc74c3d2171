if(KARAT_WITH_JOLT)
  karat_test(physics_jolt karat_physics_jolt)
endif()
