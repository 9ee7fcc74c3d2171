# The programs that the pytest files in this folder run.
if(NOT KARAT_BUILD_EXAMPLES)
  return()
endif()

# The shipped Flappy, which also prints how often it allocated.
add_executable(flappy_counted print_allocations.cpp $<TARGET_OBJECTS:flappy>)
target_include_directories(flappy_counted PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(flappy_counted PRIVATE test_support)
add_dependencies(flappy_counted flappy)

# Makes a program of the first C++ in a page of the manual.
function(karat_manual_program name page)
  set(page ${PROJECT_SOURCE_DIR}/docs/${page})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(READ ${page} text)
  string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
  set(code "${CMAKE_MATCH_1}")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@code@" @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

karat_manual_program(guide getting-started/cpp.md)
karat_manual_program(provider_guide providers.md)
karat_manual_program(guide_3d 3d.md)

foreach(program flappy_counted guide provider_guide guide_3d)
  karat_configure_target(${program})
  target_link_libraries(${program} PRIVATE karat::karat)
endforeach()
add_custom_target(example_tests DEPENDS examples flappy_counted guide provider_guide guide_3d)
