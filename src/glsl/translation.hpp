// SPIR-V as the GLSL that the OpenGL provider takes. Any thread may call these.
#pragma once

#include "glsl/carrier.hpp"

namespace karat::glsl {

/// The text that the module carries, or else a new translation. It is GLSL ES 3.00, and also GLSL
/// 3.30 once its first line is changed. Throws if the module is damaged, needs more than WebGL2
/// has, or carries none in a build that has no translator.
std::string translation_of(std::span<const std::uint32_t> spirv);

/// The module, carrying its translation if this build has a translator.
Words with_translation(Words spirv);

} // namespace karat::glsl
