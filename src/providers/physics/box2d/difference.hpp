// Exact distances and casts between two outlines.
#pragma once

#include "providers/physics/box2d/outline.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace karat::box2d {

/// Where a shape meets a piece, or comes nearest to it.
struct Meeting {
    Point point;       ///< On the piece.
    Point normal;      ///< Out of the piece.
    double amount = 0; ///< A gap, which is negative for an overlap, or a cast's fraction.
};

/// The Minkowski difference: every move of the shape that would leave it touching the piece. It is
/// a rounded convex polygon, so a distance is that of the origin from it and a cast is a ray.
/// Box2D's own iterate, stop a skin short, and give no depth.
class Difference {
public:
    Difference(const Outline& piece, const Outline& shape);

    [[nodiscard]] Meeting nearest() const;
    /// For a shape that starts apart. It may miss the end of a side by `tolerance` pixels.
    [[nodiscard]] std::optional<Meeting> cast(Point motion, double tolerance) const;

private:
    /// A corner, and the side that leads on from it.
    struct Corner {
        Point position;
        Point on_piece;
        Point normal;
        double side = 0; ///< Its length.
    };

    /// The point of the piece's surface for a place `along` a side.
    [[nodiscard]] Point on_piece(std::size_t side, double along, Point normal) const;

    std::array<Corner, 2 * Outline::most_points> corners_;
    std::size_t count_ = 0;
    double radius_;
    double piece_radius_;
};

} // namespace karat::box2d
