// Carries types and entities from one world to another.
#pragma once

#include "ecs/types.hpp"

#include <karat/world.hpp>

namespace karat {

/// Gives `target` the strings, lists and maps that a type's defaults refer to in `source`.
void copy_default_values(World& target, World& source, const ComponentType& type);
/// Declares one of `source`'s types in `target`. It throws if that has other fields there.
ComponentId copy_type(World& target, World& source, const ComponentType& type);
/// As `copy_entity` in worlds.hpp.
Entity copy_tree(World& target, World& source, Entity root);

} // namespace karat
