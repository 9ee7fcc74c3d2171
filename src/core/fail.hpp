// Short ways to raise the errors that every module needs.
#pragma once

#include <karat/error.hpp>
#include <karat/geometry.hpp>

#include <fmt/format.h>

#include <cmath>
#include <source_location>
#include <string>
#include <string_view>
#include <type_traits>

namespace karat {

[[noreturn]] void fail(ErrorCode code, std::string message, std::string hint = {},
                       std::source_location origin = std::source_location::current());

inline bool is_finite(double value) {
    return std::isfinite(value);
}
inline bool is_finite(Vec2 value) {
    return std::isfinite(value.x) && std::isfinite(value.y);
}
inline bool is_finite(Vec3 value) {
    return std::isfinite(value.x) && std::isfinite(value.y) && std::isfinite(value.z);
}
inline bool is_finite(Rect value) {
    return is_finite(Vec2{value.x, value.y}) && is_finite(Vec2{value.width, value.height});
}

/// `what` names the value for the message, as in "the circle's radius".
template <typename Value>
void require_finite(Value value, std::string_view what,
                    std::source_location origin = std::source_location::current()) {
    if (!is_finite(value)) [[unlikely]] {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is NaN or infinite", what), {}, origin);
    }
}

/// NaN is between nothing.
template <typename Number>
void require_between(Number value, std::type_identity_t<Number> least,
                     std::type_identity_t<Number> most, std::string_view what,
                     std::source_location origin = std::source_location::current()) {
    if (!(value >= least && value <= most)) [[unlikely]] {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} is {}, but it must be from {} to {}", what, value, least, most), {},
             origin);
    }
}

/// For enums that count from zero up to `last`. Other languages can pass any number.
template <typename Enum>
void require_enum(Enum value, Enum last, std::string_view what,
                  std::source_location origin = std::source_location::current()) {
    const auto number = static_cast<unsigned long long>(value);
    if (number > static_cast<unsigned long long>(last)) [[unlikely]] {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is not a valid {}", number, what), {},
             origin);
    }
}

} // namespace karat
