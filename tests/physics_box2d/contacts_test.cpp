#include "physics_box2d/rig.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

namespace karat::test {
namespace {

constexpr std::array<Vec2, 5> level_ground{{{-900, 0}, {-800, 0}, {0, 0}, {800, 0}, {900, 0}}};

TEST(Box2DContacts, EveryShapeRestsFlushOnABoxAndOnAChain) {
    const std::array<Vec2, 3> wedge{{{0, -4}, {9, 3}, {-9, 3}}};
    const std::array shapes{box(6, 6), ball(3), capsule(2, 1), through(Form::Hull, wedge)};
    for (const Shape& ground : {box(800, 16, {0, 8}), through(Form::Chain, level_ground)}) {
        for (const Shape& shape : shapes) {
            Rig rig;
            rig.add(0, still, ground);
            rig.add(1, upright, shape, {0, -60});
            rig.run(90);
            EXPECT_NEAR(rig.position(1).y, -3, 0.02) << static_cast<int>(shape.form);
            EXPECT_TRUE(rig.latest[1].asleep);
        }
    }
}

TEST(Box2DContacts, NothingTripsOnAFloorOfBoxes) {
    for (const Shape& shape : {box(12, 12), ball(6), capsule(4, 2)}) {
        for (const float speed : {7.0F, 61.0F, 290.0F}) {
            Rig rig;
            for (BodyId id = 1; id < 40; ++id) {
                rig.add(id, still, box(16, 16), {static_cast<float>(id) * 16 - 16, 8});
            }
            rig.add(0, upright, shape, {0, -6}, {speed, 0});
            rig.run(120);
            EXPECT_NEAR(rig.position(0).x, speed * 2, 0.5) << static_cast<int>(shape.form);
            EXPECT_NEAR(rig.position(0).y, -6, 0.35);
        }
    }
}

TEST(Box2DContacts, AOneWayPieceHoldsOnlyWhatHasClearedIt) {
    for (const Shape& platform : {box(200, 4, {0, 2}), through(Form::Chain, level_ground)}) {
        const auto jump = [&](float speed) {
            Rig rig;
            rig.add(0, still, platform, {}, {}, {.one_way = true});
            rig.add(1, upright, capsule(5, 10), {40, 50}, {0, -speed});
            rig.run(90);
            return rig;
        };
        const Rig cleared = jump(400);
        EXPECT_NEAR(cleared.position(1).y, -15, 0.02);
        EXPECT_EQ(cleared.began, 1U);
        // Its head comes out, and its feet do not.
        const Rig short_of_it = jump(330);
        EXPECT_GT(short_of_it.position(1).y, 100);
        EXPECT_EQ(short_of_it.began, 0U);
    }
}

TEST(Box2DContacts, AChainDoesNotThrowWhatComesFromBehind) {
    Rig rig;
    rig.settings.gravity = {};
    rig.add(0, still, through(Form::Chain, level_ground));
    rig.add(1, falling, box(30, 30), {100, 50}, {0, -100});
    rig.run(60);
    EXPECT_NEAR(rig.position(1).y, -50, 0.01);
    EXPECT_EQ(rig.began, 0U);
}

TEST(Box2DContacts, ABulletKeepsItsSpeedAndStopsAtAThinWall) {
    Rig rig;
    rig.settings.gravity = {};
    rig.add(0, still, box(1, 100), {2500, 0});
    rig.add(1, falling, ball(1), {}, {60000, 0});
    rig.run(2);
    EXPECT_NEAR(rig.position(1).x, 2000, 0.01);
    rig.run(30);
    EXPECT_NEAR(rig.position(1).x, 2498.5, 0.05);
}

TEST(Box2DContacts, AStaticBodyWakesWhatItIsPutInto) {
    Rig rig;
    rig.settings.gravity = {};
    rig.add(0, falling, box(16, 16));
    rig.run(40);
    ASSERT_TRUE(rig.latest[0].asleep);
    rig.add(1, still, box(16, 16), {12, 0});
    rig.run(40);
    EXPECT_NEAR(rig.position(0).x, -4, 0.05);
}

TEST(Box2DLimits, MassFollowsTheTrueOutlineAtAnyScale) {
    Rig rig(100);
    rig.add(0, {.kind = BodyKind::Dynamic, .mass = 0}, capsule(50, 100, {30, 0}), {0.1F, 0});
    EXPECT_NEAR(rig.world->mass(0).kilograms, 2 + std::numbers::pi / 4, 1e-5);
    EXPECT_EQ(rig.world->mass(0).centre.x, 30.1F);
    rig.add(1, {.kind = BodyKind::Dynamic, .mass = 3}, box(20, 40));
    EXPECT_NEAR(rig.world->apply_impulse(1, {{}, 1000}).angular, 2, 1e-5);
}

TEST(Box2DLimits, ExtremesStayFiniteOrAreRefused) {
    const std::array<Vec2, 3> sliver{{{0, 0}, {300, 0}, {150, 1e-4F}}};
    const std::array<Vec2, 3> speck{{{0, 0}, {1e-9F, 0}, {0, 1e-9F}}};
    const std::array shapes{box(1e-30F, 1e-30F),
                            ball(1e-30F),
                            capsule(1e-30F, 1e-30F),
                            box(1e-3F, 1e-3F, {5000, 0}),
                            through(Form::Hull, sliver),
                            through(Form::Hull, speck),
                            box(1e6F, 1e-3F)};
    Rig rig;
    rig.add(0, still, box(1e7F, 100), {0, 60});
    BodyId id = 0;
    for (const Shape& shape : shapes) {
        rig.add(++id, {.kind = BodyKind::Dynamic, .mass = 0}, shape, {}, {},
                {.friction = 3e38F, .restitution = 1});
    }
    rig.run(30);
    rig.world->apply_impulse(1, {{3e38F, -3e38F}, 3e38F});
    rig.world->set_motion(2, {{-3e38F, 3e38F}, 3e38F});
    rig.run(30);
    for (const auto& [body, moved] : rig.latest) {
        EXPECT_TRUE(std::isfinite(moved.pose.position.x + moved.pose.rotation)) << body;
    }

    EXPECT_TRUE(fails_with([&] { rig.add(20, still, box(1e20F, 1)); }, ErrorCode::LimitExceeded,
                           {"collider", "5e+19 pixels", "6.4e+06"}));
    EXPECT_TRUE(fails_with([&] { rig.add(20, falling, ball(1), {1e30F, 0}); },
                           ErrorCode::LimitExceeded, {"distance from the origin"}));
    EXPECT_TRUE(
        fails_with([&] { rig.add(20, {.kind = BodyKind::Dynamic, .mass = 1e30F}, ball(1)); },
                   ErrorCode::LimitExceeded, {"mass"}));
}

} // namespace
} // namespace karat::test
