# Makes the target spirv-cross-glsl. The host tools of a cross build include this file too.
include(FetchContent)

foreach(part CLI ENABLE_TESTS ENABLE_HLSL ENABLE_MSL ENABLE_CPP ENABLE_REFLECT ENABLE_C_API ENABLE_UTIL)
  set(SPIRV_CROSS_${part} OFF CACHE BOOL "")
endforeach()
set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # This release asks for a CMake that is no longer supported.
FetchContent_Declare(spirv_cross
  GIT_REPOSITORY https://github.com/KhronosGroup/SPIRV-Cross.git
  GIT_TAG sdk-1.3.239.0
  SYSTEM EXCLUDE_FROM_ALL)
FetchContent_MakeAvailable(spirv_cross)

# ./dev gives Debian's built libraries in place of the source.
if(NOT TARGET spirv-cross-glsl)
  add_library(spirv-cross-glsl INTERFACE IMPORTED GLOBAL)
  target_include_directories(spirv-cross-glsl INTERFACE ${spirv_cross_SOURCE_DIR}/include/spirv_cross)
  foreach(part glsl core)
    file(GLOB library ${spirv_cross_SOURCE_DIR}/lib/*/libspirv-cross-${part}.a)
    target_link_libraries(spirv-cross-glsl INTERFACE ${library})
  endforeach()
endif()
