#include "app/error_screen.hpp"

#include "app/error_panel.hpp"

#include <utility>

namespace karat {

void ErrorScreen::show(const ErrorInfo& error) {
    if (std::exchange(has_new_picture_, false)) {
        picture_ = renderer_->textures.create("karat.paused", renderer_->game_picture(),
                                              {.filter = Filter::Nearest});
    }
    const Vec2 screen = renderer_->window.logical_size();
    Draw draw(*renderer_);
    renderer_->queue.state = {.layer = INT32_MAX, .space = Space::Screen};
    if (picture_ != Texture()) {
        draw.sprite(
            {.texture = picture_, .size = screen, .origin = {0, 0}, .blend = BlendMode::Replace},
            {});
    }
    draw_error_panel(draw, error, screen);
    renderer_->render(1);
}

void ErrorScreen::game_has_drawn() {
    has_new_picture_ = true;
    if (picture_ != Texture()) {
        renderer_->textures.destroy(std::exchange(picture_, Texture()));
    }
}

} // namespace karat
