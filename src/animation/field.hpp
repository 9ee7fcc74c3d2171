// Reads, mixes and writes a component's field, whatever its type.
#pragma once

#include "ecs/store.hpp"

#include <karat/values.hpp>

#include <array>
#include <cstdint>
#include <string>

namespace karat {

/// A field's value. A handle is its two halves, each of which a double holds exactly.
using Sample = std::array<double, 4>;

enum class FieldKind : std::uint8_t {
    Numbers,
    Rotation,
    // These never lie between two values.
    Switch,
    Text,
    Handle,
};

/// One number of a field.
struct Lane {
    std::uint32_t offset = 0;
    FieldType scalar = FieldType::F32;
    /// A hash of its component's name, its field's name and its place in that field.
    std::uint64_t key = 0;
};

/// Where a component's values lie for one entity.
struct FieldCell {
    Column* column = nullptr;
    std::uint32_t row = 0;

    /// False if the entity is gone, or lacks the component.
    explicit operator bool() const { return column != nullptr; }
};

inline FieldCell find_cell(const Store& store, Entity entity, const ComponentType& type) {
    const auto [table, row] = store.locate(entity);
    return {table != nullptr ? table->find(type) : nullptr, row};
}

/// Up to four numbers of one component.
struct AnimatedField {
    /// Null if the path names nothing that can be animated.
    const ComponentType* type = nullptr;
    FieldKind kind = FieldKind::Numbers;
    std::uint32_t width = 0;
    std::array<Lane, 4> lanes;

    [[nodiscard]] bool jumps() const { return kind >= FieldKind::Switch; }
    [[nodiscard]] bool overlaps(const AnimatedField& other) const;

    [[nodiscard]] Sample read(FieldCell cell) const;
    /// Rounds and clamps for an integer. It marks a change only if there is one.
    void write(FieldCell cell, const Sample& value, Stamp now) const;
    /// Exactly `from` at 0 and `to` at 1. `t` may lie outside that.
    [[nodiscard]] Sample mix(const Sample& from, const Sample& to, double t) const;
    /// `base` moved by `offset`, which turns it if it is a rotation.
    [[nodiscard]] Sample add(const Sample& base, const Sample& offset) const;
};

Sample to_sample(Quat rotation);
/// With length 1.
Quat to_rotation(const Sample& sample);
Sample handle_sample(std::uint64_t id);

} // namespace karat
