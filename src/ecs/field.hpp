#pragma once

#include <karat/component.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace karat {

/// A field type as a row of equal scalars.
struct FieldShape {
    std::string_view name;
    FieldType scalar;
    std::uint32_t scalar_size; ///< Bytes; also the alignment.
    std::uint32_t scalar_count;

    [[nodiscard]] std::uint32_t size() const { return scalar_size * scalar_count; }
};

const FieldShape& field_shape(FieldType type);

/// Such as "x" and "y". None for a type that is one scalar.
std::span<const std::string_view> part_names(FieldType type);

/// Whether the field is a handle into the world's values.
inline bool holds_value(FieldType type) {
    return type == FieldType::String || type == FieldType::List || type == FieldType::Map;
}

/// Calls `function` with a zero of the field's C++ type. A bool is a byte, which may hold anything.
template <typename Function>
auto with_number_type(FieldType type, Function function) {
    switch (type) {
    case FieldType::I8:
        return function(std::int8_t{});
    case FieldType::I16:
        return function(std::int16_t{});
    case FieldType::I32:
        return function(std::int32_t{});
    case FieldType::I64:
        return function(std::int64_t{});
    case FieldType::U16:
        return function(std::uint16_t{});
    case FieldType::U32:
        return function(std::uint32_t{});
    case FieldType::U64:
        return function(std::uint64_t{});
    case FieldType::F32:
        return function(float{});
    case FieldType::F64:
        return function(double{});
    default:
        return function(std::uint8_t{});
    }
}

void require_map_key(FieldType type);

/// Gives equal values equal bytes: one pattern for NaN, whose sign differs between processors, and
/// one for true.
void canonicalize(FieldType type, std::byte* packed, std::size_t count);

} // namespace karat
