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

/// Between two values laid out as `after`, copies the fields that take nothing over from `before`.
void copy_new_fields(const ComponentInfo& before, const ComponentInfo& after,
                     const std::byte* source, std::byte* target);

} // namespace karat
