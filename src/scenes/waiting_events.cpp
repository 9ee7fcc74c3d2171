#include "scenes/waiting_events.hpp"

#include "core/byte_stream.hpp"
#include "ecs/field.hpp"
#include "ecs/world_impl.hpp"

#include <algorithm>

namespace karat::scenes {

namespace {

/// The column with no name has a byte for each event, since a type need not have fields.
constexpr String tally_column;

EventColumns to_columns(Values& values, const ComponentInfo& info, const ColumnView& events) {
    std::vector<std::byte> items(events.count);
    EventColumns columns =
        values.set(EventColumns(), tally_column, {values.make_list({FieldType::U8, items})});
    for (std::size_t index = 0; index < info.offsets.size(); ++index) {
        const FieldDef& field = info.def.fields[index];
        const std::size_t size = field_size(field.type);
        items.resize(events.count * size);
        for (std::size_t row = 0; row < events.count; ++row) {
            std::copy_n(events.data + (row * events.stride) + info.offsets[index], size,
                        &items[row * size]);
        }
        columns =
            values.set(columns, values.string(field.name), {values.make_list({field.type, items})});
    }
    return columns;
}

/// What a map has for a name. It makes no string, so it allocates nothing.
template <typename Value>
Value value_named(const Values& values, MapOf<String, Value> map, std::string_view name) {
    const std::span keys = values.keys(map);
    const auto found = std::ranges::find(keys, name, [&](String key) { return values.text(key); });
    return found != keys.end() ? values.items(map)[static_cast<std::size_t>(found - keys.begin())]
                               : Value();
}

/// Writes the events from `first` up to `end`. A field that they lack has its default.
void from_columns(const Values& values, EventColumns columns, const ComponentInfo& info,
                  std::size_t first, std::size_t end, std::byte* rows) {
    for (std::size_t row = 0; row < end - first; ++row) {
        std::copy_n(info.def.defaults.data(), info.size, rows + (row * info.size));
    }
    for (std::size_t index = 0; index < info.offsets.size(); ++index) {
        const FieldDef& field = info.def.fields[index];
        const std::size_t size = field_size(field.type);
        const Items items = values.list_items(value_named(values, columns, field.name).list);
        if (items.type != field.type || items.bytes.size() != end * size) {
            continue;
        }
        for (std::size_t row = 0; row < end - first; ++row) {
            std::copy_n(&items.bytes[(first + row) * size], size,
                        rows + (row * info.size) + info.offsets[index]);
        }
    }
}

} // namespace

EventKeeper::EventKeeper(World& world, const Stack& stack)
    : world_(&world), stack_(&stack), resource_(world.id<WaitingEvents>()) {
    const auto write = [this](std::vector<std::byte>& bytes) { write_progress(bytes); };
    const auto read = [this](std::span<const std::byte> bytes) { read_progress(bytes); };
    world.add_state_part({.name = "waiting events",
                          .save = write,
                          .restore = read,
                          .hash = [] { return std::uint64_t{0}; },
                          .write_portable = write,
                          .read_portable = read});
}

WaitingEvents EventKeeper::waiting() const {
    // Parallel systems come here too, and have not declared the resource.
    const World::Impl& state = world_->impl();
    const Singletons& singleton = state.singletons[state.store.types.get(resource_).index];
    return singleton.has_resource
               ? *reinterpret_cast<const WaitingEvents*>(singleton.resource.data())
               : WaitingEvents();
}

void EventKeeper::end_tick() {
    views_.clear();
    for (const Entry& entry : stack_->entries()) {
        const bool has_copy = world_->values().get(waiting().scenes, entry.scene).has_value();
        const bool is_paused = stack_->status(entry.scene).paused;
        if (is_paused && !has_copy) {
            keep_for(entry);
        } else if (has_copy && !is_paused) {
            forget(entry.scene);
        }
    }
}

void EventKeeper::keep_for(const Entry& entry) {
    World::Impl& state = world_->impl();
    Values& values = state.values;
    EventsByType kept;
    for (const auto& type : state.store.types.all()) {
        const EventQueue& queue = state.singletons[type->index].events;
        const auto [first, end] = queue.ticks();
        // A scene that is paused as it is entered was not there for them.
        if (first == end || type->info.def.presentation || entry.entered == state.tick) {
            continue;
        }
        ColumnView expiring = queue.from(first);
        expiring.count = static_cast<std::size_t>(end - first);
        kept =
            values.set(kept, values.string(type->name()), to_columns(values, type->info, expiring));
        for (const Cursor& cursor : state.cursors.all) {
            if (std::cmp_equal(cursor.event_type, type->index) && !cursor.presentation &&
                cursor.position > first) {
                progress_[{entry.scene.id, cursor.key}] = std::min(cursor.position, end) - first;
            }
        }
    }
    world_->set_resource(WaitingEvents{values.set(waiting().scenes, entry.scene, kept)});
}

void EventKeeper::forget(String scene) {
    std::erase_if(progress_, [&](const auto& each) { return each.first.first == scene.id; });
    const WaitingEvents rest{world_->values().erase(waiting().scenes, scene)};
    if (rest.scenes.map == Map()) {
        world_->remove_resource(resource_);
    } else {
        world_->set_resource(rest);
    }
}

ColumnView EventKeeper::read(String scene, const ComponentType& type, std::uint64_t reader,
                             ColumnView fresh) {
    const Values& values = world_->values();
    const EventsByType kept = values.get(waiting().scenes, scene).value_or(EventsByType());
    const EventColumns columns = value_named(values, kept, type.name());
    if (columns == EventColumns()) {
        return fresh;
    }
    const std::size_t count = values.list_items(value_named(values, columns, "").list).bytes.size();
    const std::scoped_lock lock(mutex_);
    const std::uint64_t seen = std::exchange(progress_[{scene.id, reader}], count);
    if (seen >= count) {
        return fresh;
    }
    const std::size_t unseen = count - static_cast<std::size_t>(seen);
    const std::uint32_t size = type.info.size;
    std::byte* rows = views_.emplace_back((unseen + fresh.count) * size).data();
    from_columns(values, columns, type.info, count - unseen, count, rows);
    std::copy_n(fresh.data, fresh.count * size, rows + (unseen * size));
    return {.data = rows, .count = unseen + fresh.count, .stride = size};
}

void EventKeeper::write_progress(std::vector<std::byte>& bytes) const {
    ByteWriter out(bytes);
    for (const auto& [key, seen] : progress_) {
        out.value(key.first);
        out.value(key.second);
        out.number(seen);
    }
}

void EventKeeper::read_progress(std::span<const std::byte> bytes) {
    progress_.clear();
    for (ByteReader in(bytes); !in.rest().empty();) {
        const auto scene = in.value<std::uint64_t>();
        const auto reader = in.value<std::uint64_t>();
        progress_[{scene, reader}] = in.number();
    }
}

} // namespace karat::scenes
