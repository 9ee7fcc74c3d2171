#include "physics_box2d/rig.hpp"

#include <karat/math.hpp>

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace karat::test {
namespace {

/// Flat, with a join at 0, and then a cliff at 100.
constexpr std::array<Vec2, 6> ledge{{{-200, 0}, {-100, 0}, {0, 0}, {100, 0}, {100, 50}, {100, 99}}};

TEST(Box2DQueries, HaveNoSkin) {
    for (const Shape& ground : {box(200, 16, {0, 8}), through(Form::Chain, ledge)}) {
        Rig rig;
        rig.add(0, still, ground);
        const Vec2 above{-50, -8.1F};
        for (const Shape& shape : {box(8, 16, above), ball(8, above), capsule(4, 4, above)}) {
            EXPECT_TRUE(rig.cast(shape, {300, 0}).empty());
            const auto hits = rig.cast(shape, {0, 0.5F});
            ASSERT_EQ(hits.size(), 1U);
            EXPECT_NEAR(hits[0].fraction, 0.2, 1e-5);
            EXPECT_EQ(hits[0].normal, (Vec2{0, -1}));
            EXPECT_NEAR(hits[0].point.x, -50, 4);
            EXPECT_EQ(hits[0].point.y, 0);
            EXPECT_TRUE(rig.overlap(shape, 0.09F).empty());
            EXPECT_NEAR(rig.overlap(shape, 0.11F).at(0).depth, -0.1, 1e-5);
        }
    }
}

TEST(Box2DQueries, JoinsNeitherCatchShapesNorLetRaysThrough) {
    Rig tiles;
    tiles.add(0, still, box(16, 16), {-8, 8});
    tiles.add(1, still, box(16, 16), {8, 8});
    EXPECT_TRUE(tiles.cast(box(8, 8, {-10, -4}), {30, 0}).empty());
    EXPECT_EQ(tiles.cast(point({0, -10}), {0, 20}).size(), 2U);

    Rig chain;
    chain.add(0, still, through(Form::Chain, ledge));
    EXPECT_TRUE(chain.cast(box(8, 8, {-10, -3}), {30, 0}).empty());
    EXPECT_EQ(chain.cast(point({0, -10}), {0, 20}).size(), 2U);
    const auto sunk = chain.overlap(box(8, 8, {-3.5F, -1}));
    ASSERT_EQ(sunk.size(), 2U);
    for (const Found& found : sunk) {
        EXPECT_EQ(found.normal, (Vec2{0, -1}));
        EXPECT_EQ(found.depth, 3);
    }
}

TEST(Box2DQueries, AChainHasCornersButNoBack) {
    Rig rig;
    rig.add(0, still, through(Form::Chain, ledge));
    EXPECT_TRUE(rig.cast(point({50, 20}), {0, -40}).empty());
    EXPECT_TRUE(rig.cast(ball(5, {50, 20}), {0, -40}).empty());
    EXPECT_TRUE(rig.overlap(ball(5, {50, 2})).empty());
    const Found corner = rig.cast(ball(5, {103, -20}), {0, 32}).at(0);
    EXPECT_EQ(corner.fraction, 0.5F);
    EXPECT_EQ(corner.point, (Vec2{100, 0}));
    EXPECT_NEAR(corner.normal.x, 0.6, 1e-6);
}

TEST(Box2DQueries, CastsAndOverlapsAgreeForAnyTwoShapes) {
    std::mt19937 random(7);
    const auto number = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 4096) / 4096;
    };
    const std::array<Vec2, 4> kite{{{0, -30}, {6, 0}, {0, 8}, {-12, 0}}};
    const auto any_shape = [&] {
        Shape shape = std::array{box(number(1, 40), 9), ball(number(1, 20)), capsule(3, 14),
                                 through(Form::Hull, kite)}[random() % 4];
        shape.pose.rotation = random() % 2 == 0 ? 0 : number(-4, 4);
        return shape;
    };
    Rig rig;
    int hits = 0;
    for (int round = 0; round < 2000; ++round) {
        SCOPED_TRACE(round);
        rig.add(0, still, any_shape());
        Shape shape = any_shape();
        const Vec2 start = math::rotate({70, 0}, number(0, 7));
        const Vec2 motion = Vec2{number(-40, 40), number(-40, 40)} - start;
        const auto at = [&](Vec2 position) {
            shape.pose.position = position;
            return shape;
        };
        const auto found = rig.cast(at(start), motion);
        const float fraction = found.empty() ? 1 : found[0].fraction;
        for (const float share : {0.5F, 0.8F, 0.9F, 0.99F}) {
            ASSERT_TRUE(rig.overlap(at(start + motion * (fraction * share))).empty());
        }
        if (!found.empty()) {
            ++hits;
            ASSERT_EQ(found.size(), 1U);
            ASSERT_NEAR(rig.overlap(at(start + motion * fraction), 1).at(0).depth, 0, 1e-4);
            ASSERT_NEAR(rig.overlap(point(found[0].point), 1).at(0).depth, 0, 1e-4);
        }
        // Going the depth along the normal frees it, and no more.
        for (const Found& overlap : rig.overlap(at(start + motion))) {
            const Vec2 freed = start + motion + overlap.normal * overlap.depth;
            ASSERT_NEAR(rig.overlap(at(freed), 1).at(0).depth, 0, 1e-4);
        }
        rig.world->remove_body(0);
    }
    EXPECT_GT(hits, 500);
}

} // namespace
} // namespace karat::test
