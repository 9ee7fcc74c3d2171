#pragma once

#include <karat/providers/gpu.hpp>

#include <algorithm>
#include <optional>

namespace karat::gpu {

/// The pixels of a target that a draw may change. Nothing if there are none, or it is empty.
inline std::optional<PixelRect> visible_area(const Draw& draw, Size target) {
    const PixelRect view = draw.viewport;
    const PixelRect cut = draw.scissor.value_or(PixelRect{0, 0, target.width, target.height});
    const std::int32_t left = std::max(view.x, cut.x);
    const std::int32_t top = std::max(view.y, cut.y);
    const PixelRect area{left, top, std::min(view.x + view.width, cut.x + cut.width) - left,
                         std::min(view.y + view.height, cut.y + cut.height) - top};
    if (area.width <= 0 || area.height <= 0 || draw.vertex_count == 0 || draw.instance_count == 0) {
        return std::nullopt;
    }
    return area;
}

} // namespace karat::gpu
