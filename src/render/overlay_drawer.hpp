// What the renderer asks of the debugger's overlay, which a shipped game leaves out.
#pragma once

#include <karat/image.hpp>
#include <karat/providers/gpu.hpp>

namespace karat {

class OverlayDrawer {
public:
    virtual ~OverlayDrawer() = default;

    /// Comes before the provider's frame. `shown` is the game's picture, and becomes one of the
    /// whole window, with the overlay over it.
    virtual void prepare(gpu::Presentation& shown) = 0;
    /// Comes after the game's last pass.
    virtual void draw() = 0;
    [[nodiscard]] virtual Image screenshot() = 0;
    /// Another provider has taken over, and all resources are empty.
    virtual void restore() = 0;
};

} // namespace karat
