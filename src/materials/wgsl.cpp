// Finds a WGSL shader's parameters, and adds the engine's code after it, where it moves no line.
// wgpu has no reflection, so this reads the declarations itself and leaves the rest to wgpu.
#include "materials/shader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace karat {

namespace embedded {
std::span<const std::byte> prelude_wgsl();
} // namespace embedded

namespace {

/// The length of the comment at the start of `text`, or 0. Block comments nest.
std::size_t comment_length(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find('\n'), text.size());
    }
    std::size_t length = 0;
    for (std::int32_t depth = 0; length < text.size() && (depth > 0 || length == 0);) {
        const std::string_view pair = text.substr(length, 2);
        if (pair == "/*" || (pair == "*/" && depth > 0)) {
            depth += pair == "/*" ? 1 : -1;
            length += 2;
        } else if (depth == 0) {
            break;
        } else {
            ++length;
        }
    }
    return length;
}

bool is_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
}

/// Words and single signs, as views of `text`.
std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        std::size_t length = comment_length(text);
        if (length == 0) {
            length =
                std::max<std::size_t>(std::ranges::find_if_not(text, is_word) - text.begin(), 1);
            if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
                tokens.push_back(text.substr(0, length));
            }
        }
        text.remove_prefix(length);
    }
    return tokens;
}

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
    const auto* found = std::ranges::find(types, name, [](const auto& type) { return type.first; });
    return found != types.end() ? std::optional(found->second) : std::nullopt;
}

class Scanner {
public:
    Scanner(std::string_view text, Shader& shader)
        : text_(text), tokens_(tokens_of(text)), shader_(&shader) {}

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

    [[nodiscard]] std::size_t offset() const {
        return next_ < tokens_.size() ? tokens_[next_].data() - text_.data() : text_.size();
    }

    [[nodiscard]] std::int32_t line() const {
        return static_cast<std::int32_t>(std::ranges::count(text_.substr(0, offset()), '\n')) + 1;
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

    void read_texture() {
        const std::size_t start = offset();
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
    shader.wgsl = Scanner(source.text, shader).run();
    for (const auto& [name, value] : defines) {
        shader.wgsl += fmt::format("const {} = {};\n", name, value);
    }
    shader.wgsl += as_text(embedded::prelude_wgsl());
    return shader;
}

} // namespace karat
