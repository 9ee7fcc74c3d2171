#pragma once

#include "ecs/field.hpp"

#include <type_traits>

namespace karat::storage {

constexpr bool is_integer(FieldType type) {
    return type >= FieldType::I8 && type <= FieldType::U64;
}

/// Calls `function` with a zero of an integer field's C++ type.
template <typename Function>
void with_integer_type(FieldType type, Function function) {
    with_number_type(type, [&]<typename T>(T zero) {
        if constexpr (std::is_integral_v<T>) {
            function(zero);
        }
    });
}

} // namespace karat::storage
