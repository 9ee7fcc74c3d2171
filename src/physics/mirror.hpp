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

/// Which changes to look for. A body that has one is taken in whole.
enum class Scope : std::uint8_t {
    Everything,
    Colliders, ///< Only those that a query could notice: of places and shapes.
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
    Seen sync(const Seen& since, Scope scope);
    /// Takes in one entity's body, whatever the stamps say.
    void refresh(Entity entity);

private:
    /// What a table holds of each row.
    struct Rows {
        const Table* table;
        Role role;
        bool nested;
        const Column* transforms;
        const Column* bodies; ///< Null if there are none, or if they are out of scope.
        const Column* colliders;
    };
    /// Children of one parent whose colliders move when a transform above them changes.
    struct Followers {
        Entity parent;
        std::vector<Entity> children;
    };

    [[nodiscard]] Rows rows_of(const Table& table, Scope scope) const;
    void find_changed_rows(const Rows& rows, Stamp since, bool relinked);
    void examine(const Rows& rows, std::uint32_t row, bool reshaped);
    /// Apart from its parts.
    [[nodiscard]] bool differs(const Rows& rows, std::uint32_t row,
                               const BodyRecord<S>& record) const;
    void list_followers();
    void find_changed_followers(Stamp since, Scope scope);
    void find_changed_compounds();
    void find_departed();
    /// Whether the transform of an entity, or of one of its ancestors, may have changed.
    [[nodiscard]] bool lineage_changed(Entity entity, Stamp since) const;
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
    /// As of the latest change to the hierarchy.
    std::vector<Followers> followers_;
    // Kept between calls for their memory.
    std::vector<Entity> changed_;
    /// Bodies in a hierarchy whose parts have to be compared.
    std::vector<Entity> compounds_;
    std::vector<Part<S>> parts_;
};

} // namespace karat::physics
