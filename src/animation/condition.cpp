#include "animation/condition.hpp"

#include "animation/machine.hpp"

#include <array>

namespace karat {

namespace {

/// In the order of Comparison, where each comes before any that it starts with.
constexpr std::array<std::string_view, 6> comparison_signs{"==", "!=", "<=", ">=", "<", ">"};
constexpr std::string_view not_in_names = " \t=!<>";
constexpr std::string_view negation = "not ";

std::string_view without_indent(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

[[noreturn]] void refuse_condition(std::string_view text) {
    fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not a condition", text),
         "compare a number, as in 'speed > 10', or name a flag or trigger, as in 'not grounded'");
}

float parse_operand(std::string_view digits, std::string_view condition) {
    try {
        return Document::from_json(digits, {}).root().real();
    } catch (const Error&) {
        refuse_condition(condition);
    }
}

} // namespace

bool Condition::holds(float value) const {
    switch (comparison) {
    case Comparison::Equal:
        return value == operand;
    case Comparison::NotEqual:
        return value != operand;
    case Comparison::AtMost:
        return value <= operand;
    case Comparison::AtLeast:
        return value >= operand;
    case Comparison::Less:
        return value < operand;
    case Comparison::Greater:
        return value > operand;
    }
    return false;
}

Condition parse_condition(std::string_view text, const Machine& machine) {
    std::string_view rest = without_indent(text);
    const bool negated = rest.starts_with(negation);
    rest = without_indent(rest.substr(negated ? negation.size() : 0));
    const std::string_view name = rest.substr(0, rest.find_first_of(not_in_names));
    rest = without_indent(rest.substr(name.size()));
    if (name.empty()) {
        refuse_condition(text);
    }

    const std::uint32_t parameter = machine.parameter_index(name);
    const bool is_number = machine.parameters[parameter].type == MachineParameterType::Number;
    if (!is_number && rest.empty()) {
        return {parameter, negated ? Comparison::Equal : Comparison::NotEqual, 0};
    }
    for (std::size_t sign = 0; is_number && !negated && sign < comparison_signs.size(); ++sign) {
        if (rest.starts_with(comparison_signs[sign])) {
            return {parameter, static_cast<Comparison>(sign),
                    parse_operand(rest.substr(comparison_signs[sign].size()), text)};
        }
    }
    refuse_condition(text);
}

bool is_parameter_name(std::string_view name) {
    return !name.empty() && name.find_first_of(not_in_names) == std::string_view::npos;
}

} // namespace karat
