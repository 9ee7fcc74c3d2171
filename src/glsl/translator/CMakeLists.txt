# A project of its own, so that a cross build can make it for the machine that does the building.
cmake_minimum_required(VERSION 3.28)
project(karat_translator LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(${CMAKE_CURRENT_SOURCE_DIR}/../../../cmake/SpirvCross.cmake)

add_library(karat_translator STATIC translator.cpp)
target_compile_features(karat_translator PUBLIC cxx_std_20)
target_include_directories(karat_translator PUBLIC ../..)
target_link_libraries(karat_translator PRIVATE spirv-cross-glsl)

add_executable(karat_add_glsl add_glsl.cpp ../carrier.cpp)
target_link_libraries(karat_add_glsl PRIVATE karat_translator)
set_target_properties(karat_add_glsl PROPERTIES
  OUTPUT_NAME karat-add-glsl
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
