#include "ecs/store.hpp"

#include <karat/activity.hpp>
#include <karat/transform.hpp>

#include <algorithm>
#include <ranges>

namespace karat {

namespace {

ComponentType* declare_read_only(TypeRegistry& types, const ComponentDef& def) {
    ComponentType& type = types.declare(def);
    type.info.read_only = true;
    return &type;
}

template <typename Local, typename Derived>
TransformTypes declare_transform(TypeRegistry& types) {
    const TransformTypes pair{&types.declare(describe<Local>()),
                              declare_read_only(types, describe<Derived>())};
    pair.world->derived = true;
    return pair;
}

void fill_rows(const Column& column, std::uint32_t first, std::size_t count, ValueSource source) {
    std::byte* rows = column.at(first);
    if (source.one_each) {
        std::copy_n(source.bytes, count * column.stride, rows);
        return;
    }
    copy_value(rows, source.bytes, column.stride);
    // Doubles the filled part, up to a block that stays in the cache.
    for (std::size_t filled = 1; filled < count;) {
        const std::size_t step = std::min({filled, count - filled, std::size_t{chunk_rows}});
        std::memcpy(rows + (filled * column.stride), rows, step * column.stride);
        filled += step;
    }
}

/// Keeps a growing table's old memory alive, since the values being added may lie in it.
class PinnedColumns {
public:
    PinnedColumns(const Table& table, std::size_t new_rows) {
        if (table.size() + new_rows > table.capacity()) [[unlikely]] {
            pin(table);
        }
    }

private:
    void pin(const Table& table) {
        for (const Column& column : table.columns()) {
            blocks_.push_back(column.values);
        }
    }

    std::vector<SharedBytes> blocks_;
};

} // namespace

Store::Store()
    : parent_type(declare_read_only(types, describe<Parent>())),
      children_type(declare_read_only(types, describe<Children>())),
      transform_2d(declare_transform<Transform2D, WorldTransform2D>(types)),
      transform_3d(declare_transform<Transform3D, WorldTransform3D>(types)),
      in_scene_type(&types.declare(describe<InScene>())),
      paused_type(&types.declare(describe<Paused>())),
      hidden_type(&types.declare(describe<Hidden>())) {
    spawn_table_ = &table_for({});
}

inline Table& Store::table_with(std::span<const ValueSource> values) {
    if (!std::ranges::equal(values, spawned_types_, {}, &ValueSource::type)) {
        find_spawn_table(values);
    }
    return *spawn_table_;
}

void Store::find_spawn_table(std::span<const ValueSource> values) {
    Table* table = tables_.front().get();
    for (const ValueSource& value : values) {
        if (table->find(*value.type) == nullptr) {
            table = &neighbour(*table, *value.type);
        }
    }
    spawned_types_.resize(values.size());
    std::ranges::transform(values, spawned_types_.begin(), &ValueSource::type);
    spawn_table_ = table;
}

void Store::spawn(Entity reserved, std::span<const ValueSource> values) {
    Table& table = table_with(values);
    const PinnedColumns pinned(table, 1);
    const std::uint32_t row = table.append(reserved, now());
    entities.add_reserved_slots();
    entities.place(reserved, table.index(), row);
    for (const ValueSource& value : values) {
        Column& column = *table.find(*value.type);
        copy_value(column.at(row), value.bytes, column.stride);
        begin_values(column, {&reserved, 1}, row);
    }
}

void Store::spawn(std::span<const Entity> reserved, std::span<const ValueSource> values) {
    Table& table = table_with(values);
    const PinnedColumns pinned(table, reserved.size());
    const std::uint32_t first = table.append(reserved, now());
    const std::uint32_t table_index = table.index();
    entities.add_reserved_slots();
    for (std::uint32_t row = first; const Entity entity : reserved) {
        entities.place(entity, table_index, row++);
    }
    for (const ValueSource& value : values) {
        Column& column = *table.find(*value.type);
        fill_rows(column, first, reserved.size(), value);
        begin_values(column, reserved, first);
    }
}

void Store::destroy(Entity entity) {
    vacate(locate(entity));
    entities.release(entity);
}

std::size_t Store::destroy_last_rows(std::span<const Entity> list) {
    Table* table = locate(list.back()).table;
    if (table == nullptr || table->in_hierarchy) {
        return 0;
    }
    const std::span<const Entity> rows(table->entities(), table->size());
    const auto differing =
        std::ranges::mismatch(std::views::reverse(list), std::views::reverse(rows));
    const auto count = static_cast<std::uint32_t>(differing.in1 - list.rbegin());
    if (count > 0) {
        entities.release(list.last(count));
        table->remove_last(count, now());
    }
    return count;
}

void Store::add(Entity entity, const ComponentType& type, const std::byte* value) {
    const Location location = locate(entity);
    Column* column = location.table->find(type);
    if (column == nullptr) {
        toggle(entity, type, value);
    } else if (column->at(location.row) != value) {
        copy_value(column->at(location.row), value, column->stride);
        column->written.mark_row(location.row, now());
    }
}

void Store::remove(Entity entity, const ComponentType& type) {
    if (locate(entity).table->find(type) != nullptr) {
        toggle(entity, type, nullptr);
    }
}

void Store::track_added(ComponentType& type) {
    type.tracks_added = true;
    for (Table* table : sorted_tables_) {
        table->add_side_arrays();
    }
}

void Store::keep_previous(ComponentType& type) {
    type.interpolated = true;
    for (Table* table : sorted_tables_) {
        table->add_side_arrays();
    }
}

void Store::toggle(Entity entity, const ComponentType& type, const std::byte* value) {
    const Location from = locate(entity);
    Table& table = neighbour(*from.table, type);
    const PinnedColumns pinned(table, 1);
    const std::uint32_t row = table.append(entity, now());
    for (Column& column : table.columns()) {
        if (const Column* source = from.table->find(*column.type)) {
            column.copy_row(row, *source, from.row);
        } else {
            // Either the added component, or a world transform that comes with it.
            const bool given = column.type == &type;
            copy_value(column.at(row), given ? value : column.type->info.def.defaults.data(),
                       column.stride);
            begin_values(column, {&entity, 1}, row);
        }
    }
    vacate(from);
    entities.place(entity, table.index(), row);

    if (table.in_hierarchy) {
        ++hierarchy_version;
        const bool is_transform = &type == transform_2d.local || &type == transform_3d.local;
        if (is_transform && table.find(*children_type) != nullptr) {
            inheritance_changed = now();
        }
    }
}

inline void Store::begin_values(Column& column, std::span<const Entity> owners,
                                std::uint32_t first_row) {
    if (column.added) {
        std::fill_n(column.added_stamps() + first_row, owners.size(), now());
    }
    if (column.previous && lists_appeared) {
        appeared.insert(appeared.end(), owners.begin(), owners.end());
    }
}

inline void Store::vacate(Location location) {
    if (const Entity moved = location.table->remove(location.row, now())) {
        entities.place(moved, location.table->index(), location.row);
    }
    if (location.table->in_hierarchy) {
        ++hierarchy_version;
    }
}

Table& Store::find_neighbour(Table& table, const ComponentType& type) {
    std::vector<const ComponentType*> wanted;
    for (const Column& column : table.columns()) {
        if (column.type != &type && !column.type->derived) {
            wanted.push_back(column.type);
        }
    }
    if (table.find(type) == nullptr) {
        wanted.push_back(&type);
    }
    Table& found = table_for(std::move(wanted));
    table.neighbours.resize(std::max<std::size_t>(table.neighbours.size(), type.index + 1));
    table.neighbours[type.index] = &found;
    return found;
}

Table& Store::table_for(std::vector<const ComponentType*> wanted) {
    const auto has = [&](const ComponentType* type) {
        return std::ranges::count(wanted, type) > 0;
    };
    const bool in_hierarchy = has(parent_type) || has(children_type);
    for (const TransformTypes& transform : {transform_2d, transform_3d}) {
        if (in_hierarchy && has(transform.local)) {
            wanted.push_back(transform.world);
        }
    }
    std::ranges::sort(wanted, {}, &ComponentType::name_hash);

    const std::uint64_t key = table_key(wanted);
    const auto place = std::ranges::lower_bound(sorted_tables_, key, {}, &Table::key);
    if (place != sorted_tables_.end() && (*place)->key() == key) {
        return **place;
    }
    const auto index = static_cast<std::uint32_t>(tables_.size());
    Table& table = *tables_.emplace_back(std::make_unique<Table>(index, wanted));
    table.in_hierarchy = in_hierarchy;
    table.paused = has(paused_type);
    table.hidden = has(hidden_type);
    sorted_tables_.insert(place, &table);
    if (on_new_table) {
        on_new_table(table);
    }
    return table;
}

} // namespace karat
