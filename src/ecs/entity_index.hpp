// Hands out entity ids, and knows where each entity's row is.
#pragma once

#include "core/handle_pool.hpp"

#include <karat/entity.hpp>

#include <atomic>
#include <cstdint>
#include <span>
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

class EntityIndex {
public:
    static constexpr std::uint32_t max_entities = 1U << 26U;

    std::vector<EntitySlot> slots;
    /// Vacant slots; the last is reused first.
    std::vector<std::uint32_t> vacancies;

    /// Throws unless this many more entities fit.
    void require_room(std::size_t count) const;

    /// An id with no row yet. It does not move `slots`, so other threads may be reading them.
    Entity reserve() {
        if (vacancies.empty()) {
            require_room(1);
            return {make_handle(extend(1), 1)};
        }
        const std::uint32_t index = vacancies.back();
        vacancies.pop_back();
        return reuse(index);
    }
    /// The ids that as many single calls would give.
    [[nodiscard]] std::vector<Entity> reserve(std::size_t count);

    /// The ids that `reserve` would give now.
    [[nodiscard]] std::vector<Entity> upcoming(std::size_t count) const;

    /// Gives each reserved entity a slot. Nothing may be reading them.
    void add_reserved_slots() {
        if (slots.size() < end()) {
            slots.resize(end());
        }
    }
    void place(Entity entity, std::uint32_t table, std::uint32_t row) {
        EntitySlot& slot = slots[handle_index(entity.id)];
        slot.table = table;
        slot.row = row;
    }

    void release(Entity entity) { vacancies.push_back(vacate(entity)); }
    /// Last first, so that they are reused in the same order.
    void release(std::span<const Entity> entities);
    /// To be called after `slots` has been replaced.
    void forget_reservations() { end_ = static_cast<std::uint32_t>(slots.size()); }

    /// Null unless the entity has a row.
    [[nodiscard]] const EntitySlot* find(Entity entity) const {
        const EntitySlot* slot = slot_of(entity);
        return slot != nullptr && slot->table < EntitySlot::reserved ? slot : nullptr;
    }

    /// Whether the entity has a row or is waiting for one.
    [[nodiscard]] bool alive(Entity entity) const {
        if (handle_index(entity.id) >= slots.size()) {
            return handle_generation(entity.id) == 1 && handle_index(entity.id) < end();
        }
        const EntitySlot* slot = slot_of(entity);
        return slot != nullptr && slot->table != EntitySlot::vacant;
    }

private:
    [[nodiscard]] std::uint32_t end() const { return end_.load(std::memory_order_relaxed); }
    /// Reserves new indices, and returns the first.
    std::uint32_t extend(std::uint32_t count) {
        const std::uint32_t first = end();
        end_.store(first + count, std::memory_order_relaxed);
        return first;
    }
    Entity reuse(std::uint32_t index) {
        slots[index].table = EntitySlot::reserved;
        return {make_handle(index, slots[index].generation)};
    }
    std::uint32_t vacate(Entity entity) {
        const std::uint32_t index = handle_index(entity.id);
        slots[index] = {next_generation(handle_generation(entity.id)), EntitySlot::vacant, 0};
        return index;
    }
    [[nodiscard]] const EntitySlot* slot_of(Entity entity) const {
        const std::uint32_t index = handle_index(entity.id);
        if (index >= slots.size() || slots[index].generation != handle_generation(entity.id)) {
            return nullptr;
        }
        return &slots[index];
    }

    /// Indices from `slots.size()` up to this are reserved. One parallel system may be spawning
    /// while others ask what is alive.
    std::atomic<std::uint32_t> end_{0};
};

} // namespace karat
