// What a transition asks of one parameter.
#pragma once

#include <cstdint>
#include <string_view>

namespace karat {

struct Machine;

enum class Comparison : std::uint8_t { Equal, NotEqual, AtMost, AtLeast, Less, Greater };

struct Condition {
    /// An index of the machine's parameters.
    std::uint32_t parameter = 0;
    Comparison comparison = Comparison::NotEqual;
    float operand = 0;

    [[nodiscard]] bool holds(float value) const;
};

/// Reads "speed > 10", "grounded" or "not grounded".
Condition parse_condition(std::string_view text, const Machine& machine);

/// Whether a condition could name a parameter of this name.
bool is_parameter_name(std::string_view name);

} // namespace karat
