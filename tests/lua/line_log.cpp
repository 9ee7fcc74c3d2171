// With this in LD_PRELOAD, each line of the SDK's Lua that runs is added to the file LUA_LINE_LOG.
// A script could not do it: the SDK's top level has run before a game's first line.
#include <dlfcn.h>
#include <lua.hpp>

#include <cstdlib>
#include <fstream>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace {

void log_line(lua_State* lua, lua_Debug* place) {
    constexpr std::string_view prefix = "=(karat) ";
    static std::set<std::pair<std::string, int>> logged;
    static const char* const path = std::getenv("LUA_LINE_LOG");

    lua_getinfo(lua, "S", place);
    const std::string_view source = place->source;
    if (path != nullptr && source.starts_with(prefix) &&
        logged.emplace(source, place->currentline).second) {
        // At once, since tests kill some games.
        std::ofstream(path, std::ios::app)
            << source.substr(prefix.size()) << ' ' << place->currentline << '\n';
    }
}

} // namespace

lua_State* luaL_newstate() {
    const auto original = reinterpret_cast<lua_State* (*)()>(dlsym(RTLD_NEXT, "luaL_newstate"));
    lua_State* lua = original();
    if (lua != nullptr) {
        lua_sethook(lua, log_line, LUA_MASKLINE, 0);
    }
    return lua;
}
