// Finds a WGSL shader's parameters, and adds the engine's code after it, where it moves no line.
// wgpu has no reflection, so this reads the declarations itself and leaves the rest to wgpu.
#include "core/as_text.hpp"
#include "materials/shader.hpp"
#include "materials/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace karat {

namespace embedded {
std::span<const std::byte> prelude_wgsl();
} // namespace embedded

namespace {

std::optional<ParameterType> parameter_type(std::string_view name) {
    using enum ParameterType;
    constexpr auto types =
        std::to_array<std::pair<std::string_view, ParameterType>>({{"f32", Float},
                                                                   {"i32", Int},
                                                                   {"u32", Int},
                                                                   {"vec2f", Vec2},
                                                                   {"vec2<f32>", Vec2},
                                                                   {"vec3f", Vec3},
                                                                   {"vec3<f32>", Vec3},
                                                                   {"vec4f", Vec4},
                                                                   {"vec4<f32>", Vec4},
                                                                   {"mat3x3f", Mat3},
                                                                   {"mat3x3<f32>", Mat3},
                                                                   {"mat4x4f", Mat4},
                                                                   {"mat4x4<f32>", Mat4}});
    for (const auto& [known, type] : types) {
        if (known == name) {
            return type;
        }
    }
    return std::nullopt;
}

class Scanner {
public:
    Scanner(const ShaderText& source, Shader& shader)
        : source_(&source), text_(source.text), tokens_(tokens_of(source)), shader_(&shader) {}

    /// Returns the text with its bindings filled in, and the declarations that follow from it.
    std::string run() {
        bool has_shade = false;
        while (next_ < tokens_.size()) {
            if (take({"struct", "Parameters", "{"})) {
                read_parameters();
            } else if (peek(0) == "var" && peek(2) == ":" && peek(3).starts_with("texture_")) {
                read_texture();
            } else if (take({"fn", "shade"})) {
                has_shade = true;
            } else {
                check_array_length();
                ++next_;
            }
        }
        if (!has_shade) {
            shader_->fail("it does not define `fn shade(pixel: Pixel) -> vec4f`");
        }
        return fmt::format("{}{}\n{}", bound_, text_.substr(copied_), declarations_);
    }

private:
    [[nodiscard]] std::string_view peek(std::size_t ahead) const {
        return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : "";
    }

    bool take(std::initializer_list<std::string_view> wanted) {
        std::size_t ahead = 0;
        const bool found = std::ranges::all_of(
            wanted, [&](std::string_view token) { return peek(ahead++) == token; });
        next_ += found ? wanted.size() : 0;
        return found;
    }

    [[nodiscard]] std::int32_t line() const {
        return line_of(*source_, tokens_[std::min(next_, tokens_.size() - 1)]);
    }

    /// A type's tokens, joined.
    std::string read_type() {
        std::string type;
        for (std::int32_t depth = 0; next_ < tokens_.size(); ++next_) {
            const std::string_view token = peek(0);
            if (token == ";" || token == "}" || token == ":" || (token == "," && depth == 0)) {
                break;
            }
            depth += static_cast<int>(token == "<") - static_cast<int>(token == ">");
            type += token;
        }
        return type;
    }

    /// At the end of `array<TYPE, LENGTH>`.
    void check_array_length() const {
        const std::string_view digits = peek(1);
        std::uint64_t length = 0;
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), length);
        if (peek(0) == "," && peek(2) == ">") {
            shader_->require_array_length(length, line());
        }
    }

    void read_texture() {
        const std::size_t start = peek(0).data() - text_.data();
        const std::int32_t at = line();
        const std::string name(peek(1));
        next_ += 3;
        if (read_type() != "texture_2d<f32>") {
            shader_->fail_type(name, at);
        }
        const std::uint32_t slot = shader_->add_texture(name);
        bound_ += fmt::format("{}@group(1) @binding({}) ", text_.substr(copied_, start - copied_),
                              2 * slot);
        copied_ = start;
        declarations_ +=
            fmt::format("@group(1) @binding({}) var {}_sampler: sampler;\n", (2 * slot) + 1, name);
    }

    void read_parameters() {
        std::uint64_t end = 0;
        while (!take({"}"})) {
            if (peek(1) != ":") {
                shader_->fail("expected a parameter as `name: type,`", {}, line());
            }
            Parameter parameter = read_member();
            const std::uint32_t alignment =
                parameter.rows() > 2 ? parameter_stride : parameter.rows() * 4;
            parameter.place =
                static_cast<std::uint32_t>((end + alignment - 1) / alignment * alignment);
            shader_->add_numbers(parameter);
            end = padded_ ? shader_->parameter_size : parameter.end();
            take({","});
        }
        declarations_ += "@group(2) @binding(0) var<uniform> parameters: Parameters;\n";
    }

    Parameter read_member() {
        const std::int32_t at = line();
        Parameter parameter{{std::string(peek(0))}};
        next_ += 2;
        std::string type = read_type();
        constexpr std::string_view array = "array<";
        const std::size_t comma = type.rfind(',');
        const bool is_array = type.starts_with(array) && comma != std::string::npos;
        if (is_array) {
            parameter.count = 0;
            std::from_chars(&type[comma + 1], type.data() + type.size(), parameter.count);
            type = type.substr(array.size(), comma - array.size());
        }
        const std::optional<ParameterType> known = parameter_type(type);
        parameter.type = known.value_or(ParameterType::Float);
        // WGSL allows no array of anything smaller than a vec3 in a uniform.
        if (!known || (is_array && (parameter.count <= 0 || parameter.rows() < 3))) {
            shader_->fail_type(parameter.name, at);
        }
        padded_ = is_array || parameter.columns() > 1;
        return parameter;
    }

    const ShaderText* source_;
    std::string_view text_;
    std::vector<std::string_view> tokens_;
    Shader* shader_;
    std::size_t next_ = 0;
    /// Whether the latest member takes up all of its last vector.
    bool padded_ = false;
    /// The text up to `copied_`, with bindings.
    std::string bound_;
    std::size_t copied_ = 0;
    std::string declarations_;
};

} // namespace

Shader shader_from_wgsl(const ShaderText& source, std::span<const Define> defines) {
    Shader shader{.file = source.file};
    shader.own_lines = static_cast<std::int32_t>(std::ranges::count(source.text, '\n')) + 1;
    shader.wgsl = Scanner(source, shader).run();
    for (const auto& [name, value] : defines) {
        shader.wgsl += fmt::format("const {} = {};\n", name, value);
    }
    shader.wgsl += as_text(embedded::prelude_wgsl());
    return shader;
}

} // namespace karat
