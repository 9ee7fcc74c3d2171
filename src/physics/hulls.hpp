// Convex hulls in 3D. Providers make their own, so these are only for checks and wireframes.
#pragma once

#include <karat/geometry.hpp>

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace karat::physics {

/// The three points that make a large tetrahedron with the first one.
struct Spread {
    std::size_t along = 0;
    std::size_t across = 0;
    std::size_t out = 0;
    bool flat = true; ///< Whether all lie in one plane.
};

Spread spread_of(std::span<const Vec3> points);

/// Of points that do not lie in one plane. It leaves out edges within a flat face.
std::vector<std::pair<Vec3, Vec3>> hull_edges(std::span<const Vec3> points);

} // namespace karat::physics
