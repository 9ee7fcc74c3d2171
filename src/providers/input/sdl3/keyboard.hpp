#pragma once

#include <karat/keys.hpp>

#include <SDL3/SDL_keycode.h>
#include <SDL3/SDL_scancode.h>

namespace karat {

Key key_from_scancode(SDL_Scancode scancode);
/// The Latin letter of a key code, or `Key::Unknown`.
Key letter_from_keycode(SDL_Keycode keycode);

} // namespace karat
