// Lets a script repeat its top level without disturbing the world.
//
// The top level runs on the world as it was before its first run, and is handed the same entity
// ids. Then the real world comes back, and gains what the top level did not make before.
#pragma once

#include "ecs/relayout.hpp"
#include "ecs/spawn_matching.hpp"
#include "ecs/world_impl.hpp"

#include <set>
#include <span>
#include <vector>

namespace karat {

/// A snapshot that frame systems do not notice being restored: they keep their place in changes and
/// events. It also drops state parts that were added since.
class Checkpoint {
public:
    void save(const World& world);
    void restore(World& world) const;

private:
    Snapshot snapshot_;
    std::vector<Cursor> cursors_;
    std::size_t part_count_ = 0;
};

class WorldReload {
public:
    /// Make it just before the top level's first run.
    explicit WorldReload(World& world);
    void end_first_run();

    /// Starts another run, which `abandon`, `merge` or `restart` ends. For `restart`, pass false.
    void begin(bool keeps_world);
    /// Whether the run's entities got the wrong ids, as happens when a new spawn comes before old
    /// ones. If so, `abandon` it and call `begin_as_planned`.
    bool needs_second_run();
    /// Starts a run that gets the ids that the last one should have had.
    void begin_as_planned();

    /// Brings the real world back as it was.
    void abandon();
    /// Brings it back with the new types and the additions. Returns false if the script has stopped
    /// making an entity or a component, which the world keeps.
    bool merge();
    /// Keeps the run's own world, for a game that had not started.
    void restart();

private:
    struct Redeclared {
        ComponentType* type;
        TypeVersion before;
        TypeVersion after;
    };
    struct Value {
        const ComponentType* type;
        std::vector<std::byte> bytes;
    };
    /// What the run gave an entity, or the world, that the last run did not.
    struct Gains {
        std::vector<Value> values;
        /// Values that are not new, but of a type that has new fields.
        std::vector<Value> new_fields;
    };
    struct EntityAddition {
        Entity entity;
        bool is_new = false;
        Entity parent;
        Gains components;
    };
    struct Additions {
        std::vector<EntitySlot> new_slots;
        std::vector<EntityAddition> entities;
        Gains resources;
        bool lost_something = false;
    };

    void set_real_world_aside();
    void redeclare(ComponentType& type, const ComponentDef& def);
    void end_run();
    /// The slots that the run has been handed, in that order.
    [[nodiscard]] std::vector<Spawned> spawns_of_run() const;
    void record(std::span<const Spawned> spawns);
    /// Null unless the run has given the type other fields.
    [[nodiscard]] const Redeclared* find_changed(const ComponentType& type) const;
    [[nodiscard]] Additions collect_additions(std::span<const Spawned> spawns) const;
    void collect_entity(const Spawned& spawned, const Table* before, Additions& additions) const;
    void collect_value(const ComponentType& type, const std::byte* value, bool is_new,
                       Gains& gains) const;
    void bring_back();
    void make_new_entities(std::span<const EntitySlot> slots);
    void give_components(const EntityAddition& addition);
    void give_parent(const EntityAddition& addition);
    void give_resources(const Gains& resources);
    void set_new_fields(const Value& value, std::span<std::byte> target) const;

    World* world_;
    World::Impl* state_;
    Snapshot beginning_;
    std::size_t beginning_part_count_;
    /// In the order in which the top level is handed them.
    std::vector<Spawned> spawned_;
    std::set<const ComponentType*> resources_;
    std::uint32_t beginning_slot_count_;
    /// Neither the top level nor the real world has used a slot from here on.
    std::uint32_t first_new_index_;
    std::uint32_t layout_count_ = 0;
    /// A script may hold a resource's address, from any of its layouts.
    std::vector<SharedBytes> old_resources_;

    // For one run.
    /// The slots that it is handed first, in order, and the one that it gets after them.
    std::vector<std::uint32_t> planned_slots_;
    std::uint32_t first_unplanned_index_;
    Checkpoint real_;
    /// Whole, since a snapshot leaves out presentation and what only frames have yet to read.
    std::vector<EventQueue> real_events_;
    std::vector<Value> presentation_;
    std::vector<StatePart> real_parts_;
    bool was_pinning_ = false;
    std::set<const ComponentType*> declared_;
    std::vector<Redeclared> redeclared_;
};

} // namespace karat
