#pragma once

#include <lua.hpp>

namespace karat::lua {

/// Makes this state a game's own, and pushes the function that lua/runner.lua returns.
void load_runner(lua_State* lua);

} // namespace karat::lua

/// What `require "karat"` calls.
extern "C" [[gnu::visibility("default")]] int luaopen_karat(lua_State* lua);
