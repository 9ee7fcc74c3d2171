#include "ecs/commands.hpp"

namespace karat {

void Structure::apply(const Change& change) const {
    const auto exists = [&](Entity entity) { return store.locate(entity).table != nullptr; };
    const auto& [operation, entity, other, values] = change;
    if (operation != Operation::Spawn && operation != Operation::Clone && !exists(entity)) {
        return;
    }
    switch (operation) {
    case Operation::Spawn:
        store.spawn(entity, values);
        break;
    case Operation::Clone:
        if (exists(other)) {
            hierarchy.clone(other, entity);
        } else {
            store.spawn(entity, {});
            store.destroy(entity);
        }
        break;
    case Operation::Despawn:
        hierarchy.despawn(entity);
        break;
    case Operation::Add:
        store.add(entity, *values[0].type, values[0].bytes);
        break;
    case Operation::Remove:
        store.remove(entity, *values[0].type);
        break;
    case Operation::SetParent:
        if (other && !exists(other)) {
            // Had it been attached in time, it would have gone with its parent.
            hierarchy.despawn(entity);
        } else if (!hierarchy.is_within(other, entity)) {
            hierarchy.set_parent(entity, other);
        }
        break;
    case Operation::SkipInterpolation:
        interpolation.skip(entity);
        break;
    }
}

void CommandQueue::push(const Change& change, std::size_t index) {
    for (const ValueSource& value : change.values) {
        const std::size_t size = value.type->info.size;
        const std::byte* first = value.bytes + (value.one_each ? index * size : 0);
        bytes_.insert(bytes_.end(), first, first + size);
        values_.push_back({value.type});
    }
    commands_.push_back({change.operation, change.entity, change.other, change.values.size()});
}

void CommandQueue::flush(const Structure& structure) {
    const std::byte* next_bytes = bytes_.data();
    for (ValueSource& value : values_) {
        value.bytes = next_bytes;
        next_bytes += value.type->info.size;
    }
    const ValueSource* next_value = values_.data();
    try {
        for (const Command& command : commands_) {
            const std::span values(next_value, command.value_count);
            structure.apply({command.operation, command.entity, command.other, values});
            next_value += command.value_count;
        }
    } catch (...) {
        // The rest is dropped, so that nothing is applied twice.
        clear();
        throw;
    }
    clear();
}

void CommandQueue::clear() {
    commands_.clear();
    values_.clear();
    bytes_.clear();
}

} // namespace karat
