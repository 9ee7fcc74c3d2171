# For `./dev coverage lua`. It works only where Lua is a shared library.
if(TARGET karat_lua AND NOT KARAT_BUILD_LIBRARIES)
  add_library(lua_line_log MODULE EXCLUDE_FROM_ALL line_log.cpp)
  karat_configure_target(lua_line_log)
  set_target_properties(lua_line_log PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  target_include_directories(lua_line_log SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
  target_link_libraries(lua_line_log PRIVATE ${LUA_LIBRARY} ${CMAKE_DL_LIBS})
endif()
