#include "overlay/gui_canvas.hpp"

#include <algorithm>

namespace karat::overlay {

GuiCanvas GuiCanvas::of(const Window& window, bool is_headless) {
    constexpr Size roomy{1280, 720};
    GuiCanvas canvas{window.pixel_size(), window.layout(), window.density()};
    if (is_headless && (canvas.size.width < roomy.width || canvas.size.height < roomy.height)) {
        canvas.size = {std::max(canvas.size.width, roomy.width),
                       std::max(canvas.size.height, roomy.height)};
        canvas.game.destination =
            compute_layout(AspectPolicy::PixelPerfect, canvas.game.render_size, canvas.size, 1)
                .destination;
    } else if (window.size().width < 1100 || window.size().height < 620) {
        canvas.scale *= 6.0F / 7;
    }
    return canvas;
}

} // namespace karat::overlay
