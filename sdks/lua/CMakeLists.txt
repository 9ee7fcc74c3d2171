# CMake's FindLua also wants a libm that the toolchain keeps out of its sight.
find_path(LUA_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(LUA_LIBRARY NAMES lua5.4 lua REQUIRED)

add_library(karat_lua STATIC src/run.cpp)
karat_configure_target(karat_lua)
target_include_directories(karat_lua PUBLIC include)
target_include_directories(karat_lua SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(karat_lua PRIVATE ${LUA_LIBRARY})
