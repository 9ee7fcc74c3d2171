// A material's fragment shader, from any of its languages, ready for the GPU. Any thread may make
// one.
#pragma once

#include "assets/loader.hpp"
#include "materials/parameter.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace karat {

using SpirvWords = std::vector<std::uint32_t>;

/// The textures that render3d/shaders/surface.glsl binds.
constexpr std::uint32_t surface_texture_count = 9;

struct Define {
    std::string name;
    std::string value;
};

struct Shader {
    /// The full name, for errors.
    std::string file;
    /// A hash of what it was made from, less any files that that includes.
    std::uint64_t key = 0;
    /// It has one of these two.
    SpirvWords spirv;
    std::string wgsl;
    /// How many lines at the start of `wgsl` are those of `file`.
    std::int32_t own_lines = 0;
    /// Whether it is for 3D materials, and not for quads.
    bool is_surface = false;

    std::vector<Parameter> parameters;
    std::uint32_t parameter_size = 0;
    std::uint32_t texture_count = 0;

    /// Returns its slot in the pipeline, which is after the engine's own textures.
    std::uint32_t add_texture(std::string name);
    /// Checks that it fits in the block, and makes the block large enough.
    void add_numbers(Parameter parameter);
    /// A driver can take all of the machine's memory to compile a huge array.
    void require_array_length(std::uint64_t length, std::int32_t line = 0) const;
    [[noreturn]] void fail(std::string message, std::string hint = {}, std::int32_t line = 0,
                           ErrorCode code = ErrorCode::BadFormat) const;
    [[noreturn]] void fail_type(std::string_view parameter, std::int32_t line = 0) const;
};

/// One file of source code.
struct ShaderText {
    std::string path;
    std::string file; ///< The full name, for errors.
    std::string text;
};

/// Checks the text's size, encoding and complexity.
ShaderText shader_text(std::string path, std::string file, std::span<const std::byte> bytes);
/// Reads a file as a part of the asset that is being loaded.
ShaderText read_shader_text(LoadContext& context, const std::string& path);

/// The end of `path` decides the language.
Shader load_shader(LoadContext& context, const std::string& path, std::span<const Define> defines);

Shader shader_from_glsl(LoadContext& context, ShaderText source, std::span<const Define> defines);
Shader shader_from_spirv(SpirvWords words, std::string file);
Shader shader_from_wgsl(const ShaderText& source, std::span<const Define> defines);

/// Splits "NAME=VALUE". Empty unless the name is an identifier and the value is one line.
std::optional<Define> parse_define(std::string_view text);

/// An embedded file as text.
} // namespace karat
