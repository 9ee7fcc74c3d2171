#pragma once

#include "render/instance.hpp"

#include <karat/draw.hpp>

#include <algorithm>

namespace karat {

/// Every shape but the triangle is a rounded box, whose width lies along `direction`. Both of its
/// sides are above zero.
inline Instance box_instance(Vec2 center, Vec2 direction, Vec2 size, const ShapeStyle& style) {
    const Vec2 half = size * 0.5F;
    const Vec2 top_edge = direction * size.x;
    const Vec2 left_edge = Vec2{-direction.y, direction.x} * size.y;
    const float radius = std::min({style.corner_radius, half.x, half.y});
    return {top_edge,
            left_edge,
            {half.x, half.y, radius, style.outline},
            center - ((top_edge + left_edge) * 0.5F),
            style.color,
            InstanceKind::Box};
}

} // namespace karat
