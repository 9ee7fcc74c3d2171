#include "scratch.hpp"

#include <algorithm>

namespace karat::lua {

void Scratch::push_anchors() const {
    if (lua_isnil(lua_, anchors_)) {
        lua_newtable(lua_);
        lua_replace(lua_, anchors_);
    }
    lua_pushvalue(lua_, anchors_);
}

void Scratch::anchor() const {
    const void* address = lua_touserdata(lua_, -1);
    push_anchors();
    lua_insert(lua_, -2);
    lua_rawsetp(lua_, -2, address);
    lua_pop(lua_, 1);
}

std::byte* Scratch::allocate_from_lua(std::size_t size) {
    const std::size_t total = std::max(size, block_size);
    const std::span block(static_cast<std::byte*>(lua_newuserdatauv(lua_, total, 0)), total);
    anchor();
    free_ = block.subspan(size);
    return block.data();
}

} // namespace karat::lua
