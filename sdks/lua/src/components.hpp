// Component types, and the values that calling one makes: `Velocity { x = 1 }`.
#pragma once

#include "layouts.hpp"
#include "read.hpp"

namespace karat::lua {

/// What a component's name stands for in one world.
struct Binding {
    karat_World world{};
    karat_ComponentId id{};
    const Layout* layout = nullptr;
};

/// There is one for each name. It lives as long as the Lua state, and works in any world that has a
/// component of that name.
struct Component {
    State* state = nullptr;
    const char* name = nullptr;
    /// For the world in which it was last used.
    Binding binding;
};

void define_components(lua_State* lua);

Component& push_component(lua_State* lua, const char* name);
void push_component(const Context& context, karat_ComponentId id);
Component& check_component(lua_State* lua, int index, const Where& where);

Binding bind_anew(const Context& context, Component& component);

inline Binding bind(const Context& context, Component& component) {
    const bool is_bound = component.binding.world.id == context.world.id && context.world.id != 0;
    return is_bound ? component.binding : bind_anew(context, component);
}

/// Makes the table on top of the stack a value of the named component.
void mark_as_component_value(lua_State* lua, const char* name);
/// The component of which the table or view at `index` is a whole value, or null.
Component* component_of_value(lua_State* lua, int index);

/// Takes a component's value, a list of them, or its type, which stands for its defaults.
karat_ComponentData read_component_data(Reader& reader, int index, const Where& where);

/// declare(world, def, enums, defaults): World:declare, with named values and a table of defaults.
int declare_component(lua_State* lua);

} // namespace karat::lua
