// SPIRV-Cross, set up for the OpenGL provider.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace karat::glsl {

/// Gives GLSL ES 3.00 with the names in names.hpp. A vertex stage turns the picture over, so that
/// OpenGL's row 0 is its top, and moves z to OpenGL's range. Throws std::exception.
std::string translate(std::span<const std::uint32_t> spirv);

} // namespace karat::glsl
