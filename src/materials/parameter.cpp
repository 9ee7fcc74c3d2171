#include "materials/parameter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <ranges>

namespace karat {

namespace {

using Form = ParameterValue::Form;

struct TypeTraits {
    std::string_view name;
    std::uint32_t rows;
    std::uint32_t columns;
};

TypeTraits traits_of(ParameterType type) {
    constexpr auto traits = std::to_array<TypeTraits>({{"a float", 1, 1},
                                                       {"a vec2", 2, 1},
                                                       {"a vec3", 3, 1},
                                                       {"a vec4", 4, 1},
                                                       {"a mat3", 3, 3},
                                                       {"a mat4", 4, 4},
                                                       {"an int or a bool", 1, 1},
                                                       {"a texture", 0, 0}});
    return traits[static_cast<std::size_t>(type)];
}

bool suits(const Parameter& parameter, const ParameterValue& value) {
    switch (value.form) {
    case Form::Numbers:
        return parameter.type < ParameterType::Int &&
               value.numbers.size() == std::size_t{parameter.rows()} * parameter.columns();
    case Form::Whole:
        return parameter.type == ParameterType::Int;
    case Form::Color:
        return parameter.rows() >= 3 && parameter.columns() == 1;
    case Form::Texture:
        break;
    }
    return parameter.type == ParameterType::Texture;
}

std::string describe(const ParameterValue& value) {
    switch (value.form) {
    case Form::Numbers:
        return value.numbers.size() == 1 ? "a float"
                                         : fmt::format("{} floats", value.numbers.size());
    case Form::Whole:
        return "an int or a bool";
    case Form::Color:
        return "a colour";
    case Form::Texture:
        break;
    }
    return "a texture";
}

} // namespace

std::uint32_t Parameter::rows() const {
    return traits_of(type).rows;
}

std::uint32_t Parameter::columns() const {
    return traits_of(type).columns * static_cast<std::uint32_t>(count);
}

std::uint64_t Parameter::end() const {
    return place + (std::uint64_t{columns() - 1} * parameter_stride) + (rows() * sizeof(float));
}

void ParameterValue::set_color(Color color) {
    form = Form::Color;
    numbers.clear();
    for (const std::uint8_t channel : {color.r, color.g, color.b, color.a}) {
        numbers.push_back(static_cast<float>(channel) / 255);
    }
}

const Parameter* find_parameter(std::span<const Parameter> parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found != parameters.end() ? &*found : nullptr;
}

std::string list_parameters(std::span<const Parameter> parameters) {
    if (parameters.empty()) {
        return "the shader declares no parameters";
    }
    return fmt::format("use one of: {}",
                       fmt::join(std::views::transform(parameters, &Parameter::name), ", "));
}

std::optional<std::string> mismatch(const Parameter& parameter, const ParameterValue& value) {
    if (suits(parameter, value)) {
        return std::nullopt;
    }
    std::string type(traits_of(parameter.type).name);
    if (parameter.count > 1) {
        type += fmt::format("[{}] of {} floats", parameter.count,
                            parameter.rows() * parameter.columns());
    }
    return fmt::format("is {}, and was given {}", type, describe(value));
}

void write_parameter(Shading& shading, const Parameter& parameter, const ParameterValue& value) {
    if (value.form == Form::Texture) {
        shading.textures[parameter.place] = value.texture;
    } else if (value.form == Form::Whole) {
        std::memcpy(&shading.parameters[parameter.place], &value.whole, sizeof value.whole);
    } else {
        for (std::size_t column = 0; column < parameter.columns(); ++column) {
            std::memcpy(&shading.parameters[parameter.place + (column * parameter_stride)],
                        &value.numbers[column * parameter.rows()],
                        parameter.rows() * sizeof(float));
        }
    }
}

std::vector<float> read_parameter(const Shading& shading, const Parameter& parameter) {
    if (parameter.type == ParameterType::Int) {
        std::int32_t whole = 0;
        std::memcpy(&whole, &shading.parameters[parameter.place], sizeof whole);
        return {static_cast<float>(whole)};
    }
    std::vector<float> numbers(std::size_t{parameter.rows()} * parameter.columns());
    for (std::size_t column = 0; column < parameter.columns(); ++column) {
        std::memcpy(&numbers[column * parameter.rows()],
                    &shading.parameters[parameter.place + (column * parameter_stride)],
                    parameter.rows() * sizeof(float));
    }
    return numbers;
}

} // namespace karat
