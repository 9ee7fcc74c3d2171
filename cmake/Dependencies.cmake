# Every third-party library, declared once.
include(FetchContent)

find_package(fmt CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Freetype REQUIRED)

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
add_library(xxhash::headers INTERFACE IMPORTED)
target_include_directories(xxhash::headers INTERFACE ${XXHASH_INCLUDE_DIR})

if(KARAT_WITH_THREADS)
  find_package(Taskflow CONFIG REQUIRED)
endif()

if(KARAT_WITH_SDL3)
  find_package(SDL3 CONFIG REQUIRED)
endif()

if(KARAT_WITH_WGPU)
  # wgpu-native ships no CMake config.
  find_library(WGPU_LIBRARY wgpu_native REQUIRED)
  find_path(WGPU_INCLUDE_DIR wgpu.h PATH_SUFFIXES webgpu REQUIRED)
  add_library(wgpu::native INTERFACE IMPORTED)
  target_include_directories(wgpu::native INTERFACE ${WGPU_INCLUDE_DIR})
  target_link_libraries(wgpu::native INTERFACE ${WGPU_LIBRARY})
endif()

# stb has no release tags. ./dev points FETCHCONTENT_SOURCE_DIR_STB at Debian's source package.
FetchContent_Declare(stb
  GIT_REPOSITORY https://github.com/nothings/stb.git
  GIT_TAG 5c205738c191bcb0abc65c4febfa9bd25ff35234)
FetchContent_MakeAvailable(stb)
add_library(stb::headers INTERFACE IMPORTED)
target_include_directories(stb::headers INTERFACE ${stb_SOURCE_DIR})
