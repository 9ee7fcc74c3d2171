// Whole values of any type, field by field: for calls, events, and strings, lists and maps.
#pragma once

#include "ecs/types.hpp"
#include "net/strategy.hpp"

#include <cstring>

namespace karat::net {

/// Throws unless the game has declared it, and it can be sent.
const ComponentType& find_sendable(const World& world, std::string_view name);
/// Equal for types whose fields have the same names and types, in any order.
std::uint64_t layout_hash(const ComponentType& type);

class ValueCodec {
public:
    ValueCodec(Values& values, const EntityNames& names) : values_(&values), names_(&names) {}

    void write(ByteWriter& out, const ComponentType& type, const std::byte* value) const;
    /// Any bytes give a sound value, or an Error. A number that is not finite becomes 0.
    [[nodiscard]] std::vector<std::byte> read(ByteReader& in, const ComponentType& type) const;

    void write_field(ByteWriter& out, const FieldDef& field, const std::byte* value) const;
    void read_field(ByteReader& in, const FieldDef& field, std::byte* value) const;

private:
    void write_items(ByteWriter& out, FieldType type, Items items) const;
    [[nodiscard]] std::vector<std::byte> read_items(ByteReader& in, FieldType type) const;

    Values* values_;
    const EntityNames* names_;
};

template <typename T>
T load(const std::byte* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <typename T>
void store(std::byte* to, const T& value) {
    std::memcpy(to, &value, sizeof value);
}

} // namespace karat::net
