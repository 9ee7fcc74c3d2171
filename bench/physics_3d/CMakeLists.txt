if(KARAT_WITH_JOLT)
  karat_bench(physics_3d karat_app)
  add_subdirectory(floor)
endif()
