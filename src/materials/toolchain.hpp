// shaderc and SPIRV-Tools. They are opened on first use, so that a game with no shader of its own
// does not wait for them to load. Any thread may call these.
#pragma once

#include "materials/shader.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace karat::toolchain {

struct Included {
    /// How the compiler's messages refer to the file. Empty if `text` is why it cannot be read.
    std::string name;
    std::string text;
};

/// Answers an #include of `reference` in the file named `holder`. It must not throw.
using Includer = std::function<Included(std::string_view reference, std::string_view holder)>;

struct Compiled {
    /// Empty if it failed.
    SpirvWords spirv;
    /// Errors and warnings, as lines of "NAME:LINE: error: TEXT".
    std::string messages;
};

bool can_compile();

/// Compiles a fragment shader whose uniforms need no block and no binding. Throws if this build or
/// machine has no compiler.
Compiled compile_glsl(const std::string& name, std::string_view text, const Includer& includer);

/// Validates a module, and gives each `sampler2D` NAME as NAME_image and NAME_sampler. Throws if it
/// is not valid. A build without the compiler takes it on trust.
SpirvWords validate_and_split(SpirvWords spirv);

} // namespace karat::toolchain
