if(NOT KARAT_WITH_JOLT)
  return()
endif()

# All that is compiled for AVX2 is in this plugin, which a game opens for its first 3D physics.
# Jolt's own library runs AVX code as it loads, so nothing else may link it.
file(GLOB sources CONFIGURE_DEPENDS plugin/*.cpp)
add_library(karat_jolt_plugin MODULE ${sources})
karat_configure_target(karat_jolt_plugin)
target_include_directories(karat_jolt_plugin PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(karat_jolt_plugin PRIVATE Jolt::Jolt)
target_link_options(karat_jolt_plugin PRIVATE LINKER:-Bsymbolic)
set_target_properties(karat_jolt_plugin PROPERTIES
  OUTPUT_NAME karat-jolt
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

add_library(jolt::plugin_folder INTERFACE IMPORTED GLOBAL)
target_link_options(jolt::plugin_folder INTERFACE LINKER:-rpath,${PROJECT_BINARY_DIR}/lib)

karat_module(physics_jolt PUBLIC karat_core PRIVATE jolt::plugin_folder ${CMAKE_DL_LIBS})
target_compile_definitions(karat_physics_jolt PRIVATE
  KARAT_JOLT_PLUGIN="$<TARGET_FILE_NAME:karat_jolt_plugin>")
add_dependencies(karat_physics_jolt karat_jolt_plugin)
