// What the stack does to entities. A tree always goes by its root's scene.
#pragma once

#include "scenes/stack.hpp"

namespace karat::scenes {

/// The entities that have no parent, in an order that is the same in every run.
std::vector<Entity> roots_of(const World& world);
/// The scene that an entity itself names, or empty.
String own_scene(World& world, Entity entity);

/// Puts a tree in a scene, and pauses and hides it as that scene is.
void settle_tree(World& world, const Stack& stack, Entity root, String scene);
/// Does so for every tree, with the scene that it has.
void settle_all(World& world, const Stack& stack);

void despawn_members(World& world, String scene);
/// Has whatever is in the world drawn where this tick leaves it.
void skip_all_interpolation(World& world);

} // namespace karat::scenes
