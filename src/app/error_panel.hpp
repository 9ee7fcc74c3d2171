// The look of the error screen.
#pragma once

#include <karat/draw.hpp>
#include <karat/error.hpp>

namespace karat {

/// Dims a screen of this size, and draws the error on a card with the source around its line.
void draw_error_panel(Draw& draw, const ErrorInfo& error, Vec2 screen);

} // namespace karat
