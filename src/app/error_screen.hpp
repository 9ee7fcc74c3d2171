// Shows an error over the last picture of a paused game.
#pragma once

#include "render/renderer.hpp"

#include <karat/error.hpp>

namespace karat {

class ErrorScreen {
public:
    explicit ErrorScreen(Renderer& renderer) : renderer_(&renderer) {}

    /// Draws and shows one frame.
    void show(const ErrorInfo& error);
    /// To be called after each frame that the game itself has drawn.
    void game_has_drawn();

private:
    Renderer* renderer_;
    /// A copy of the game's last frame, since its immediate drawing cannot be done again.
    Texture picture_;
    bool has_new_picture_ = false;
};

} // namespace karat
