#include "physics_box2d/rig.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <algorithm>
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

/// Slides a shape, whose bottom is 6 below its middle, over a row of 16-pixel boxes for 2 seconds.
void expect_smooth_slide(const physics::BodySettings& body, const Shape& shape, float speed,
                         Vec2 start) {
    SCOPED_TRACE(testing::Message()
                 << "form " << static_cast<int>(shape.form) << ", speed " << speed << ", upright "
                 << body.fixed_rotation << ", x " << start.x);
    Rig rig;
    for (BodyId id = 1; id < 120; ++id) {
        rig.add(id, still, box(16, 16), start + Vec2{static_cast<float>(id) * 16 - 960, 8});
    }
    rig.add(0, body, shape, start + Vec2{0, -6}, {speed, 0});
    float worst_bump = 0;
    for (int step = 0; step < 120; ++step) {
        rig.step();
        worst_bump = std::max(worst_bump, std::abs(rig.position(0).y - start.y + 6));
    }
    EXPECT_NEAR(rig.position(0).x - start.x, speed * 2, 0.5);
    EXPECT_LT(worst_bump, 0.35);
}

TEST(Box2DContacts, NothingTripsOnAFloorOfBoxes) {
    for (const Vec2 start : {Vec2{}, Vec2{20000, 3000}}) {
        for (const float speed : {7.0F, -7.0F, 23.0F, -61.0F, 137.0F, 290.0F, -450.0F}) {
            for (const Shape& shape : {box(12, 12), box(40, 12), ball(6), capsule(4, 2)}) {
                expect_smooth_slide(upright, shape, speed, start);
            }
            for (const Shape& shape : {box(12, 12), box(40, 12), ball(6)}) {
                expect_smooth_slide(falling, shape, speed, start);
            }
        }
    }
}

TEST(Box2DContacts, ABallRestsBetweenTwoCornersAndRollsOffOne) {
    Rig rig;
    rig.add(0, still, box(16, 16), {-14, 8});
    rig.add(1, still, box(16, 16), {14, 8});
    rig.add(2, falling, ball(10), {1, -20});
    rig.add(3, falling, ball(2), {23, -5});
    rig.run(120);
    constexpr double slop = 0.32;
    EXPECT_NEAR(rig.position(2).x, 0, slop);
    EXPECT_NEAR(rig.position(2).y, -8, slop);
    EXPECT_GT(rig.latest[3].motion.linear.x, 10);
    EXPECT_GT(rig.position(3).y, 100);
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

TEST(Box2DContacts, AKinematicBodyWhoseRotationWrapsActsLikeOneThatTurnsOn) {
    const auto turn_wheel = [](int ticks_to_wrap) {
        Rig rig;
        rig.add(0, {.kind = BodyKind::Kinematic}, ball(30), {}, {}, {.friction = 1});
        // A roller rides on its rim, and a weight is fixed to it.
        rig.add(1, falling, ball(10), {0, -40}, {}, {.friction = 1});
        rig.world->add_joint(0, {.body = 1, .base_anchor = {-100, -40}, .length = 100});
        rig.add(2, falling, box(8, 8), {10, 0});
        rig.world->add_joint(
            1, {.kind = JointKind::Fixed, .body = 2, .base = 0, .base_anchor = {10, 0}});
        for (int tick = 1; tick <= 121; ++tick) {
            const double turns = (tick % ticks_to_wrap) / 60.0;
            rig.world->set_target(0, {{}, static_cast<float>(turns * 2 * std::numbers::pi)});
            rig.step();
        }
        return rig.latest;
    };
    const auto wrapping = turn_wheel(60);
    const auto going_on = turn_wheel(1000);
    for (const BodyId id : {1U, 2U}) {
        ASSERT_GT(std::abs(going_on.at(id).pose.rotation), 12);
        EXPECT_NEAR(wrapping.at(id).pose.rotation, going_on.at(id).pose.rotation, 0.01) << id;
        EXPECT_NEAR(wrapping.at(id).motion.angular, going_on.at(id).motion.angular, 0.01) << id;
    }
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
