// Keeps the provider's bodies as the components say.
//
// Change stamps only say where to look. What is done depends on values alone, and is done in order
// of entity id, so looking at too much, or twice, changes nothing.
#pragma once

#include "physics/bodies.hpp"

#include <vector>

namespace karat::physics {

/// How far the world's changes have been taken in. The default is not at all.
struct Seen {
    Stamp rows = 0;
    /// For the transforms above a body. It lies before a step's own writes.
    Stamp ancestors = 0;
    std::uint64_t hierarchy_version = 0;
};

template <typename S>
class Mirror {
public:
    Mirror(const Entities<S>& entities, Bodies<S>& bodies, float metre)
        : entities_(&entities), bodies_(&bodies), metre_(metre) {}

    /// The tables that have bodies, colliders or characters, in order of key.
    [[nodiscard]] const std::vector<Table*>& tables();
    /// Whether there are such entities, and all are paused.
    [[nodiscard]] bool all_paused();
    /// Takes in what has changed since then, and returns how far that goes.
    Seen sync(const Seen& since);
    /// Takes in one entity's body, whatever the stamps say.
    void refresh(Entity entity);

private:
    void find_changed_rows(const Table& table, Stamp since);
    void find_changed_in_hierarchy(const Table& table, const Seen& since, bool relinked);
    void find_departed();
    [[nodiscard]] bool ancestors_changed(Entity entity, Stamp since) const;
    [[nodiscard]] Role role_of(Entity entity) const;
    [[nodiscard]] BodyRecord<S> read_record(Entity entity, Role role) const;
    void collect_parts(const BodyRecord<S>& record);
    [[nodiscard]] std::shared_ptr<const BodyShape<S>> make_shape(const BodyRecord<S>& record) const;
    void update(BodyId id, BodyRecord<S> wanted);

    const Entities<S>* entities_;
    Bodies<S>* bodies_;
    float metre_;
    std::vector<Table*> tables_;
    std::vector<const Table*> parent_tables_;
    std::size_t known_tables_ = 0;
    // Kept between calls for their memory.
    std::vector<Entity> changed_;
    std::vector<Part<S>> parts_;
};

} // namespace karat::physics
