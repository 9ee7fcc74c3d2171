karat_generate(${KARAT_GENERATED}/include/karat.h c_header karat.h.in)
karat_generate(${KARAT_GENERATED}/glue.cpp c_glue)
add_custom_target(karat_c_header_file DEPENDS ${KARAT_GENERATED}/include/karat.h)
add_dependencies(karat_c_header_file karat_api)
add_dependencies(karat_generated karat_c_header_file)

add_library(karat_c_header INTERFACE)
target_include_directories(karat_c_header SYSTEM INTERFACE ${KARAT_GENERATED}/include)
# A fused multiply-add in the game's own code would change its hash.
target_compile_options(karat_c_header INTERFACE ${KARAT_NO_CONTRACTION})
add_dependencies(karat_c_header karat_c_header_file)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(karat_c_objects OBJECT ${sources} ${KARAT_GENERATED}/glue.cpp)
karat_configure_target(karat_c_objects)
target_include_directories(karat_c_objects PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(karat_c_objects PRIVATE karat_app karat_c_header fmt::fmt)

# What follows needs an ELF linker.
if(NOT LINUX)
  add_library(karat_c STATIC $<TARGET_OBJECTS:karat_c_objects>)
  add_library(karat::c ALIAS karat_c)
  add_library(karat::c_static ALIAS karat_c)
  target_link_libraries(karat_c PUBLIC karat_c_header PRIVATE karat_app)
  add_dependencies(karat karat_c)
  return()
endif()

# libkarat.so
add_library(karat_c SHARED $<TARGET_OBJECTS:karat_c_objects>)
karat_link_checks(karat_c)
add_library(karat::c ALIAS karat_c)
target_link_libraries(karat_c PUBLIC karat_c_header PRIVATE karat_app)
target_link_options(karat_c PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-Bsymbolic)
set_target_properties(karat_c PROPERTIES
  OUTPUT_NAME karat
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

# libkarat.a is the whole engine linked into one object, so that all but the C names can be hidden.
get_property(modules GLOBAL PROPERTY KARAT_MODULES)
list(TRANSFORM modules REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
find_program(KARAT_OBJCOPY objcopy REQUIRED)
add_custom_command(OUTPUT karat.o
  COMMAND ${CMAKE_LINKER} --relocatable --force-group-allocation -o karat.o
          $<TARGET_OBJECTS:karat_c_objects> --start-group ${archives} --end-group
  COMMAND ${KARAT_OBJCOPY} --wildcard --keep-global-symbol=karat_* karat.o
  DEPENDS karat_c_objects $<TARGET_OBJECTS:karat_c_objects> ${modules}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(karat_c_static STATIC ${CMAKE_CURRENT_BINARY_DIR}/karat.o)
add_library(karat::c_static ALIAS karat_c_static)
set_target_properties(karat_c_static PROPERTIES
  OUTPUT_NAME karat
  LINKER_LANGUAGE CXX
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
# It needs the libraries that the modules do, unless those are modules too.
if(KARAT_BUILD_LIBRARIES)
  set(libraries $<TARGET_NAME_IF_EXISTS:Threads::Threads> ${CMAKE_DL_LIBS})
else()
  set(libraries)
  foreach(module IN LISTS modules)
    list(APPEND libraries $<FILTER:$<TARGET_PROPERTY:${module},LINK_LIBRARIES>,EXCLUDE,^karat_>)
  endforeach()
endif()
target_link_libraries(karat_c_static PUBLIC karat_c_header PRIVATE ${libraries} stdc++ m)

add_dependencies(karat karat_c karat_c_static)
