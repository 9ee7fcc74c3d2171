# Lets a project outside this one use the build folder: find_package(karat) with karat_DIR set to it.

get_property(modules GLOBAL PROPERTY KARAT_MODULES)
list(TRANSFORM modules REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(karat_cpp SHARED ${objects})
target_link_libraries(karat_cpp PRIVATE karat_app)
target_include_directories(karat_cpp INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_features(karat_cpp INTERFACE cxx_std_20)
target_compile_options(karat_cpp INTERFACE -ffp-contract=off)
set_target_properties(karat_cpp PROPERTIES
  EXPORT_NAME karat
  OUTPUT_NAME karat-cpp
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
# A game that an older compiler builds must still use the C++ library that Karat was built with.
find_library(KARAT_CPP_RUNTIME stdc++ PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES lib NO_DEFAULT_PATH)
if(KARAT_CPP_RUNTIME)
  target_link_libraries(karat_cpp INTERFACE ${KARAT_CPP_RUNTIME})
endif()
add_dependencies(karat karat_cpp)

set_target_properties(karat_c PROPERTIES EXPORT_NAME c)
export(TARGETS karat_c karat_c_header karat_cpp NAMESPACE karat::
  FILE ${PROJECT_BINARY_DIR}/karat-config.cmake)

# The same for pkg-config. The second is for the folder that `./dev package engine` makes.
set(include_folder generated/include)
configure_file(cmake/karat.pc.in lib/pkgconfig/karat.pc @ONLY)
set(include_folder include)
configure_file(cmake/karat.pc.in karat-packaged.pc @ONLY)
