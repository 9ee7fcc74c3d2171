// A column is a component, or one field of it, for all entities of a query's batch. Using one after
// the query has moved on is an error.
#pragma once

#include "views.hpp"

namespace karat::lua {

/// `operations` is the index of the table whose functions are the methods of a column of numbers.
void define_columns(lua_State* lua, int operations);

/// Pushes the column of which `first_row` views the first value.
void push_column(lua_State* lua, const View& first_row);

karat_NumberView check_numbers(lua_State* lua, int index, const Where& where);

} // namespace karat::lua
