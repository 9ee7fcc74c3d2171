#pragma once

#include "model/vectors.hpp"

#include <span>

namespace karat::model {

constexpr std::size_t max_polygon_corners = 16384;

/// Of length 1, toward the side from which the corners run anticlockwise. Zero if there is no area.
Vector polygon_normal(std::span<const Vec3> corners);

/// Adds the indices of n - 2 triangles that cover a polygon, which may be concave. Its corners are
/// numbered from `first`.
void triangulate(std::span<const Vec3> corners, std::uint32_t first,
                 std::vector<std::uint32_t>& indices);

} // namespace karat::model
