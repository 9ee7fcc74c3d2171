// Merges shapes into the lines around them all, so that nothing can snag where two of them join.
#pragma once

#include "tilemap/grid_layout.hpp"

#include <span>
#include <vector>

namespace karat::tile_colliders {

using tilemap::Point;

struct Finish {
    float friction = 0;
    float restitution = 0;
    bool one_way = false;

    friend bool operator==(const Finish&, const Finish&) = default;
};

/// In map pixels.
struct Area {
    Point low;
    Point high;

    [[nodiscard]] Area grown(double margin) const {
        return {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
    }
    /// The right and bottom edges are out, so that areas side by side share no point.
    [[nodiscard]] bool holds(Point point) const {
        return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
    }
    [[nodiscard]] bool touches(const Area& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    [[nodiscard]] Point middle() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
};

/// A polygon of either winding, or a line that is solid from both sides.
struct Shape {
    std::vector<Point> points;
    bool is_line = false;
    Finish finish;
};

/// Around at least one point.
Area area_around(std::span<const Point> points);

/// How far around an area `trace_outlines` needs to be given shapes, in pixels.
constexpr double outline_margin = 4;

/// The part of the shapes' outline that lies in an area, as the chains of physics: each has what is
/// solid on its right, and a first and last point that only say how the outline goes on. One-way
/// shapes merge only with each other, and give only their tops.
std::vector<Shape> trace_outlines(std::span<const Shape> shapes, const Area& area);

} // namespace karat::tile_colliders
