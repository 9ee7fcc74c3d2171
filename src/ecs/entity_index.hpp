// Hands out entity ids, and knows where each entity's row is.
#pragma once

#include "core/handle_pool.hpp"

#include <karat/entity.hpp>

#include <cstdint>
#include <vector>

namespace karat {

struct EntitySlot {
    /// Values of `table` for a slot with no row.
    static constexpr std::uint32_t vacant = UINT32_MAX;
    static constexpr std::uint32_t reserved = UINT32_MAX - 1;

    std::uint32_t generation = 1;
    std::uint32_t table = reserved;
    std::uint32_t row = 0;
};

struct EntityIndex {
    static constexpr std::uint32_t max_entities = 1U << 26U;

    std::vector<EntitySlot> slots;
    /// Vacant slots; the last is reused first.
    std::vector<std::uint32_t> vacancies;
    /// Slots past `slots.size()` and below this are reserved.
    std::uint32_t next_index = 0;

    /// Throws unless this many more entities fit.
    void require_room(std::size_t count) const;

    /// An id with no row yet. It does not move `slots`, so other threads may be reading them.
    Entity reserve() {
        if (vacancies.empty()) {
            require_room(1);
            return {make_handle(next_index++, 1)};
        }
        const std::uint32_t index = vacancies.back();
        vacancies.pop_back();
        slots[index].table = EntitySlot::reserved;
        return {make_handle(index, slots[index].generation)};
    }

    void place(Entity entity, std::uint32_t table, std::uint32_t row) {
        const std::uint32_t index = handle_index(entity.id);
        if (index >= slots.size()) {
            slots.resize(next_index);
        }
        slots[index].table = table;
        slots[index].row = row;
    }

    void release(Entity entity) {
        EntitySlot& slot = slots[handle_index(entity.id)];
        slot = {next_generation(slot.generation), EntitySlot::vacant, 0};
        vacancies.push_back(handle_index(entity.id));
    }

    /// Null unless the entity has a row.
    [[nodiscard]] const EntitySlot* find(Entity entity) const {
        const EntitySlot* slot = slot_of(entity);
        return slot != nullptr && slot->table < EntitySlot::reserved ? slot : nullptr;
    }

    /// Whether the entity has a row or is waiting for one.
    [[nodiscard]] bool alive(Entity entity) const {
        if (handle_index(entity.id) >= slots.size()) {
            return handle_generation(entity.id) == 1 && handle_index(entity.id) < next_index;
        }
        const EntitySlot* slot = slot_of(entity);
        return slot != nullptr && slot->table != EntitySlot::vacant;
    }

private:
    [[nodiscard]] const EntitySlot* slot_of(Entity entity) const {
        const std::uint32_t index = handle_index(entity.id);
        if (index >= slots.size() || slots[index].generation != handle_generation(entity.id)) {
            return nullptr;
        }
        return &slots[index];
    }
};

} // namespace karat
