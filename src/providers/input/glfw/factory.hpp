#pragma once

#include <karat/providers/input.hpp>
#include <karat/providers/window.hpp>

#include <memory>

namespace karat {

/// The devices of `window`, which comes from `make_glfw_window`, is open, and outlives the result.
std::unique_ptr<InputProvider> make_glfw_input(WindowProvider& window);

} // namespace karat
