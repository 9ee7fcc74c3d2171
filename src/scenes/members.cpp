#include "scenes/members.hpp"

#include "ecs/world_impl.hpp"

namespace karat::scenes {

namespace {

/// A mark that the game has put there is the game's to remove.
template <typename Mark>
void settle_mark(World& world, Entity entity, bool wanted) {
    const bool has = world.has<Mark>(entity);
    if (wanted && !has) {
        world.add(entity, Mark{.by_scene = true});
    } else if (!wanted && has && world.read<Mark>(entity).by_scene) {
        world.remove<Mark>(entity);
    }
}

void settle_as(World& world, Entity root, String scene, const SceneStatus& status) {
    const Hierarchy& hierarchy = world.impl().hierarchy;
    for (Entity entity = root; entity; entity = hierarchy.next_in_tree(entity, root)) {
        // One whose spawn is still queued has no components to ask about.
        const bool is_queued = world.impl().store.locate(entity).table == nullptr;
        if (is_queued || own_scene(world, entity) != scene) {
            world.add(entity, InScene{scene});
        }
        settle_mark<Paused>(world, entity, status.paused);
        settle_mark<Hidden>(world, entity, status.hidden);
    }
}

} // namespace

std::vector<Entity> roots_of(const World& world) {
    const Store& store = world.impl().store;
    std::vector<Entity> roots;
    for (const Table* table : store.sorted_tables()) {
        if (table->find(*store.parent_type) == nullptr) {
            roots.insert(roots.end(), table->entities(), table->entities() + table->size());
        }
    }
    return roots;
}

String own_scene(World& world, Entity entity) {
    return world.has<InScene>(entity) ? world.read<InScene>(entity).scene : String();
}

void settle_tree(World& world, const Stack& stack, Entity root, String scene) {
    settle_as(world, root, scene, stack.status(scene));
}

void settle_all(World& world, const Stack& stack) {
    // Neighbours are mostly in the same scene.
    String scene;
    SceneStatus status = stack.status(scene);
    for (const Entity root : roots_of(world)) {
        if (const String own = own_scene(world, root); own != scene) {
            scene = own;
            status = stack.status(scene);
        }
        settle_as(world, root, scene, status);
    }
}

void despawn_members(World& world, String scene) {
    std::vector<Entity> roots = roots_of(world);
    std::erase_if(roots, [&](Entity root) { return own_scene(world, root) != scene; });
    world.despawn_batch(roots);
}

void skip_all_interpolation(World& world) {
    for (const Entity root : roots_of(world)) {
        world.skip_interpolation(root);
    }
}

} // namespace karat::scenes
