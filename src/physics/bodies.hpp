// The provider, and a record of each body that it has been given.
#pragma once

#include "physics/entities.hpp"
#include "physics/shapes.hpp"

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace karat::physics {

/// One collider of a body.
template <typename S>
struct Part {
    Entity entity;
    ColliderOf<S> collider;
    Frame<S> frame;

    friend bool operator==(const Part&, const Part&) = default;
};

/// It never changes, so snapshots share it.
template <typename S>
struct BodyShape {
    std::vector<Part<S>> parts;
    PieceList<S> pieces;
};

template <typename S>
struct BodyRecord {
    Entity entity;
    Role role = Role::None; ///< `None` in a record that is not in use.
    bool nested = false;    ///< Whether the entity has a parent.
    bool asleep = false;
    std::uint32_t serial = 0;  ///< Tells it from earlier bodies with the same id.
    std::uint32_t stirred = 0; ///< The step in or before which it last moved.
    Frame<S> seen;             ///< The entity's frame when it was last read or written.
    Pose<S> pose;              ///< Where the provider has it.
    Motion<S> motion;
    BodySettings settings;
    std::shared_ptr<const BodyShape<S>> shape;
};

/// The bodies that need work of some kind in each step, in order of entity id.
struct BodyGroups {
    std::vector<BodyId> kinematic;
    std::vector<BodyId> characters;
    /// Dynamic bodies and characters that have a parent.
    std::vector<BodyId> nested;
    std::vector<BodyId> with_sensors;
    bool any_stay_events = false;
};

template <typename S>
class Bodies {
public:
    /// What a snapshot copies.
    struct State {
        std::vector<BodyRecord<S>> records;
        std::vector<BodyId> unused;
        /// By the index in an entity's id. Attachments are not in it.
        std::vector<BodyId> by_entity;
        std::uint32_t added = 0;
        std::uint32_t steps = 0;
    };

    explicit Bodies(ProviderFactory<S> factory) : factory_(std::move(factory)) {}

    /// Made on first use, so that a game pays nothing for physics that it does not have.
    [[nodiscard]] Provider<S>& provider();
    /// Whether there has ever been a body.
    [[nodiscard]] bool started() const { return state.added > 0; }

    [[nodiscard]] BodyRecord<S>& operator[](BodyId id) { return state.records[id]; }
    /// The body of an entity, or of an earlier one with the same index.
    [[nodiscard]] BodyId at_index_of(Entity entity) const {
        const std::uint32_t index = handle_index(entity.id);
        return index < state.by_entity.size() ? state.by_entity[index] : no_body;
    }
    [[nodiscard]] BodyId find(Entity entity) const {
        const BodyId id = at_index_of(entity);
        return id != no_body && state.records[id].entity == entity ? id : no_body;
    }

    BodyId add(BodyRecord<S> record);
    void remove(BodyId id);
    /// Makes a body jump.
    void set_pose(BodyId id, const Pose<S>& pose);
    /// To be called when a record's `nested` or `shape` has been changed.
    void regroup() { groups_are_stale_ = true; }
    [[nodiscard]] const BodyGroups& groups();

    void restore(const State& saved, const std::shared_ptr<const void>& provider_state);

    State state;

private:
    ProviderFactory<S> factory_;
    std::unique_ptr<Provider<S>> provider_;
    BodyGroups groups_;
    bool groups_are_stale_ = false;
};

} // namespace karat::physics
