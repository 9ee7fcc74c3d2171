#pragma once

#include <karat/providers/window.hpp>

#include <memory>

namespace karat {

/// A desktop window. Opening it throws where there is no display.
std::unique_ptr<WindowProvider> make_glfw_window();

} // namespace karat
