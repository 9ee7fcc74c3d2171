// Gives a type other fields, and carries its values over by field name.
#pragma once

#include "ecs/world_impl.hpp"

namespace karat {

/// What a type is at one time, with the memory that its resource then has.
struct TypeVersion {
    ComponentInfo info;
    SharedBytes resource;
};

/// Converts the type's columns, resource and events, unless the `layout_version` is the same.
void change_type(World::Impl& world, ComponentType& type, const TypeVersion& version);

} // namespace karat
