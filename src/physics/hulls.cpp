// Starts from one two-sided triangle, and adds each point in place of the faces that it can see.
#include "physics/hulls.hpp"

#include "physics/space.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <set>

namespace karat::physics {

namespace {

using HullEdge = std::pair<std::size_t, std::size_t>;

struct HullFace {
    std::array<HullEdge, 3> edges;
    Vec3 normal;
};

struct HullBuilder {
    std::span<const Vec3> points;
    float tolerance = 0;
    std::vector<HullFace> faces;

    void add_face(std::size_t a, std::size_t b, std::size_t c) {
        faces.push_back({{{{a, b}, {b, c}, {c, a}}},
                         math::normalize3(cross(points[b] - points[a], points[c] - points[a]))});
    }

    void add_point(std::size_t index) {
        std::set<HullEdge> opened;
        std::erase_if(faces, [&](const HullFace& face) {
            const bool seen =
                dot(face.normal, points[index] - points[face.edges[0].first]) > tolerance;
            if (seen) {
                opened.insert(face.edges.begin(), face.edges.end());
            }
            return seen;
        });
        for (const auto& [from, to] : opened) {
            if (!opened.contains({to, from})) {
                add_face(from, to, index);
            }
        }
    }
};

} // namespace

std::vector<std::pair<Vec3, Vec3>> hull_edges(std::span<const Vec3> points) {
    const Spread spread = spread_of(points);
    HullBuilder hull{points, 1e-5F * length(points[spread.along] - points[0])};
    hull.add_face(0, spread.along, spread.across);
    hull.add_face(0, spread.across, spread.along);
    hull.add_point(spread.out);
    for (std::size_t index = 0; index < points.size(); ++index) {
        hull.add_point(index);
    }

    std::map<HullEdge, Vec3> normals;
    for (const HullFace& face : hull.faces) {
        for (const HullEdge& edge : face.edges) {
            normals[edge] = face.normal;
        }
    }
    std::vector<std::pair<Vec3, Vec3>> edges;
    for (const auto& [edge, normal] : normals) {
        const auto other = normals.find({edge.second, edge.first});
        if (edge.first < edge.second && other != normals.end() &&
            dot(normal, other->second) < 0.9999F) {
            edges.emplace_back(points[edge.first], points[edge.second]);
        }
    }
    return edges;
}

Spread spread_of(std::span<const Vec3> points) {
    const auto farthest = [&](auto distance) {
        const auto found = std::ranges::max_element(
            points, {}, [&](Vec3 point) { return distance(point - points[0]); });
        return static_cast<std::size_t>(found - points.begin());
    };
    Spread spread;
    spread.along = farthest([](Vec3 to) { return length(to); });
    const Vec3 along = points[spread.along] - points[0];
    spread.across = farthest([&](Vec3 to) { return length(cross(along, to)); });
    const Vec3 normal = math::normalize3(cross(along, points[spread.across] - points[0]));
    spread.out = farthest([&](Vec3 to) { return std::abs(dot(normal, to)); });
    spread.flat = !(std::abs(dot(normal, points[spread.out] - points[0])) > 2e-5F * length(along));
    return spread;
}

} // namespace karat::physics
