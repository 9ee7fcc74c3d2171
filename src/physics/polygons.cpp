// Ears are clipped to make triangles, and neighbours are joined for as long as they stay convex.
#include "physics/polygons.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace karat::physics {

namespace {

/// Above 0 where the way from `a` through `b` to `c` turns clockwise on the screen.
double bend(Vec2 a, Vec2 b, Vec2 c) {
    return ((double{b.x} - a.x) * (double{c.y} - b.y)) -
           ((double{b.y} - a.y) * (double{c.x} - b.x));
}

Vec2 corner_at(const Polygon& polygon, std::size_t index) {
    return polygon[index % polygon.size()];
}

double bend_at(const Polygon& polygon, std::size_t index) {
    return bend(corner_at(polygon, index + polygon.size() - 1), polygon[index],
                corner_at(polygon, index + 1));
}

void erase_corner(Polygon& polygon, std::size_t index) {
    polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Repeated corners go too.
void drop_straight_corners(Polygon& polygon) {
    for (std::size_t index = 0; polygon.size() > 2 && index < polygon.size();) {
        if (bend_at(polygon, index) == 0) {
            erase_corner(polygon, index);
            index = 0;
        } else {
            ++index;
        }
    }
}

bool crosses_itself(const Polygon& polygon) {
    const auto parts_ends = [&](std::size_t edge, std::size_t other) {
        const Vec2 from = polygon[edge];
        const Vec2 to = corner_at(polygon, edge + 1);
        return bend(from, to, polygon[other]) * bend(from, to, corner_at(polygon, other + 1)) < 0;
    };
    for (std::size_t first = 0; first < polygon.size(); ++first) {
        for (std::size_t second = first + 2; second < polygon.size(); ++second) {
            if (parts_ends(first, second) && parts_ends(second, first)) {
                return true;
            }
        }
    }
    return false;
}

bool is_clockwise(const Polygon& polygon) {
    double area = 0;
    for (std::size_t index = 1; index + 1 < polygon.size(); ++index) {
        area += bend(polygon[0], polygon[index], polygon[index + 1]);
    }
    return area > 0;
}

/// The ear with the shortest cut, which keeps slivers rare.
std::optional<std::size_t> best_ear(const Polygon& polygon) {
    std::optional<std::size_t> best;
    float shortest = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 a = corner_at(polygon, index + polygon.size() - 1);
        const Vec2 b = polygon[index];
        const Vec2 c = corner_at(polygon, index + 1);
        const float cut = ((c.x - a.x) * (c.x - a.x)) + ((c.y - a.y) * (c.y - a.y));
        const auto is_inside = [&](Vec2 point) {
            return point != a && point != b && point != c && bend(a, b, point) >= 0 &&
                   bend(b, c, point) >= 0 && bend(c, a, point) >= 0;
        };
        if ((!best || cut < shortest) && bend(a, b, c) > 0 &&
            std::ranges::none_of(polygon, is_inside)) {
            best = index;
            shortest = cut;
        }
    }
    return best;
}

/// The two as one, if they share an edge and the result is fit for use.
std::optional<Polygon> joined(const Polygon& a, const Polygon& b) {
    if (a.size() + b.size() - 2 > max_convex_corners) {
        return std::nullopt;
    }
    for (std::size_t in_a = 0; in_a < a.size(); ++in_a) {
        const auto in_b = static_cast<std::size_t>(std::ranges::find(b, a[in_a]) - b.begin());
        if (in_b == b.size() || corner_at(a, in_a + 1) != corner_at(b, in_b + b.size() - 1)) {
            continue;
        }
        Polygon both;
        for (std::size_t step = 1; step < a.size(); ++step) {
            both.push_back(corner_at(a, in_a + step));
        }
        for (std::size_t step = 0; step + 1 < b.size(); ++step) {
            both.push_back(corner_at(b, in_b + step));
        }
        for (std::size_t index = 0; index < both.size(); ++index) {
            if (bend_at(both, index) < 0) {
                return std::nullopt;
            }
        }
        return both;
    }
    return std::nullopt;
}

void add_triangle(std::vector<Polygon>& parts, Polygon part) {
    for (auto other = parts.begin(); other != parts.end();) {
        if (std::optional<Polygon> both = joined(part, *other)) {
            part = std::move(*both);
            other = parts.erase(other);
        } else {
            ++other;
        }
    }
    parts.push_back(std::move(part));
}

} // namespace

std::vector<Polygon> convex_parts(Polygon corners) {
    drop_straight_corners(corners);
    if (crosses_itself(corners)) {
        return {};
    }
    if (!is_clockwise(corners)) {
        std::ranges::reverse(corners);
    }
    std::vector<Polygon> parts;
    while (const std::optional<std::size_t> ear = best_ear(corners)) {
        add_triangle(parts, {corner_at(corners, *ear + corners.size() - 1), corners[*ear],
                             corner_at(corners, *ear + 1)});
        erase_corner(corners, *ear);
    }
    for (Polygon& part : parts) {
        drop_straight_corners(part);
    }
    return parts;
}

} // namespace karat::physics
