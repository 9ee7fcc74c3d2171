// String, list and map fields. The world's values never change, so changing an item stores the
// handle of a new value in the field.
#pragma once

#include "views.hpp"

namespace karat::lua {

/// Makes the world's value from a string, a table or a view, and returns its handle.
std::uint64_t read_stored(Reader& reader, int index, const StoredType& type, const Where& where);
/// Pushes a string, or a copy as a table.
void push_stored(const Context& context, const StoredType& type, std::uint64_t id);

// The metamethods of a view of a list or a map.
int get_item(lua_State* lua, View& view);
int set_item(lua_State* lua, View& view);
std::size_t count_items(lua_State* lua, View& view);
/// It gives the items as they are now, in the order of their keys.
void push_item_iterator(lua_State* lua, View& view);

} // namespace karat::lua
