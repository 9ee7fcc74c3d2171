#include "providers/gpu/common/presenting.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <utility>

namespace karat::embedded {
std::span<const std::byte> present_vert();
std::span<const std::byte> present_frag();
} // namespace karat::embedded

namespace karat::gpu {

namespace {

bool has_handles(const NativeWindow& window) {
    switch (window.system) {
    case NativeWindow::System::X11:
        return window.display != nullptr && window.x11_window != 0;
    case NativeWindow::System::Wayland:
        return window.display != nullptr && window.surface != nullptr;
    case NativeWindow::System::Canvas:
        return window.canvas != nullptr;
    default:
        return window.surface != nullptr;
    }
}

} // namespace

void require_handles(const NativeWindow& window) {
    if (!has_handles(window)) {
        fail(ErrorCode::InvalidArgument, "the native window has a null handle");
    }
}

PipelineDef present_pipeline() {
    return {.vertex = {embedded::present_vert()},
            .fragment = {embedded::present_frag()},
            .blend = BlendMode::Replace,
            .texture_count = 1};
}

Draw present_draw(const Presentation& presentation, std::int32_t limit) {
    const PixelRect rect = presentation.destination;
    return {.viewport = {std::clamp(rect.x, -limit, limit - 1),
                         std::clamp(rect.y, -limit, limit - 1), std::min(rect.width, limit),
                         std::min(rect.height, limit)},
            .textures = {presentation.source},
            .vertex_count = 3};
}

void VsyncFallback::report(Vsync missing) {
    if (std::exchange(reported_, missing) != missing) {
        log_->warning("the display lacks the chosen vsync mode, so vsync is on");
    }
}

} // namespace karat::gpu
