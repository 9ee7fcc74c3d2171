// A component's fields as a tables::Type, so that it converts as the API's own structs do.
#pragma once

#include "state.hpp"

namespace karat::lua {

/// A string, list or map field. It holds a handle to one of the world's values.
struct StoredType : Type {
    karat_FieldDef def{};
    const Type* key = nullptr;
};

inline const StoredType* as_stored(const Type& type) {
    // The API's own handles have no element.
    const bool is_stored = type.kind == Kind::Handle && type.element != nullptr;
    return is_stored ? static_cast<const StoredType*>(&type) : nullptr;
}

/// Equal layouts are the same object, which lives as long as the Lua state.
struct Layout {
    Type type;
};

/// `enums` is the index of a table that gives some u8 fields a list of names for their values.
const Layout& layout_of(lua_State* lua, const karat_ComponentInfo& info, int enums);

/// Fails unless the engine's values of a component still have the size that its type says.
void require_size(lua_State* lua, const Type& type, std::size_t size);
[[noreturn]] void fail_redeclared(lua_State* lua, const Type& type);

} // namespace karat::lua
