# Each folder is one program that runs scenes; docs/benchmarks.md describes the protocol.
file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
