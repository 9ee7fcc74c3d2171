// Saving and restoring: whole arrays are copied, and nothing is encoded.
#include "core/fail.hpp"
#include "core/memory_size.hpp"
#include "ecs/world_impl.hpp"

#include <algorithm>

namespace karat {

struct Snapshot::Impl {
    std::uint32_t owner = 0;
    std::uint64_t tick = 0;
    std::size_t table_count = 0;
    /// Of each type.
    std::vector<std::uint32_t> layout_versions;
    std::vector<std::byte> bytes;
    std::vector<Cursor> cursors;
    std::vector<SharedValue> values;
    struct Part {
        std::vector<std::byte> bytes;
        std::shared_ptr<const void> shared;
    };
    std::vector<Part> parts;
    /// With all that it shares, since it may come to be the last to hold that.
    std::size_t size = 0;
};

namespace {

class Writer {
public:
    explicit Writer(std::vector<std::byte>& bytes) : bytes_(&bytes) { bytes.clear(); }

    template <typename T>
    void array(const T* items, std::size_t count) {
        const auto* first = reinterpret_cast<const std::byte*>(items);
        bytes_->insert(bytes_->end(), first, first + (count * sizeof(T)));
    }
    template <typename T>
    void value(const T& item) {
        array(&item, 1);
    }
    template <typename T>
    void vector(const std::vector<T>& items) {
        value(items.size());
        array(items.data(), items.size());
    }

private:
    std::vector<std::byte>* bytes_;
};

class Reader {
public:
    explicit Reader(const std::vector<std::byte>& bytes) : next_(bytes.data()) {}

    const std::byte* take(std::size_t size) { return std::exchange(next_, next_ + size); }

    template <typename T>
    void array(T* items, std::size_t count) {
        const std::size_t size = count * sizeof(T);
        std::copy_n(take(size), size, reinterpret_cast<std::byte*>(items));
    }
    template <typename T>
    T value() {
        T item;
        array(&item, 1);
        return item;
    }
    template <typename T>
    void vector(std::vector<T>& items) {
        items.resize(value<std::size_t>());
        array(items.data(), items.size());
    }

private:
    const std::byte* next_;
};

void save_stamps(Writer& out, const ChunkStamps& stamps, std::uint32_t rows) {
    out.value(stamps.latest);
    out.array(stamps.chunks.data(), chunks_for(rows));
}

void restore_stamps(Reader& in, ChunkStamps& stamps, std::uint32_t rows) {
    stamps.latest = in.value<Stamp>();
    in.array(stamps.chunks.data(), chunks_for(rows));
}

void save_table(Writer& out, const Table& table) {
    const std::uint32_t rows = table.size();
    out.value(rows);
    if (rows == 0) {
        return;
    }
    out.array(table.entities(), rows);
    save_stamps(out, table.moved, rows);
    for (const Column& column : table.columns()) {
        out.array(column.at(0), rows * column.stride);
        save_stamps(out, column.written, rows);
        out.value(static_cast<bool>(column.added));
        if (column.added) {
            out.array(column.added_stamps(), rows);
        }
    }
}

void restore_table(Reader& in, Table& table) {
    const auto rows = in.value<std::uint32_t>();
    table.resize(rows);
    if (rows == 0) {
        return;
    }
    in.array(table.entities(), rows);
    restore_stamps(in, table.moved, rows);
    for (Column& column : table.columns()) {
        in.array(column.at(0), rows * column.stride);
        restore_stamps(in, column.written, rows);
        if (in.value<bool>()) {
            in.array(column.added_stamps(), rows);
        } else if (column.added) {
            std::fill_n(column.added_stamps(), rows, earliest_stamp);
        }
    }
}

void save_singletons(Writer& out, const Singletons& singleton, std::size_t size) {
    out.value(singleton.has_resource);
    out.array(singleton.resource.data(), singleton.has_resource ? size : 0);
    const ColumnView events = singleton.events.from(singleton.events.ticks().previous);
    out.value(singleton.events.ticks());
    out.value(events.count);
    out.array(events.data, events.count * size);
}

void restore_singletons(Reader& in, Singletons& singleton, std::size_t size) {
    singleton.has_resource = in.value<bool>();
    in.array(singleton.resource.data(), singleton.has_resource ? size : 0);
    const auto window = in.value<EventQueue::Window>();
    const auto count = in.value<std::size_t>();
    singleton.events.restore(window, count, in.take(count * size));
}

void require_same_layouts(const TypeRegistry& types, const Snapshot::Impl& saved) {
    for (std::size_t index = 0; index < saved.layout_versions.size(); ++index) {
        const ComponentInfo& info = types.all()[index]->info;
        if (info.layout_version != saved.layout_versions[index] && !info.def.presentation) {
            fail(ErrorCode::InvalidState,
                 fmt::format("the snapshot is from before a reload gave {} other fields",
                             info.def.name),
                 "save a new one");
        }
    }
}

void require_at_rest(const World::Impl& world, std::string_view action) {
    if (world.in_tick || world.defers()) {
        fail(ErrorCode::InvalidState,
             fmt::format("cannot {} a snapshot inside a tick, query or parallel system", action),
             "do it in an update system, or between frames");
    }
}

} // namespace

Snapshot::Snapshot() = default;
Snapshot::Snapshot(Snapshot&& other) noexcept = default;
Snapshot& Snapshot::operator=(Snapshot&& other) noexcept = default;
Snapshot::~Snapshot() = default;

std::uint64_t Snapshot::tick() const {
    return impl_ ? impl_->tick : 0;
}

std::size_t Snapshot::size() const {
    return impl_ ? impl_->size : 0;
}

void World::Impl::restore_cursors(const std::vector<Cursor>& saved) {
    std::erase_if(cursors.all, [](const Cursor& cursor) { return !cursor.presentation; });
    // Frame systems see every entity as changed, and no restored event as new.
    for (Cursor& cursor : cursors.all) {
        if (cursor.event_type < 0) {
            cursor.position = 0;
            continue;
        }
        const auto index = static_cast<std::size_t>(cursor.event_type);
        if (!store.types.all()[index]->info.def.presentation) {
            cursor.position = singletons[index].events.end();
        }
    }
    for (const Cursor& cursor : saved) {
        if (!cursor.presentation) {
            cursors.exchange(cursor);
        }
    }
}

void World::save(Snapshot& snapshot) const {
    require_at_rest(*impl_, "save");
    if (!snapshot.impl_) {
        snapshot.impl_ = std::make_unique<Snapshot::Impl>();
    }
    Snapshot::Impl& saved = *snapshot.impl_;
    const Store& store = impl_->store;
    // If a part throws, the snapshot is left empty rather than half written.
    saved.owner = 0;
    saved.tick = impl_->tick;
    saved.table_count = store.tables().size();
    saved.layout_versions.clear();
    for (const auto& type : store.types.all()) {
        saved.layout_versions.push_back(type->info.layout_version);
    }
    saved.cursors = impl_->cursors.all;
    std::size_t size = impl_->value_store.save(saved.values);

    Writer out(saved.bytes);
    out.value(impl_->random);
    out.value(impl_->propagated);
    out.value(store.inheritance_changed);
    out.vector(store.entities.slots);
    out.vector(store.entities.vacancies);
    for (const auto& table : store.tables()) {
        save_table(out, *table);
    }
    for (const auto& type : store.types.all()) {
        if (!type->info.def.presentation) {
            save_singletons(out, impl_->singletons[type->index], type->info.size);
        }
    }

    saved.parts.resize(impl_->parts.size());
    for (std::size_t i = 0; i < saved.parts.size(); ++i) {
        const StatePart& part = impl_->parts[i];
        saved.parts[i].bytes.clear();
        saved.parts[i].shared = part.share ? part.share() : nullptr;
        if (part.save) {
            part.save(saved.parts[i].bytes);
        }
        size += saved.parts[i].bytes.capacity();
        if (saved.parts[i].shared && part.shared_size) {
            size += part.shared_size(saved.parts[i].shared);
        }
    }
    saved.size = size + sizeof saved +
                 capacity_bytes(saved.layout_versions, saved.bytes, saved.cursors, saved.values,
                                saved.parts);
    saved.owner = store.types.owner();
}

void World::restore(const Snapshot& snapshot) {
    require_at_rest(*impl_, "restore");
    Store& store = impl_->store;
    if (!snapshot.impl_ || snapshot.impl_->owner != store.types.owner()) {
        fail(ErrorCode::InvalidArgument, "the snapshot is empty, or is of another world");
    }
    const Snapshot::Impl& saved = *snapshot.impl_;
    if (saved.parts.size() != impl_->parts.size()) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the snapshot is older than the state part '{}'",
                         impl_->parts.back().name));
    }
    require_same_layouts(store.types, saved);
    impl_->tick = saved.tick;
    impl_->value_store.restore(saved.values);

    Reader in(saved.bytes);
    impl_->random = in.value<Random>();
    impl_->propagated = in.value<Stamp>();
    store.inheritance_changed = in.value<Stamp>();
    in.vector(store.entities.slots);
    in.vector(store.entities.vacancies);
    store.entities.forget_reservations();
    // Tables and types are never removed, so those that the snapshot lacks were empty.
    for (const auto& table : store.tables()) {
        if (table->index() < saved.table_count) {
            restore_table(in, *table);
        } else {
            table->resize(0);
        }
    }
    for (const auto& type : store.types.all()) {
        Singletons& singleton = impl_->singletons[type->index];
        if (type->info.def.presentation) {
            continue;
        }
        if (type->index < saved.layout_versions.size()) {
            restore_singletons(in, singleton, type->info.size);
        } else {
            singleton.has_resource = false;
            singleton.events.restore({}, 0, nullptr);
        }
    }
    impl_->restore_cursors(saved.cursors);

    ++store.hierarchy_version;
    ++impl_->restore_count;
    impl_->interpolation.reset();
    for (std::size_t i = 0; i < saved.parts.size(); ++i) {
        const StatePart& part = impl_->parts[i];
        if (part.adopt) {
            part.adopt(saved.parts[i].shared);
        }
        if (part.restore) {
            part.restore(saved.parts[i].bytes);
        }
    }
}

} // namespace karat
