// Loops over a query. Each function takes a world, a query's handle and a list of its terms' types,
// with false for a term that has no column. It returns what a generic `for` needs, including a
// closing value, so that `break` and errors end the pass.
#pragma once

#include "state.hpp"

namespace karat::lua {

void define_queries(lua_State* lua);

/// Gives an entity, and a view for each column.
int query_each(lua_State* lua);
/// Gives a batch's entities, and its columns.
int query_batches(lua_State* lua);

} // namespace karat::lua
