# The programs that the pytest files in this folder run.
if(NOT KARAT_BUILD_EXAMPLES)
  return()
endif()

# The shipped Flappy, which also prints how often it allocated.
add_executable(flappy_counted print_allocations.cpp $<TARGET_OBJECTS:flappy>)
target_include_directories(flappy_counted PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(flappy_counted PRIVATE test_support)
add_dependencies(flappy_counted flappy)

# The program in the getting-started guide.
set(guide ${PROJECT_SOURCE_DIR}/docs/getting-started/cpp.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${guide})
file(READ ${guide} text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
set(code "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT guide.cpp CONTENT "@code@" @ONLY)
add_executable(guide ${CMAKE_CURRENT_BINARY_DIR}/guide.cpp)

foreach(program flappy_counted guide)
  karat_configure_target(${program})
  target_link_libraries(${program} PRIVATE karat::karat)
endforeach()
add_custom_target(example_tests DEPENDS examples flappy_counted guide)
