// Gives a type other fields, and carries its values over by field name.
#pragma once

#include "ecs/world_impl.hpp"

namespace karat {

/// What a type is at one time, with the memory that its resource then has.
struct TypeVersion {
    ComponentInfo info;
    SharedBytes resource;
};

/// Carries `count` values over by field name. Other fields of `to` get their defaults.
void convert_values(Values& values, const ComponentInfo& from, const std::byte* source,
                    const ComponentInfo& to, std::byte* target, std::size_t count);

/// Converts the type's columns, resource and events, unless the `layout_version` is the same.
void change_type(World::Impl& world, ComponentType& type, const TypeVersion& version);

/// Has a provisional type take on another description.
void redescribe_provisional(World::Impl& world, ComponentType& type, const ComponentDef& def);

/// Between two values laid out as `after`, copies the fields that take nothing over from `before`.
void copy_new_fields(const ComponentInfo& before, const ComponentInfo& after,
                     const std::byte* source, std::byte* target);

} // namespace karat
