// The cutting of polygons into convex parts, and the edges of hulls.
#include "physics/hulls.hpp"
#include "physics/polygons.hpp"

#include <karat/math.hpp>
#include <karat/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace karat::test {
namespace {

using physics::Polygon;

/// Above 0 if the three are clockwise on the screen.
double triangle_area(Vec2 a, Vec2 b, Vec2 c) {
    return (double{b.x - a.x} * (c.y - a.y) - double{b.y - a.y} * (c.x - a.x)) / 2;
}

double polygon_area(const Polygon& corners) {
    double area = 0;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        area += triangle_area(corners[0], corners[index - 1], corners[index]);
    }
    return area;
}

void expect_cut_whole(const Polygon& corners) {
    double area = 0;
    for (const Polygon& part : physics::convex_parts(corners)) {
        ASSERT_GE(part.size(), 3);
        ASSERT_LE(part.size(), physics::max_convex_corners);
        for (std::size_t index = 0; index < part.size(); ++index) {
            ASSERT_GT(triangle_area(part[index], part[(index + 1) % part.size()],
                                    part[(index + 2) % part.size()]),
                      0);
        }
        area += polygon_area(part);
    }
    EXPECT_DOUBLE_EQ(area, std::abs(polygon_area(corners)));
}

TEST(Polygons, AnyStarIsCutIntoConvexPartsOfTheSameArea) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        Polygon star(random.integer(3, 40));
        for (std::size_t index = 0; index < star.size(); ++index) {
            const float angle = 2 * std::numbers::pi_v<float> * index / star.size();
            const Vec2 tip = math::rotate({static_cast<float>(random.range(30, 200)), 0}, angle);
            star[index] = {std::round(tip.x), std::round(tip.y)};
        }
        if (round % 2 == 1) {
            std::ranges::reverse(star);
        }
        expect_cut_whole(star);
    }
}

// As an editor's grid makes them, with repeated corners and many in one line.
TEST(Polygons, SoIsAnySkyline) {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        Polygon skyline{{0, 0}};
        float x = 0;
        for (int tower = random.integer(1, 12); tower > 0; --tower) {
            const auto top = static_cast<float>(-16 * random.integer(1, 4));
            skyline.insert(skyline.end(), {{x, top}, {x + 16, top}});
            x += 16;
        }
        skyline.insert(skyline.end(), {{x, 0}, {0, 0}});
        expect_cut_whole(skyline);
    }
}

TEST(Hulls, ACubeFullOfPointsHasTwelveEdges) {
    Random random(3);
    const auto inside = [&] { return static_cast<float>(random.range(-0.9, 0.9)); };
    std::vector<Vec3> points(30);
    std::ranges::generate(points, [&] { return Vec3{inside(), inside(), inside()}; });
    for (const float x : {-1.0F, 1.0F}) {
        points.insert(points.end(), {{x, -1, -1}, {x, -1, 1}, {x, 1, -1}, {x, 1, 1}});
    }
    const auto edges = physics::hull_edges(points);
    EXPECT_EQ(edges.size(), 12);
    for (const auto& [from, to] : edges) {
        EXPECT_EQ(math::distance3(from, to), 2);
    }
}

} // namespace
} // namespace karat::test
