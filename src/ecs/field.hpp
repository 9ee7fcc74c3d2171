#pragma once

#include <karat/component.hpp>

#include <cstddef>
#include <cstdint>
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

/// Whether the field is a handle into the world's values.
inline bool holds_value(FieldType type) {
    return type == FieldType::String || type == FieldType::List || type == FieldType::Map;
}

void require_map_key(FieldType type);

/// Gives equal values equal bytes: one pattern for NaN, whose sign differs between processors, and
/// one for true.
void canonicalize(FieldType type, std::byte* packed, std::size_t count);

} // namespace karat
