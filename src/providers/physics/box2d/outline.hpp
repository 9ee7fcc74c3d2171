// Shapes as the game gave them: in pixels, with no skin, and in doubles.
#pragma once

#include <karat/providers/physics.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace karat::box2d {

using Space = physics::Space2D;

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator-(Point a) { return {-a.x, -a.y}; }
    friend Point operator*(Point a, double s) { return {a.x * s, a.y * s}; }
};

inline Point widen(Vec2 v) {
    return {v.x, v.y};
}
inline Vec2 narrow(Point p) {
    return {static_cast<float>(p.x), static_cast<float>(p.y)};
}
inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Point p) {
    return std::sqrt(dot(p, p));
}
/// The outward normal of a side that is not of length 0.
inline Point normal_of(Point side) {
    const double size = length(side);
    return {side.y / size, -side.x / size};
}

/// The multiple of a full turn that is nearest to an angle.
inline double whole_turns(double radians) {
    constexpr double turn = 2 * std::numbers::pi;
    return std::round(radians / turn) * turn;
}

/// A turn and then a move.
struct Frame {
    Point origin;
    Point x_axis{1, 0};

    [[nodiscard]] Point turn(Point p) const {
        return {x_axis.x * p.x - x_axis.y * p.y, x_axis.y * p.x + x_axis.x * p.y};
    }
    [[nodiscard]] Point place(Point p) const { return turn(p) + origin; }
};

Frame frame_of(const physics::Pose<Space>& pose);

/// Points closer than this many pixels are one.
constexpr double least_length = 1e-3;

/// Everything within `radius` of a point, a segment, or a convex polygon that is clockwise on the
/// screen.
struct Outline {
    static constexpr std::size_t most_points = 8;

    std::array<Point, most_points> points;
    std::size_t count = 0;
    double radius = 0;

    [[nodiscard]] Point side(std::size_t index) const {
        return points[index + 1 < count ? index + 1 : 0] - points[index];
    }
    /// The mean of its points.
    [[nodiscard]] Point middle() const;
    /// How far it goes along a direction of length 1.
    [[nodiscard]] double reach(Point direction) const;
    [[nodiscard]] Outline placed(const Frame& frame) const;
};

/// Of any form but a chain, at its pose.
Outline outline_of(const physics::Geometry<Space>& geometry);

} // namespace karat::box2d
