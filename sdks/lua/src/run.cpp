#include "run.hpp"

#include <lua.hpp>

#include <iostream>
#include <memory>

namespace karat::lua {

int run_script(const std::filesystem::path& script) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> state(luaL_newstate(), lua_close);
    luaL_openlibs(state.get());
    if (luaL_dofile(state.get(), script.string().c_str())) {
        std::cerr << luaL_tolstring(state.get(), -1, nullptr) << '\n';
        return 1;
    }
    return 0;
}

} // namespace karat::lua
