// Instances of the engine's classes. Each holds a handle that the engine checks on every use.
#pragma once

#include "errors.hpp"

namespace karat::lua {

struct Object {
    const Type* type = nullptr;
    std::uint64_t id = 0;
    /// The world that it is or belongs to, if any.
    karat_World world{};
    /// Null if it is borrowed.
    const tables::Function* destructor = nullptr;
};

/// Makes the table on top of the stack hold a class's methods.
void define_class(lua_State* lua, const Type& type);

/// `source` is the index of the object that it came from, which it keeps alive, or 0.
void push_owned_object(const Context& context, const Type& type, std::uint64_t id, int source);
/// The same handle gives the same Lua value.
void push_borrowed_object(const Context& context, const Type& type, std::uint64_t id, int source);

const Object& check_object(lua_State* lua, int index, const Type& type, const Where& where);

} // namespace karat::lua
