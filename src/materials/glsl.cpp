// Compiles a material's GLSL after the engine's own, and traces errors back to its files.
#include "core/as_text.hpp"
#include "core/hash.hpp"
#include "materials/precompiled.hpp"
#include "materials/shader.hpp"
#include "materials/tokens.hpp"
#include "materials/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace karat {

namespace embedded {
std::span<const std::byte> paint_glsl();
std::span<const std::byte> prelude_glsl();
std::span<const std::byte> color_glsl();
std::span<const std::byte> view_glsl();
std::span<const std::byte> lighting_glsl();
std::span<const std::byte> surface_glsl();
} // namespace embedded

namespace {

constexpr std::size_t max_files = 32;
constexpr std::string_view engine_name = "karat";
/// The compiler knows each file by this and its index, since a path could be anything.
constexpr std::string_view file_prefix = "file";

template <typename Number>
Number take_number(std::string_view& text) {
    Number number = 0;
    const char* first = std::to_address(text.begin());
    text.remove_prefix(std::from_chars(first, first + text.size(), number).ptr - first);
    return number;
}

/// The engine has given the version already. The line stays, so that the others keep their numbers.
void blank_version(std::string& text) {
    const std::size_t start = text.starts_with("#version") ? 0 : text.find("\n#version");
    if (start != std::string::npos) {
        text.replace(text.find('#', start), 2, "//");
    }
}

/// A shader's files. Each is included once, so they need no guards and can form no circle.
class Sources {
public:
    Sources(LoadContext& context, ShaderText main) : context_(&context) {
        files_.push_back(std::move(main));
    }

    toolchain::Included include(std::string_view reference, std::string_view holder) {
        try {
            // A #line can rename a file, and then its includes start at the first file.
            const ShaderText* source = take_file(holder);
            return holder == engine_name
                       ? give(0)
                       : include_from(source != nullptr ? *source : files_[0], reference);
        } catch (const Error& error) {
            const ErrorInfo& info = error.info();
            return {"", info.file == context_->file() ? info.message : error.what()};
        }
    }

    /// Throws one of the compiler's messages as an error in the file that it is about.
    [[noreturn]] void fail(std::string_view message, std::string hint = {}) const {
        ErrorInfo info{.code = ErrorCode::BadFormat, .hint = std::move(hint)};
        if (const ShaderText* source = take_file(message);
            source != nullptr && message.starts_with(':')) {
            info.file = source->file;
            message.remove_prefix(1);
            info.line = take_number<std::int32_t>(message);
        } else {
            info.file = files_.front().file;
        }
        for (const std::string_view label : {": error: ", ": warning: ", "'' : "}) {
            if (const std::size_t found = message.find(label); found != std::string_view::npos) {
                message.remove_prefix(found + label.size());
            }
        }
        info.message = message.substr(std::min(message.find_first_not_of(' '), message.size()));
        throw Error(std::move(info));
    }

private:
    /// Removes a file's name from the start of `text`. Null if it is not one of these.
    const ShaderText* take_file(std::string_view& text) const {
        if (!text.starts_with(file_prefix)) {
            return nullptr;
        }
        text.remove_prefix(file_prefix.size());
        const auto index = take_number<std::size_t>(text);
        return index < files_.size() ? &files_[index] : nullptr;
    }

    toolchain::Included give(std::size_t index) {
        std::string text = std::exchange(files_[index].text, {});
        blank_version(text);
        return {fmt::format("{}{}", file_prefix, index), std::move(text) + "\n"};
    }

    toolchain::Included include_from(const ShaderText& holder, std::string_view reference) {
        const std::string path = resolve_reference(context_->files, holder.path, reference);
        const auto index = static_cast<std::size_t>(
            std::ranges::find(files_, path, &ShaderText::path) - files_.begin());
        if (index == max_files) {
            return {"", fmt::format("a shader may be made of {} files at most", max_files)};
        }
        if (index == files_.size()) {
            files_.push_back(read_shader_text(*context_, path));
        }
        return give(index);
    }

    LoadContext* context_;
    std::vector<ShaderText> files_;
};

bool defines_surface(const ShaderText& source) {
    constexpr auto signature = std::to_array<std::string_view>({"void", "surface", "("});
    const std::vector<std::string_view> tokens = tokens_of(source);
    return !std::ranges::search(tokens, signature).empty();
}

std::string engine_code(const ShaderText& source) {
    using namespace embedded;
    if (defines_surface(source)) {
        return fmt::format("#define KARAT_CUSTOM\n{}{}{}{}", as_text(color_glsl()),
                           as_text(view_glsl()), as_text(lighting_glsl()), as_text(surface_glsl()));
    }
    return fmt::format("{}{}", as_text(paint_glsl()), as_text(prelude_glsl()));
}

std::string whole_shader(const ShaderText& source, std::span<const Define> defines) {
    std::string text = "#version 450\n" + engine_code(source);
    for (const auto& [name, value] : defines) {
        // Left undefined, so that #if and #ifdef agree.
        if (value != "false") {
            text += fmt::format("#define {} {}\n", name, value == "true" ? "1" : value);
        }
    }
    return text + "#include \"the material's own code\"\n";
}

/// The first line that has `part`, or else nothing.
std::string_view line_with(std::string_view text, std::string_view part) {
    const std::size_t found = text.find(part);
    if (found == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(text.rfind('\n', found) + 1);
    return text.substr(0, text.find('\n'));
}

} // namespace

Shader shader_from_glsl(LoadContext& context, ShaderText source, std::span<const Define> defines) {
    const Shader named{.file = source.file};
    const std::string whole = whole_shader(source, defines);
    const std::uint64_t key = hash_text(fmt::format("{}{}\n{}", whole, source.path, source.text));
    if (std::optional<Shader> found = find_precompiled(context, key, named.file)) {
        return std::move(*found);
    }
    Sources sources(context, std::move(source));
    auto [spirv, messages] = toolchain::compile_glsl(
        std::string(engine_name), whole, [&](std::string_view reference, std::string_view holder) {
            return sources.include(reference, holder);
        });

    if (messages.find("No function definition (body) found") != std::string::npos &&
        messages.find("shade(") != std::string::npos) {
        named.fail("it does not define `vec4 shade(Pixel pixel)`");
    }
    if (messages.find("No function definition (body) found") != std::string::npos &&
        messages.find("surface(") != std::string::npos) {
        named.fail("it does not define `void surface(inout Surface surface)`");
    }
    if (spirv.empty()) {
        // Later errors mostly follow from the first.
        const std::string_view first = line_with(messages, "error: ");
        const bool has_main = first.find("'main'") != std::string_view::npos;
        sources.fail(first.empty() ? messages : first,
                     has_main ? "define `vec4 shade(Pixel pixel)`, which the engine's main calls"
                              : "");
    }
    if (const std::string_view lost = line_with(messages, "Ignoring initializer"); !lost.empty()) {
        sources.fail(lost, "give a parameter its value in the material, not in the shader");
    }
    Shader shader = shader_from_spirv(std::move(spirv), named.file);
    shader.key = key;
    return shader;
}

} // namespace karat
