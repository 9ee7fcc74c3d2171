// Lets a script repeat its top level without disturbing the world.
//
// The top level runs on the world as it was before its first run, and is handed the same entity
// ids. Then the real world comes back, and gains what the top level did not make before.
#pragma once

#include "ecs/relayout.hpp"
#include "ecs/world_impl.hpp"

#include <set>
#include <vector>

namespace karat {

/// A snapshot that frame systems do not notice being restored: they keep their place in changes and
/// events. Nothing else may restore the world in between.
class Checkpoint {
public:
    void save(const World& world);
    void restore(World& world) const;

private:
    Snapshot snapshot_;
    std::vector<Cursor> cursors_;
};

class WorldReload {
public:
    /// Make it just before the top level's first run.
    explicit WorldReload(World& world);
    void end_first_run();

    /// Starts another run, which one of the next three calls ends.
    void begin();
    /// Brings the real world back as it was.
    void abandon();
    /// Brings it back with the new types and the additions. Returns false if the run left a
    /// component off an entity, as happens when a new spawn comes before the old ones.
    bool merge();
    /// Keeps the run's own world, for a game that had not started.
    void restart();

private:
    /// What the top level made in one slot of the entity index.
    struct Spawned {
        std::uint32_t index = 0;
        Entity entity;
        const Table* table = nullptr;
    };
    struct Redeclared {
        ComponentType* type;
        TypeVersion before;
        TypeVersion after;
    };
    struct Value {
        const ComponentType* type;
        std::vector<std::byte> bytes;
    };
    struct EntityAddition {
        Entity entity;
        Entity parent;
        std::vector<Value> components;
    };
    struct Additions {
        std::uint32_t first_new_index = 0;
        std::vector<EntitySlot> new_slots;
        std::vector<EntityAddition> entities;
        std::vector<Value> resources;
        bool lost_components = false;
    };

    void redeclare(ComponentType& type, const ComponentDef& def);
    void hand_out_same_ids(std::size_t real_slot_count);
    void end_run();
    void add_new_slots();
    void record();
    [[nodiscard]] Additions collect_additions() const;
    void collect_entity(const Spawned& spawned, Additions& additions) const;
    void bring_back();
    void apply(const Additions& additions);
    void make_new_entities(const Additions& additions);

    World* world_;
    World::Impl* state_;
    Snapshot beginning_;
    std::size_t beginning_part_count_;
    /// In the order in which the top level is handed them.
    std::vector<Spawned> spawned_;
    std::set<const ComponentType*> resources_;
    std::uint32_t first_new_index_;
    std::uint32_t layout_count_ = 0;
    /// A script may hold a resource's address, from any of its layouts.
    std::vector<SharedBytes> old_resources_;

    // For one run.
    Checkpoint real_;
    std::vector<Value> presentation_;
    std::vector<StatePart> real_parts_;
    bool was_pinning_ = false;
    std::set<const ComponentType*> declared_;
    std::vector<Redeclared> redeclared_;
};

} // namespace karat
