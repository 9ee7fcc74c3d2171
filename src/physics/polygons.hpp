// Cuts polygons into the convex parts that physics engines take.
#pragma once

#include <karat/geometry.hpp>

#include <cstddef>
#include <vector>

namespace karat::physics {

using Polygon = std::vector<Vec2>;

constexpr std::size_t max_convex_corners = 8;

/// Parts that are clockwise on the screen, from corners in either order. There are none if the
/// polygon has no area or crosses itself.
std::vector<Polygon> convex_parts(Polygon corners);

} // namespace karat::physics
