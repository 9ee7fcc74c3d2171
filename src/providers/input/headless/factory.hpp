#pragma once

#include <karat/providers/input.hpp>

#include <memory>

namespace karat {

/// No devices. Scripts and `Input::inject` still work.
std::unique_ptr<InputProvider> make_headless_input();

} // namespace karat
