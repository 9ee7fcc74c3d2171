#pragma once

#include <karat/keys.hpp>

namespace karat::glfw {

/// GLFW names keys by their place on a US keyboard, as Karat does.
Key key_from_code(int code);
/// The Latin letter that the player's layout puts on a key, or `Key::Unknown`.
Key letter_on_key(int code, int scancode);

} // namespace karat::glfw
