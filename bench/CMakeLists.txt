# Makes the program bench_<name> from the sources in the current folder.
function(karat_bench name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(bench_${name} ${sources})
  karat_configure_target(bench_${name})
  # Each subject is compiled alone, so that none changes how another is optimised.
  set_target_properties(bench_${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/bench)
  target_link_libraries(bench_${name} PRIVATE ${ARGN} fmt::fmt)
endfunction()

file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
