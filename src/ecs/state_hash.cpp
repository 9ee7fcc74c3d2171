// The world's hash. Values are hashed a field at a time, by name, so that padding and the order of
// declaration cannot matter. Strings, lists, maps and assets are handles made from their contents.
#include "core/hash.hpp"
#include "ecs/field.hpp"
#include "ecs/world_impl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace karat {

namespace {

static_assert(std::endian::native == std::endian::little, "hashes are of little-endian bytes");

template <std::size_t Size>
void gather_values(std::byte* packed, const std::byte* first, std::size_t stride,
                   std::size_t count) {
    for (std::size_t row = 0; row < count; ++row) {
        std::memcpy(packed + (row * Size), first + (row * stride), Size);
    }
}

/// A loop for each size that a field can have, since a copy of a known size needs no call.
auto gatherer_for(std::size_t size) {
    switch (size) {
    case 1:
        return gather_values<1>;
    case 2:
        return gather_values<2>;
    case 4:
        return gather_values<4>;
    case 8:
        return gather_values<8>;
    case sizeof(Vec3):
        return gather_values<sizeof(Vec3)>;
    default:
        return gather_values<sizeof(Rect)>;
    }
}

class Hasher {
public:
    void bytes(std::span<const std::byte> data) { state_ = hash_bytes(data, state_); }
    void number(std::uint64_t value) { bytes(detail::bytes_of(value)); }

    /// One member of each of `count` structs that lie `stride` bytes apart.
    void member(FieldType type, const std::byte* first, std::size_t stride, std::size_t count) {
        constexpr std::size_t block = 512;
        std::array<std::byte, block * sizeof(Rect)> packed;
        const std::size_t size = field_size(type);
        const auto gather = gatherer_for(size);
        for (std::size_t start = 0; start < count; start += block) {
            const std::size_t rows = std::min(block, count - start);
            gather(packed.data(), first + (start * stride), stride, rows);
            canonicalize(type, packed.data(), rows);
            bytes({packed.data(), rows * size});
        }
    }

    void values(const ComponentType& type, const std::byte* first, std::size_t count) {
        number(count);
        for (const std::uint32_t index : type.hash_order) {
            const FieldDef& field = type.info.def.fields[index];
            number(hash_text(field.name));
            member(field.type, first + type.info.offsets[index], type.info.size, count);
        }
    }

    [[nodiscard]] std::uint64_t result() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

std::uint64_t hash_entities(const Store& store) {
    Hasher hasher;
    for (const Table* table : store.sorted_tables()) {
        if (table->size() > 0) {
            hasher.number(table->key());
            hasher.bytes(std::as_bytes(std::span(table->entities(), table->size())));
        }
    }
    // The ids that will be handed out next.
    const EntityIndex& entities = store.entities;
    hasher.bytes(std::as_bytes(std::span(entities.vacancies)));
    if (!entities.slots.empty()) {
        hasher.member(FieldType::U32, detail::bytes_of(entities.slots[0].generation).data(),
                      sizeof(EntitySlot), entities.slots.size());
    }
    return hasher.result();
}

/// A type of which the world holds nothing gives no piece, so declaring it changes no hash.
template <typename Visit>
void visit_type(const World::Impl& world, const ComponentType& type, Visit& visit) {
    Hasher columns;
    bool in_use = false;
    for (const Table* table : world.store.sorted_tables()) {
        const Column* column = table->size() > 0 && !type.derived ? table->find(type) : nullptr;
        if (column != nullptr) {
            columns.values(type, column->at(0), table->size());
            in_use = true;
        }
    }
    if (in_use) {
        visit("component ", type.name(), columns.result());
    }

    const Singletons& singleton = world.singletons[type.index];
    if (singleton.has_resource) {
        Hasher resource;
        resource.values(type, singleton.resource.data(), 1);
        visit("resource ", type.name(), resource.result());
    }
    const ColumnView pending = singleton.events.from(singleton.events.ticks().previous);
    if (pending.count > 0) {
        Hasher events;
        events.number(singleton.events.from(singleton.events.ticks().current).count);
        events.values(type, pending.data, pending.count);
        visit("events ", type.name(), events.result());
    }
}

/// Calls `visit(kind, name, hash)` for each piece of the simulation state.
template <typename Visit>
void visit_state(const World::Impl& world, Visit visit) {
    world.require_not_parallel("hash the world");
    visit("", "tick", world.tick);
    visit("", "random", hash_bytes(detail::bytes_of(world.random)));
    visit("", "entities", hash_entities(world.store));
    for (const auto& type : world.store.types.all()) {
        if (!type->info.def.presentation) {
            visit_type(world, *type, visit);
        }
    }
    for (const StatePart& part : world.parts) {
        if (const std::uint64_t hash = part.hash(); hash != 0) {
            visit("part ", part.name, hash);
        }
    }
}

} // namespace

std::uint64_t World::hash() const {
    // A sum, so that the order of the pieces does not matter.
    std::uint64_t sum = 0;
    visit_state(*impl_, [&](std::string_view kind, std::string_view name, std::uint64_t piece) {
        sum += hash_bytes(detail::bytes_of(piece), hash_text(kind) + hash_text(name));
    });
    return sum;
}

std::vector<StateHash> World::state_hashes() const {
    std::vector<StateHash> pieces;
    visit_state(*impl_, [&](std::string_view kind, std::string_view name, std::uint64_t piece) {
        pieces.push_back({fmt::format("{}{}", kind, name), piece});
    });
    std::ranges::sort(pieces, {}, &StateHash::name);
    return pieces;
}

} // namespace karat
