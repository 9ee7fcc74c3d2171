#include "core/byte_stream.hpp"
#include "ecs/field.hpp"
#include "storage/references.hpp"
#include "storage/saved_world.hpp"

#include <karat/files.hpp>

#include <algorithm>

namespace karat::storage {

namespace {

static_assert(chunk_rows == 256 && static_cast<int>(FieldType::Map) == 22,
              "saved games depend on these, so a change needs a new version of them");

class SaveWriter {
public:
    SaveWriter(const World::Impl& world, std::vector<std::byte>& file)
        : world_(&world), references_(world), out_(file) {}

    void write(const SaveInfo& info, const AssetLinks* links) {
        out_.text(info.description);
        out_.value(info.play_seconds);
        out_.value(world_->tick);
        out_.value(info.saved_at);
        out_.value(world_->random);
        write_assets(links);
        write_values();
        write_types();
        write_ids();
        write_cursors();
        write_tables();
        write_parts();
    }

private:
    void write_assets(const AssetLinks* links) {
        std::map<std::string, AssetName> names;
        for (const std::uint64_t id : links != nullptr ? references_.assets : HeldAssets()) {
            const Asset owner = links->owner_of(id);
            if (const std::optional<AssetName> name = links->name_of(owner ? owner.id : id)) {
                names.emplace(name->path, *name);
            }
        }
        out_.number(names.size());
        for (const auto& [path, name] : names) {
            out_.text(path);
            out_.text(name.kind);
            out_.flag(name.is_file);
        }
    }

    void write_values() {
        out_.number(references_.values.size());
        // Strings first, since a map sorts its keys by their text.
        for (const FieldType kind : {FieldType::String, FieldType::List, FieldType::Map}) {
            for (const auto& [id, value] : references_.values) {
                if (value->kind != kind) {
                    continue;
                }
                out_.value(kind);
                if (kind == FieldType::Map) {
                    out_.value(value->key);
                    out_.block(value->keys);
                }
                out_.value(value->element);
                out_.block(value->items);
            }
        }
    }

    void write_rows(const ComponentInfo& info, const std::byte* first, std::size_t count) {
        for (std::size_t index = 0; index < info.offsets.size(); ++index) {
            const FieldType type = info.def.fields[index].type;
            const std::size_t size = field_size(type);
            std::byte* packed = out_.extend(count * size);
            for (std::size_t row = 0; row < count; ++row) {
                copy_value(packed + (row * size), first + (row * info.size) + info.offsets[index],
                           size);
            }
            canonicalize(type, packed, count);
        }
    }

    [[nodiscard]] bool is_in_use(const ComponentType& type) const {
        const Singletons& singleton = world_->singletons[type.index];
        return type.tracks_added || singleton.has_resource || pending_events(singleton).count > 0 ||
               std::ranges::any_of(world_->store.sorted_tables(), [&](const Table* table) {
                   return table->size() > 0 && table->find(type) != nullptr;
               });
    }

    void write_type(const ComponentType& type) {
        out_.text(type.name());
        out_.number(type.info.def.fields.size());
        for (const FieldDef& field : type.info.def.fields) {
            out_.text(field.name);
            out_.value(std::array{field.type, field.element, field.key});
        }
        out_.flag(type.derived);
        out_.flag(type.tracks_added);
        const Singletons& singleton = world_->singletons[type.index];
        out_.flag(singleton.has_resource);
        write_rows(type.info, singleton.resource.data(), singleton.has_resource ? 1 : 0);
        const ColumnView events = pending_events(singleton);
        out_.number(events.count);
        out_.number(events.count - singleton.events.from(singleton.events.ticks().current).count);
        write_rows(type.info, events.data, events.count);
    }

    void write_types() {
        std::map<std::string_view, const ComponentType*> by_name;
        for (const auto& type : world_->store.types.all()) {
            if (!type->info.def.presentation && is_in_use(*type)) {
                by_name.emplace(type->name(), type.get());
            }
        }
        out_.number(by_name.size());
        for (const auto& [name, type] : by_name) {
            type_numbers_.emplace(type->index, type_numbers_.size());
            write_type(*type);
        }
    }

    void write_ids() {
        const EntityIndex& entities = world_->store.entities;
        out_.number(entities.slots.size());
        for (const EntitySlot& slot : entities.slots) {
            out_.number(slot.generation);
        }
        out_.number(entities.vacancies.size());
        for (const std::uint32_t index : entities.vacancies) {
            out_.number(index);
        }
    }

    /// How many of the pending events a reader has seen.
    [[nodiscard]] std::size_t events_read(const Cursor& cursor) const {
        const Singletons& singleton = world_->singletons[cursor.event_type];
        const std::size_t pending = pending_events(singleton).count;
        return pending - std::min(pending, singleton.events.from(cursor.position).count);
    }

    void write_cursors() {
        std::vector<Cursor> cursors;
        for (const Cursor& cursor : world_->cursors.all) {
            if (cursor.presentation || (cursor.event_type >= 0 && events_read(cursor) == 0)) {
                continue;
            }
            cursors.push_back(cursor);
            if (cursor.event_type < 0) {
                query_stamps_.push_back(cursor.position);
            }
        }
        std::ranges::sort(query_stamps_);
        out_.number(cursors.size());
        for (const Cursor& cursor : cursors) {
            out_.value(cursor.key);
            out_.flag(cursor.event_type >= 0);
            if (cursor.event_type >= 0) {
                out_.number(type_numbers_.at(cursor.event_type));
                out_.number(events_read(cursor));
            } else {
                write_ranks({&cursor.position, 1});
            }
        }
    }

    void write_ranks(std::span<const Stamp> stamps) {
        for (const Stamp stamp : stamps) {
            out_.number(std::ranges::lower_bound(query_stamps_, stamp) - query_stamps_.begin());
        }
    }

    void write_table(const Table& table) {
        const std::uint32_t rows = table.size();
        out_.number(rows);
        for (const Entity entity : std::span(table.entities(), rows)) {
            out_.number(handle_index(entity.id));
        }
        write_ranks({table.moved.chunks.data(), chunks_for(rows)});
        out_.number(table.columns().size());
        for (const Column& column : table.columns()) {
            out_.number(type_numbers_.at(column.type->index));
            write_rows(column.type->info, column.at(0), column.type->derived ? 0 : rows);
            write_ranks({column.written.chunks.data(), chunks_for(rows)});
            write_ranks({column.added_stamps(), column.type->tracks_added ? rows : 0});
        }
    }

    void write_tables() {
        std::vector<Table*> tables = world_->store.sorted_tables();
        std::erase_if(tables, [](const Table* table) { return table->size() == 0; });
        out_.number(tables.size());
        for (const Table* table : tables) {
            write_table(*table);
        }
    }

    void write_parts() {
        std::map<std::string_view, std::vector<std::byte>> parts;
        for (const StatePart& part : world_->parts) {
            if (part.write_portable) {
                part.write_portable(parts[part.name]);
            }
        }
        out_.number(parts.size());
        for (const auto& [name, bytes] : parts) {
            out_.text(name);
            out_.block(bytes);
        }
    }

    const World::Impl* world_;
    References references_;
    ByteWriter out_;
    /// By the type's index in the world.
    std::map<std::uint32_t, std::size_t> type_numbers_;
    std::vector<Stamp> query_stamps_;
};

} // namespace

void require_between_ticks(const World& world, std::string_view action) {
    if (world.impl().in_tick || world.impl().defers()) {
        fail(ErrorCode::InvalidState,
             fmt::format("cannot {} a world's bytes inside a tick, query or parallel system",
                         action),
             "do it in an update system or between frames, or use a slot");
    }
}

std::vector<std::byte> write_save(const World& world, const SaveInfo& info,
                                  const AssetLinks* links) {
    require_between_ticks(world, "save");
    std::vector<std::byte> file = save_envelope.begin();
    SaveWriter(world.impl(), file).write(info, links);
    if (file.size() > max_file_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the saved game would have {} bytes, and the limit is {}", file.size(),
                         max_file_size));
    }
    Envelope::seal(file);
    return file;
}

} // namespace karat::storage
