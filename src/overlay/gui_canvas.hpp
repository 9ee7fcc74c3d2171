// The picture that the overlay is drawn to. ImGui's units are its pixels.
#pragma once

#include <karat/window.hpp>

namespace karat::overlay {

struct GuiCanvas {
    /// It is the window, unless nobody sees that and it is too small for the panels.
    static GuiCanvas of(const Window& window, bool is_headless);

    Size size;
    /// Where the game's picture is on it.
    WindowLayout game;
    /// Pixels for each unit of the theme.
    float scale = 1;
};

} // namespace karat::overlay
