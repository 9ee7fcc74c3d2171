// The links between parents and children. Arguments are entities that have rows.
#pragma once

#include "ecs/store.hpp"

#include <karat/transform.hpp>

#include <vector>

namespace karat {

class Hierarchy {
public:
    explicit Hierarchy(Store& store) : store_(&store) {}

    [[nodiscard]] Entity parent(Entity entity) const;
    [[nodiscard]] Entity first_child(Entity entity) const;
    [[nodiscard]] Entity next_sibling(Entity entity) const;
    /// The entity after `entity` in a walk of `root`'s tree, parents first. Null at the end.
    [[nodiscard]] Entity next_in_tree(Entity entity, Entity root) const;
    /// Whether `entity` is `root` or one of its descendants.
    [[nodiscard]] bool is_within(Entity entity, Entity root) const;

    /// `parent` may be null, and is not within `child`.
    void set_parent(Entity child, Entity parent);
    void despawn(Entity root);
    /// Copies `root`'s tree, with the reserved entity `copy` at its top.
    void clone(Entity root, Entity copy);

private:
    template <typename Links>
    Links& edit(Entity entity, const ComponentType& type);
    void unlink(Entity child);
    void copy_components(Entity original, Entity copy);
    void collect_tree(Entity root);

    Store* store_;
    // Kept between calls for their memory.
    std::vector<Entity> tree_;
    std::vector<std::pair<Entity, Entity>> copies_;
    std::vector<ValueSource> values_;
};

} // namespace karat
