// Checks what a C caller passes, and turns it into C++ values.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace karat::c {

/// Names an argument or a part of one, as in "points[2].x". It is put into words only for an error.
struct Where {
    const char* name = nullptr; ///< Null for an element.
    const Where* outer = nullptr;
    std::size_t index = 0;

    [[nodiscard]] Where field(const char* field_name) const { return {field_name, this}; }
    [[nodiscard]] Where element(std::size_t number) const { return {nullptr, this, number}; }
    [[noreturn]] void fail(std::string_view problem) const;
};

[[noreturn]] void fail_enum(std::uint64_t value, const char* type, const Where& where);
void check_sequence(const void* data, std::size_t count, std::size_t element_size,
                    const Where& where);
/// Copies as much of `given` over `defaults` as its `struct_size` says that it has.
void overlay_struct(void* defaults, const void* given, const Where& where);

template <typename Number>
Number not_nan(Number value, const Where& where) {
    if (std::isnan(value)) [[unlikely]] {
        where.fail("is NaN");
    }
    return value;
}

template <typename Enum>
Enum enum_in(std::uint64_t value, std::uint64_t count, const char* type, const Where& where) {
    if (value >= count) [[unlikely]] {
        fail_enum(value, type, where);
    }
    return static_cast<Enum>(value);
}

template <typename T>
const T* not_null(const T* pointer, const Where& where) {
    if (pointer == nullptr) [[unlikely]] {
        where.fail("is null");
    }
    return pointer;
}

inline std::string_view required_text(const char* characters, const Where& where) {
    return not_null(characters, where);
}

inline std::string_view optional_text(const char* characters, const Where& /*where*/) {
    return characters != nullptr ? characters : "";
}

/// An extensible struct, with the defaults for any fields that its program does not know.
template <typename Struct>
Struct completed(const Struct* given, Struct defaults, const Where& where) {
    if (given != nullptr) {
        overlay_struct(&defaults, given, where);
    }
    return defaults;
}

template <typename Byte>
std::span<const Byte> view_in(const void* data, std::size_t count, const Where& where) {
    check_sequence(data, count, 1, where);
    return {static_cast<const Byte*>(data), count};
}

template <typename Byte>
std::vector<Byte> copy_in(const void* data, std::size_t count, const Where& where) {
    const std::span bytes = view_in<Byte>(data, count, where);
    return {bytes.begin(), bytes.end()};
}

/// For elements that have the same bytes in C and C++. `convert` only checks them.
template <typename T, typename Element, typename Convert>
std::span<const T> view_in(const Element* data, std::size_t count, const Where& where,
                           Convert convert) {
    check_sequence(data, count, sizeof(Element), where);
    for (std::size_t index = 0; index < count; ++index) {
        convert(data[index], where.element(index));
    }
    return {reinterpret_cast<const T*>(data), count};
}

template <typename T, typename Element, typename Convert>
std::vector<T> copy_in(const Element* data, std::size_t count, const Where& where,
                       Convert convert) {
    check_sequence(data, count, sizeof(Element), where);
    std::vector<T> values;
    values.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        values.push_back(convert(data[index], where.element(index)));
    }
    return values;
}

} // namespace karat::c
