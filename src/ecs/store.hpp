// Entities in tables. Every change here is immediate, and its arguments are already checked.
#pragma once

#include "ecs/entity_index.hpp"
#include "ecs/table.hpp"
#include "ecs/types.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace karat {

/// The value of one component for one or more entities. It has no defaults, so that an array of
/// them on the stack costs nothing.
struct ValueSource {
    const ComponentType* type;
    const std::byte* bytes;
    bool one_each; ///< Whether `bytes` is an array with a value for each entity.
};

struct Location {
    Table* table = nullptr; ///< Null if the entity has no row.
    std::uint32_t row = 0;
};

/// A local transform and the world transform that is derived from it.
struct TransformTypes {
    ComponentType* local = nullptr;
    ComponentType* world = nullptr;
};

class Store {
public:
    Store();

    [[nodiscard]] Stamp now() const { return clock_.load(std::memory_order_relaxed); }
    /// Returns a stamp that no earlier change passes and that every later change does.
    Stamp advance_clock() { return clock_.fetch_add(1, std::memory_order_relaxed); }

    [[nodiscard]] Location locate(Entity entity) const {
        const EntitySlot* slot = entities.find(entity);
        return slot != nullptr ? Location{tables_[slot->table].get(), slot->row} : Location{};
    }
    /// Null if the entity lacks the component. It does not mark a change.
    template <typename T>
    [[nodiscard]] T* find(Entity entity, const ComponentType& type) const {
        const Location location = locate(entity);
        const Column* column = location.table != nullptr ? location.table->find(type) : nullptr;
        return column != nullptr ? column->as<T>() + location.row : nullptr;
    }

    /// Gives a row to a reserved entity.
    void spawn(Entity reserved, std::span<const ValueSource> values);
    /// The same for one or more.
    void spawn(std::span<const Entity> reserved, std::span<const ValueSource> values);
    /// Leaves the hierarchy's links to the caller.
    void destroy(Entity entity);
    /// Destroys at once as much of the list's end as is also the end of a table with no hierarchy,
    /// and returns how many that was. The result is that of destroying them one by one, last first.
    std::size_t destroy_last_rows(std::span<const Entity> list);
    void add(Entity entity, const ComponentType& type, const std::byte* value);
    void remove(Entity entity, const ComponentType& type);

    /// `wanted` has no type twice, and none that is derived.
    Table& table_for(std::vector<const ComponentType*> wanted);
    void track_added(ComponentType& type);
    void keep_previous(ComponentType& type);

    /// In order of creation.
    [[nodiscard]] const std::vector<std::unique_ptr<Table>>& tables() const { return tables_; }
    /// In order of key.
    [[nodiscard]] const std::vector<Table*>& sorted_tables() const { return sorted_tables_; }

    TypeRegistry types;
    EntityIndex entities;
    ComponentType* parent_type;
    ComponentType* children_type;
    TransformTypes transform_2d;
    TransformTypes transform_3d;
    ComponentType* in_scene_type;
    ComponentType* paused_type;
    ComponentType* hidden_type;

    /// Counts changes to the rows and links of entities in a hierarchy.
    std::uint64_t hierarchy_version = 1;
    /// When descendants last came to inherit from another ancestor with no change of their own.
    Stamp inheritance_changed = 0;

    /// While true, entities that gain an interpolated component are listed in `appeared`.
    bool lists_appeared = false;
    std::vector<Entity> appeared;

    std::function<void(Table&)> on_new_table;

private:
    Table& neighbour(Table& table, const ComponentType& type) {
        if (type.index < table.neighbours.size() && table.neighbours[type.index] != nullptr) {
            return *table.neighbours[type.index];
        }
        return find_neighbour(table, type);
    }
    Table& find_neighbour(Table& table, const ComponentType& type);
    Table& table_with(std::span<const ValueSource> values);
    void find_spawn_table(std::span<const ValueSource> values);
    void toggle(Entity entity, const ComponentType& type, const std::byte* value);
    void begin_values(Column& column, std::span<const Entity> owners, std::uint32_t first_row);
    void vacate(Location location);

    std::atomic<Stamp> clock_{earliest_stamp};
    std::vector<std::unique_ptr<Table>> tables_;
    std::vector<Table*> sorted_tables_;
    // The latest spawn, since the next one is often alike.
    std::vector<const ComponentType*> spawned_types_;
    Table* spawn_table_ = nullptr;
};

} // namespace karat
