// Lua's own clock counts every thread, including those of a software Vulkan driver.
#include "sprites/scene.hpp"

#include <lua.hpp>

extern "C" int thread_ms(lua_State* lua) {
    lua_pushnumber(lua, karat::bench::thread_ms());
    return 1;
}
