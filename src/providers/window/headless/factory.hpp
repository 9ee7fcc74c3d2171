#pragma once

#include <karat/providers/window.hpp>

#include <memory>

namespace karat {

/// A window that nobody sees. It has the size that is asked of it, at a density of 1.
std::unique_ptr<WindowProvider> make_headless_window();

} // namespace karat
