// What translated shaders call their resources, since GLSL ES 3.00 has no bindings.
#pragma once

#include <string_view>

namespace karat::glsl {

/// The first line of every translation.
constexpr std::string_view version_line = "#version 300 es\n";

// A uniform block is one of these, then its set. The stages may declare a block differently, so
// they cannot share its name.
constexpr std::string_view vertex_block_prefix = "karat_vertex_block";
constexpr std::string_view fragment_block_prefix = "karat_fragment_block";

/// A `sampler2D` is this, the texture's index, and anything that starts with `_`.
constexpr std::string_view texture_prefix = "karat_texture";

} // namespace karat::glsl
