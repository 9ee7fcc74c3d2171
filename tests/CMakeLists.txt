include(GoogleTest)

add_library(test_support OBJECT support/allocations.cpp)
karat_configure_target(test_support)
target_include_directories(test_support PRIVATE ${PROJECT_SOURCE_DIR}/tests)

add_library(karat_checked_build OBJECT support/checked_build.cpp)
karat_configure_target(karat_checked_build)
target_compile_definitions(karat_checked_build PRIVATE
  $<$<CONFIG:Coverage>:KARAT_COUNTS_FOLDER="${PROJECT_BINARY_DIR}/counts">)

# A test that takes so long has hung. Builds that check or count are several times slower.
if(CMAKE_BUILD_TYPE MATCHES "^(Sanitize|Threads|Coverage|Debug)$")
  set(test_seconds 900)
else()
  set(test_seconds 120)
endif()

# Makes the program test_<name> from the sources in the current folder.
function(karat_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  karat_configure_target(test_${name})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE
    ${ARGN} test_support GTest::gmock GTest::gtest_main fmt::fmt)
  if(EMSCRIPTEN)
    target_link_libraries(test_${name} PRIVATE karat_node)
  endif()
  if(NOT MSVC)
    # Tests spend their time compiling, not running.
    target_compile_options(test_${name} PRIVATE -O0)
  endif()
  gtest_discover_tests(test_${name}
    DISCOVERY_MODE PRE_TEST
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    PROPERTIES TIMEOUT ${test_seconds} LABELS ${name})
  add_dependencies(tests test_${name})
endfunction()

add_custom_target(tests)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
