#pragma once

#include <karat/geometry.hpp>

#include <algorithm>

namespace karat::ui {

constexpr Vec2 corner_of(Rect rect) {
    return {rect.x, rect.y};
}

constexpr Rect moved(Rect rect, Vec2 by) {
    return {rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

constexpr Rect grown(Rect rect, float margin) {
    return {rect.x - margin, rect.y - margin, rect.width + (2 * margin),
            rect.height + (2 * margin)};
}

constexpr bool has_area(Rect rect) {
    return rect.width > 0 && rect.height > 0;
}

/// With no area if they do not overlap.
constexpr Rect shared_part(Rect a, Rect b) {
    const float left = std::max(a.x, b.x);
    const float top = std::max(a.y, b.y);
    return {left, top, std::max(std::min(a.x + a.width, b.x + b.width) - left, 0.0F),
            std::max(std::min(a.y + a.height, b.y + b.height) - top, 0.0F)};
}

/// Moved the least distance into `area`. One that is too large starts where that does.
constexpr Rect moved_into(Rect rect, Rect area) {
    return {std::max(std::min(rect.x, area.x + area.width - rect.width), area.x),
            std::max(std::min(rect.y, area.y + area.height - rect.height), area.y), rect.width,
            rect.height};
}

/// A rectangle of this height, halfway down `area` and as wide.
constexpr Rect middle_strip(Rect area, float height) {
    return {area.x, area.y + ((area.height - height) / 2), area.width, height};
}

} // namespace karat::ui
