// The names of commands that one part of the engine sends and another must know.
#pragma once

#include <string_view>

namespace karat {

/// Carries a change of scene from frame code. The system that reads it has this name too.
constexpr std::string_view scenes_command = "karat.scenes";

} // namespace karat
