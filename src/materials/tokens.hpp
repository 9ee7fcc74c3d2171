// Just enough reading of GLSL and WGSL to look at a shader before its compiler does.
#pragma once

#include "materials/shader.hpp"

#include <string_view>
#include <vector>

namespace karat {

/// Words and single signs, as views of the source's text, without its comments.
std::vector<std::string_view> tokens_of(const ShaderText& source);

/// The line of a view of the source's text.
std::int32_t line_of(const ShaderText& source, std::string_view token);

/// Refuses what is long enough to overflow a compiler's stack, which would end the process.
void require_modest(const ShaderText& source);

} // namespace karat
