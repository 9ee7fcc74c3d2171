#pragma once

#include <karat/providers/input.hpp>

#include <memory>

namespace karat {

/// The events of the page's canvas, and the browser's gamepads. `canvas` is its CSS selector.
std::unique_ptr<InputProvider> make_browser_input(const char* canvas);

} // namespace karat
