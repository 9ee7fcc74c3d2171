#pragma once

#include <karat/keys.hpp>

#include <SDL3/SDL_scancode.h>

namespace karat {

Key key_from_scancode(SDL_Scancode scancode);

} // namespace karat
