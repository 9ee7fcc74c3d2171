// Physics' view of a world's entities: their components, their places and whose body they are in.
#pragma once

#include "ecs/world_impl.hpp"
#include "physics/checks.hpp"
#include "physics/space.hpp"

#include <cstdint>
#include <ranges>
#include <vector>

namespace karat::physics {

/// Why something has a body in the provider.
enum class Role : std::uint8_t { None, Collider, Body, Character, Attachment };

template <typename S>
struct Entities {
    explicit Entities(World& owner)
        : world(owner), store(owner.impl().store), transform_type(declare<TransformOf<S>>()),
          body_type(declare<BodyOf<S>>()), collider_type(declare<ColliderOf<S>>()),
          character_type(declare<CharacterOf<S>>()), joint_type(declare<JointOf<S>>()),
          settings_type(declare<SettingsOf<S>>()), contact_type(declare<ContactOf<S>>()) {}

    /// What the entities of a table are, if no ancestor has a body and they are not paused.
    [[nodiscard]] Role role_in(const Table& table) const {
        if (table.find(transform_type) == nullptr) {
            return Role::None;
        }
        if (table.find(character_type) != nullptr) {
            return Role::Character;
        }
        if (table.find(body_type) != nullptr) {
            return Role::Body;
        }
        return table.find(collider_type) != nullptr ? Role::Collider : Role::None;
    }
    [[nodiscard]] bool has_body(Entity entity) const {
        const Table* table = store.locate(entity).table;
        return table != nullptr && role_in(*table) > Role::Collider;
    }
    [[nodiscard]] bool is_paused(Entity entity) const {
        const Table* table = store.locate(entity).table;
        return table != nullptr && table->paused;
    }
    [[nodiscard]] Entity parent(Entity entity) const {
        const auto* link = store.find<Parent>(entity, *store.parent_type);
        return link != nullptr ? link->entity : Entity{};
    }
    /// A walk of `root` and its descendants, which ends with null. `root` need not be alive.
    [[nodiscard]] Entity next_in_tree(Entity entity, Entity root) const {
        return store.locate(root).table != nullptr
                   ? world.impl().hierarchy.next_in_tree(entity, root)
                   : Entity{};
    }
    /// The nearest of an entity and its ancestors that has a body, or else the entity.
    [[nodiscard]] Entity owner_of(Entity entity) const {
        for (Entity each = entity; each; each = parent(each)) {
            if (has_body(each)) {
                return each;
            }
        }
        return entity;
    }

    /// An entity's frame within `ancestor`'s, or within the world for null.
    [[nodiscard]] Frame<S> frame(Entity entity, Entity ancestor = {}) const {
        Frame<S> result;
        bool first = true;
        for (Entity each = entity; each && each != ancestor; each = parent(each)) {
            if (const auto* transform = store.find<TransformOf<S>>(each, transform_type)) {
                result = first ? frame_of(*transform) : compose(frame_of(*transform), result);
                first = false;
            }
        }
        return result;
    }
    /// An entity's frame within its owner's body, which has a pose but no scale.
    [[nodiscard]] Frame<S> frame_in_body(Entity entity, Entity owner, S::Vec owner_scale) const {
        const Frame<S> scaling{{}, owner_scale};
        return entity == owner ? scaling : compose(scaling, frame(entity, owner));
    }
    /// Sets the transform that gives an entity this pose in the world.
    void place(Entity entity, const Pose<S>& pose) const {
        const Pose<S> local = seen_from(parent(entity), pose);
        const Location location = store.locate(entity);
        if (frame_of(read<TransformOf<S>>(location, transform_type)).pose != local) {
            put_pose(write<TransformOf<S>>(location, transform_type), local);
        }
    }

    template <typename T>
    [[nodiscard]] const T& read(Location location, const ComponentType& type) const {
        return location.table->find(type)->as<T>()[location.row];
    }
    template <typename T>
    [[nodiscard]] T& write(Location location, const ComponentType& type) const {
        Column& column = *location.table->find(type);
        column.written.mark_row(location.row, store.now());
        return column.as<T>()[location.row];
    }

    World& world;
    Store& store;
    const ComponentType& transform_type;
    const ComponentType& body_type;
    const ComponentType& collider_type;
    const ComponentType& character_type;
    const ComponentType& joint_type;
    const ComponentType& settings_type;
    const ComponentType& contact_type;

private:
    /// A pose of the world in an entity's own terms. It undoes one transform at a time, because
    /// uneven scales and turns together make a skew, which a Frame cannot hold.
    [[nodiscard]] Pose<S> seen_from(Entity entity, Pose<S> pose) const {
        lineage_.clear();
        for (Entity each = entity; each; each = parent(each)) {
            if (const auto* transform = store.find<TransformOf<S>>(each, transform_type)) {
                lineage_.push_back(transform);
            }
        }
        for (const TransformOf<S>* transform : std::views::reverse(lineage_)) {
            pose = relative(frame_of(*transform), pose);
        }
        return pose;
    }

    template <typename T>
    const ComponentType& declare() {
        return store.types.get(world.id<T>());
    }

    /// Kept between calls for its memory.
    mutable std::vector<const TransformOf<S>*> lineage_;
};

} // namespace karat::physics
