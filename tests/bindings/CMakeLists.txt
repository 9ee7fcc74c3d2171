# The starter games, so that the compiler's warnings and the linter see them.
if(NOT KARAT_BUILD_BINDINGS)
  return()
endif()
set(templates ${PROJECT_SOURCE_DIR}/tools/karat/templates)
add_library(starter_games OBJECT ${templates}/c/main.c ${templates}/cpp/main.cpp)
karat_configure_target(starter_games)
target_link_libraries(starter_games PRIVATE karat::karat karat::c)

add_executable(c_multiplayer multiplayer.c)
karat_configure_target(c_multiplayer)
target_link_libraries(c_multiplayer PRIVATE karat::c)
