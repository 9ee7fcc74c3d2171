// Replaces a world's simulation state with a saved one.
#include "core/as_text.hpp"
#include "core/byte_stream.hpp"
#include "ecs/field.hpp"
#include "ecs/relayout.hpp"
#include "ecs/world_reload.hpp"
#include "storage/references.hpp"
#include "storage/saved_world.hpp"

#include <karat/files.hpp>

#include <algorithm>
#include <map>

namespace karat::storage {

namespace {

/// Whether an entity's children link to it and to each other. It counts them in `reached`.
bool has_sound_children(const Store& store, Entity entity, std::vector<Entity>& reached) {
    const auto* children = store.find<Children>(entity, *store.children_type);
    if (children == nullptr) {
        return true;
    }
    Entity previous;
    for (Entity child = children->first; child;) {
        const auto* links = store.find<Parent>(child, *store.parent_type);
        if (links == nullptr || links->entity != entity || links->previous_sibling != previous) {
            return false;
        }
        reached.push_back(child);
        previous = std::exchange(child, links->next_sibling);
    }
    return previous && previous == children->last;
}

/// The engine follows these links without checking them.
void require_sound_hierarchy(const Store& store) {
    std::vector<Entity> reached;
    std::size_t expected = 0;
    for (const Table* table : store.sorted_tables()) {
        expected += table->in_hierarchy ? table->size() : 0;
        if (table->in_hierarchy && table->find(*store.parent_type) == nullptr) {
            reached.insert(reached.end(), table->entities(), table->entities() + table->size());
        }
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        ByteReader::require(has_sound_children(store, reached[next], reached),
                            "the links between parents and children do not agree");
    }
    ByteReader::require(reached.size() == expected, "an entity is not among its parent's children");
}

class SaveApplier {
public:
    SaveApplier(World& world, const SavedWorld& saved)
        : world_(&world.impl()), store_(&world_->store), saved_(&saved) {}

    /// Does what leaves the hash alone, and so need not be undone.
    void prepare() {
        for (const SavedValue& value : saved_->values) {
            make_value(value);
        }
        for (const SavedType& type : saved_->types) {
            types_.push_back(&settle_type(type));
        }
    }

    void replace_state() {
        redescribe_types();
        world_->tick = saved_->info.tick;
        world_->random = saved_->random;
        replace_ids();
        for (const SavedTable& table : saved_->tables) {
            tables_.push_back(&fill_table(table));
        }
        replace_singletons();
        require_sound_hierarchy(*store_);
        std::ignore = References(*world_);

        ++store_->hierarchy_version;
        ++world_->restore_count;
        store_->inheritance_changed = store_->now();
        world_->propagate();
        replace_stamps();
        world_->interpolation.reset();
        replace_parts();
    }

    /// After `replace_state` has failed, so that a snapshot from before it fits again.
    void undo_redescriptions() {
        for (Table* table : store_->sorted_tables()) {
            table->resize(0);
        }
        for (const auto& [type, version] : redescribed_) {
            clear_singletons(*type);
            change_type(*world_, *type, version);
        }
    }

private:
    void make_value(const SavedValue& value) {
        Values& values = world_->values;
        const Bytes bytes = value.items.bytes;
        if (value.kind == FieldType::String) {
            std::ignore = values.string(as_text(bytes));
        } else if (value.kind == FieldType::List) {
            std::ignore = values.make_list(value.items);
        } else {
            std::ignore = values.make_map(value.keys, value.items);
        }
    }

    /// Types that only an earlier load has described take this one's word for their fields.
    void redescribe_types() {
        for (std::size_t number = 0; number < types_.size(); ++number) {
            if (ComponentType& type = *types_[number]; type.provisional) {
                redescribed_.try_emplace(
                    &type, TypeVersion{type.info, world_->singletons[type.index].resource});
                redescribe_provisional(*world_, type, saved_->types[number].info.def);
            }
        }
    }

    ComponentType& settle_type(const SavedType& saved) {
        ComponentType* type = store_->types.find(saved.info.def.name);
        if (type == nullptr) {
            type = &world_->declare(saved.info.def);
            type->provisional = true;
        }
        ByteReader::require(type->derived == saved.derived, "a type is wrongly marked as derived");
        if (saved.tracks_added && !type->tracks_added) {
            store_->track_added(*type);
        }
        return *type;
    }

    /// Turns values that are stored a field at a time into whole ones of the type as it is now.
    void unpack(std::size_t type, Bytes packed, std::size_t count, std::byte* target) {
        const ComponentInfo& from = saved_->types[type].info;
        const ComponentInfo& to = types_[type]->info;
        const bool is_same = from.def.fields == to.def.fields;
        std::vector<std::byte> as_saved(is_same ? 0 : count * from.size);
        std::byte* rows = is_same ? target : as_saved.data();
        std::fill_n(rows, count * from.size, std::byte{0});
        const std::byte* next = packed.data();
        for (std::size_t field = 0; field < from.offsets.size(); ++field) {
            const std::size_t size = field_size(from.def.fields[field].type);
            for (std::size_t row = 0; row < count; ++row, next += size) {
                copy_value(rows + (row * from.size) + from.offsets[field], next, size);
            }
            for (std::size_t row = 0; from.def.fields[field].type == FieldType::Bool && row < count;
                 ++row) {
                canonicalize(FieldType::Bool, rows + (row * from.size) + from.offsets[field], 1);
            }
        }
        if (!is_same) {
            convert_values(world_->values, from, rows, to, target, count);
        }
    }

    void replace_ids() {
        EntityIndex& entities = store_->entities;
        entities.slots.clear();
        for (const std::uint32_t generation : saved_->generations) {
            entities.slots.push_back({generation, EntitySlot::vacant});
        }
        entities.vacancies = saved_->vacancies;
        entities.forget_reservations();
        for (Table* table : store_->sorted_tables()) {
            table->resize(0);
        }
    }

    Table& fill_table(const SavedTable& saved) {
        std::vector<const ComponentType*> wanted;
        for (const SavedColumn& column : saved.columns) {
            const ComponentType* type = types_[column.type];
            if (type->info.def.presentation) {
                fail(ErrorCode::BadFormat,
                     fmt::format("{} has a {}, which is now a presentation type",
                                 entity_label(saved.entities.front()), type->name()));
            }
            if (!type->derived) {
                wanted.push_back(type);
            }
        }
        Table& table = store_->table_for(wanted);
        ByteReader::require(table.size() == 0 && table.columns().size() == saved.columns.size(),
                            "its tables do not fit together");
        table.append(saved.entities, store_->now());
        for (std::uint32_t row = 0; row < table.size(); ++row) {
            store_->entities.place(saved.entities[row], table.index(), row);
        }
        for (const SavedColumn& column : saved.columns) {
            const Column* target = table.find(*types_[column.type]);
            ByteReader::require(target != nullptr, "its tables do not fit together");
            if (!target->type->derived) {
                unpack(column.type, column.values, table.size(), target->at(0));
            }
        }
        return table;
    }

    void clear_singletons(const ComponentType& type) {
        world_->singletons[type.index].has_resource = false;
        world_->singletons[type.index].events.restore({}, 0, nullptr);
    }

    void replace_singletons() {
        for (const auto& type : store_->types.all()) {
            if (!type->info.def.presentation) {
                clear_singletons(*type);
            }
        }
        for (std::size_t number = 0; number < types_.size(); ++number) {
            const ComponentType& type = *types_[number];
            const SavedType& saved = saved_->types[number];
            if (type.info.def.presentation) {
                continue;
            }
            Singletons& singleton = world_->singletons[type.index];
            singleton.has_resource = saved.resource.has_value();
            if (saved.resource) {
                unpack(number, *saved.resource, 1, singleton.resource.data());
            }
            if (std::uint64_t{saved.event_count} * type.info.size > max_file_size) {
                fail(ErrorCode::LimitExceeded,
                     fmt::format("it has too many {} events", type.name()));
            }
            std::vector<std::byte> events(std::size_t{saved.event_count} * type.info.size);
            unpack(number, saved.events, saved.event_count, events.data());
            singleton.events.restore({0, saved.earlier_events}, saved.event_count, events.data());
        }
    }

    void set_stamps(ChunkStamps& stamps, const Ranks& ranks) const {
        std::ranges::transform(ranks, stamps.chunks.begin(),
                               [&](std::uint32_t rank) { return first_stamp_ + rank; });
        stamps.latest = first_stamp_ + std::ranges::max(ranks);
    }

    /// All are later than any that the world has had, so that caches see everything as changed.
    void replace_stamps() {
        first_stamp_ = store_->advance_clock();
        std::vector<Cursor> cursors;
        for (const SavedCursor& cursor : saved_->cursors) {
            store_->advance_clock();
            if (!cursor.event_type) {
                cursors.push_back({cursor.key, first_stamp_ + cursor.position});
            } else if (const ComponentType& type = *types_[*cursor.event_type];
                       !type.info.def.presentation) {
                cursors.push_back(
                    {cursor.key, cursor.position, static_cast<std::int32_t>(type.index)});
            }
        }
        world_->restore_cursors(cursors);
        world_->propagated = store_->advance_clock();

        for (std::size_t number = 0; number < tables_.size(); ++number) {
            Table& table = *tables_[number];
            set_stamps(table.moved, saved_->tables[number].moved);
            for (const SavedColumn& saved : saved_->tables[number].columns) {
                Column& column = *table.find(*types_[saved.type]);
                set_stamps(column.written, saved.written);
                for (std::uint32_t row = 0; column.added && row < table.size(); ++row) {
                    column.added_stamps()[row] =
                        first_stamp_ + (saved.added.empty() ? 0 : saved.added[row]);
                }
            }
        }
    }

    void replace_parts() {
        for (const StatePart& part : world_->parts) {
            const auto found = std::ranges::find(saved_->parts, part.name, &SavedPart::name);
            if (part.read_portable) {
                part.read_portable(found != saved_->parts.end() ? found->bytes : Bytes());
            }
        }
    }

    World::Impl* world_;
    Store* store_;
    const SavedWorld* saved_;
    /// These two are in the file's order.
    std::vector<ComponentType*> types_;
    std::vector<Table*> tables_;
    std::map<ComponentType*, TypeVersion> redescribed_; ///< As they were.
    Stamp first_stamp_ = 0;
};

} // namespace

void apply_save(World& world, const SavedWorld& saved) {
    require_between_ticks(world, "load");
    SaveApplier applier(world, saved);
    applier.prepare();
    Checkpoint before;
    before.save(world);
    try {
        applier.replace_state();
    } catch (...) {
        applier.undo_redescriptions();
        before.restore(world);
        throw;
    }
}

} // namespace karat::storage
