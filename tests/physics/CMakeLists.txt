karat_test(physics karat_physics karat_storage
  karat_physics_box2d karat_physics_simple karat_physics_null)
if(KARAT_WITH_JOLT)
  target_link_libraries(test_physics PRIVATE karat_physics_jolt)
  target_compile_definitions(test_physics PRIVATE KARAT_WITH_JOLT)
endif()
