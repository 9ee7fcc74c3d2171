#include "physics/lab.hpp"
#include "support/errors.hpp"

#include <karat/math.hpp>
#include <karat/random.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Joints, &PhysicsCapabilities::joints);

/// The mean time between the moments at which `offset` rises through 0, in the next 8 seconds.
float period_of(Lab& lab, const std::function<float()>& offset) {
    std::vector<float> rises;
    for (int step = 0; step < 480; ++step) {
        const float before = offset();
        lab.tick();
        if (before < 0 && offset() >= 0) {
            rises.push_back((static_cast<float>(step) + before / (before - offset())) * dt);
        }
    }
    return rises.size() < 2 ? 0 : (rises.back() - rises[0]) / static_cast<float>(rises.size() - 1);
}

TEST_P(Joints, ThatCannotAllHoldNeverPutNanInTheWorld) {
    Random random(58);
    const auto somewhere = [&] {
        return Vec3{static_cast<float>(random.range(-5, 5)),
                    static_cast<float>(random.range(0, 2))};
    };
    Entities bodies;
    const auto tangle = [&] {
        for (int step = 0; step < 200; ++step) {
            bodies.push_back(add_body(somewhere(), {}, ball(0.2F)));
            for (int tie = 0; tie < 2 && step > 0; ++tie) {
                add_joint({.kind = static_cast<JointKind>(random.integer(1, 3)),
                           .body = bodies.back(),
                           .base = bodies.at(random.integer(0, step - 1)),
                           .anchor = somewhere(),
                           .fit = false});
            }
            tick();
        }
    };
    EXPECT_TRUE(fails_with(tangle, ErrorCode::InvalidArgument, {"of entity", "NaN", "joints"}));
    for (const Entity each : bodies) {
        EXPECT_FALSE(std::isnan(position(each).x));
    }
}

TEST_P(Joints, APendulumsPeriodFollowsFromItsLength) {
    const Entity bob = add_body({0.25F, -2.5F}, {.can_sleep = false}, ball(0.1F));
    const Entity rod = add_joint({.body = bob});
    const float length = std::hypot(0.25F, 2.5F);
    EXPECT_NEAR(period_of(*this, [&] { return position(bob).x; }),
                2 * pi * std::sqrt(length / gravity), 0.01);
    EXPECT_NEAR(math::length3(position(bob)), length, 0.01);
    EXPECT_NEAR(joint(rod).length, length, 1e-4);
    EXPECT_FALSE(joint(rod).fit);
}

TEST_P(Joints, AHingedBarsPeriodFollowsFromItsInertia) {
    const Entity bar = add_body({0, -1}, {.velocity = {0.2F, 0}, .can_sleep = false}, box(0.1F, 2));
    put(bar, Joint3D{.kind = JointKind::Revolute, .anchor = {0, 1}, .axis = clockwise});
    const float inertia = (2 * 2 + 0.1F * 0.1F) / 12 + 1;
    EXPECT_NEAR(period_of(*this, [&] { return position(bar).x; }),
                2 * pi * std::sqrt(inertia / gravity), 0.01);
    EXPECT_NEAR(math::length3(position(bar)), 1, 0.01);
}

TEST_P(Joints, ASpringHasItsFrequencyWhateverTheMass) {
    set_gravity({});
    for (const float kilograms : {0.5F, 20.0F}) {
        const Entity weight = add_body({3, 0}, {.mass = kilograms, .can_sleep = false}, ball(0.1F));
        add_joint({.body = weight, .length = 2, .frequency = 0.8F});
        EXPECT_NEAR(period_of(*this, [&] { return position(weight).x - 2; }), 1 / 0.8, 0.01);
        world.despawn(weight);
    }
}

TEST_P(Joints, ACriticallyDampedSpringSagsWithoutOvershooting) {
    const Entity weight = add_body({0, -2}, {.can_sleep = false}, ball(0.1F));
    add_joint({.body = weight, .frequency = 1, .damping = 1});
    const float rest = -2 - gravity / (4 * pi * pi);
    for (int step = 0; step < 120; ++step) {
        tick();
        ASSERT_GT(position(weight).y, rest - 0.002);
    }
    EXPECT_NEAR(position(weight).y, rest, 0.002);
}

TEST_P(Joints, ARopeIsSlackBetweenItsLimits) {
    const Entity hung = add_body({0, -1}, {}, ball(0.1F));
    const Entity propped = add_body({5, 3}, {}, ball(0.1F));
    add_joint({.body = hung, .limited = true, .min = 0, .max = 3});
    add_joint({.body = propped, .base_anchor = {5, 0}, .limited = true, .min = 1, .max = 4});
    run(0.5F);
    EXPECT_NEAR(velocity(hung).y, -gravity / 2, 0.01);
    run(1);
    EXPECT_NEAR(position(hung).y, -3, resting);
    EXPECT_NEAR(position(propped).y, 1, resting);
}

TEST_P(Joints, ARodBetweenTwoBodiesSharesTheirMomentum) {
    set_gravity({});
    const Entity engine = add_body({0, 0}, {.velocity = {8, 0}, .mass = 1});
    const Entity wagon = add_body({-3, 0}, {.mass = 3});
    add_joint({.body = wagon, .base = engine});
    run(1);
    EXPECT_TRUE(near(velocity(engine), {2, 0}, 0.01F));
    EXPECT_TRUE(near(position(engine) - position(wagon), {3, 0}, 0.01F));
}

TEST_P(Joints, AHingeKeepsToItsLimitsEvenIfTheyLeaveOutZero) {
    const auto add_flap = [&](float x, float side, float min, float max) {
        const Entity flap = add_body({x + side, 0}, {}, box(2, 0.2F));
        add_joint({.kind = JointKind::Revolute,
                   .body = flap,
                   .anchor = {-side, 0},
                   .axis = clockwise,
                   .limited = true,
                   .min = min,
                   .max = max});
        return flap;
    };
    const Entity right = add_flap(0, 1, -0.2F, 0.6F);
    const Entity left = add_flap(10, -1, -0.2F, 0.6F);
    const Entity raised = add_flap(20, 1, -0.9F, -0.4F);
    run(2);
    EXPECT_NEAR(angle(right), 0.6, 0.04);
    EXPECT_NEAR(angle(left), -0.2, 0.04);
    EXPECT_NEAR(angle(raised), -0.4, 0.04);
    EXPECT_TRUE(near(position(right), {std::cos(0.6F), -std::sin(0.6F)}, 0.05F));
}

TEST_P(Joints, AHingesMotorReachesItsSpeedAsFastAsItsTorqueAllows) {
    const Entity wheel = add_body({}, {.mass = 6}, box(2, 1));
    const float inertia = 2.5F;
    const Entity axle = add_joint({.kind = JointKind::Revolute,
                                   .body = wheel,
                                   .axis = clockwise,
                                   .motor_speed = 3,
                                   .motor_force = 5});
    run(1);
    EXPECT_NEAR(spin(wheel), 5 / inertia, 0.03);
    run(1);
    EXPECT_NEAR(spin(wheel), 3, 0.01);
    EXPECT_TRUE(near(position(wheel), {}, 0.01F));

    Joint3D changed = joint(axle);
    changed.motor_speed = 0;
    changed.motor_force = 1000;
    put(axle, changed);
    run(1);
    EXPECT_NEAR(spin(wheel), 0, 0.01);
    changed.motor_speed = -2;
    put(axle, changed);
    run(0.2F);
    EXPECT_NEAR(spin(wheel), -2, 0.01);
}

TEST_P(Joints, ASliderRunsAlongItsAxisToItsLimit) {
    const Entity bead = add_body({1, 1}, {.angular_velocity = clockwise});
    add_joint({.kind = JointKind::Prismatic,
               .body = bead,
               .axis = {4, -3},
               .limited = true,
               .min = -1,
               .max = 5});
    const Vec3 axis{0.8F, -0.6F};
    run(1);
    EXPECT_TRUE(near(velocity(bead), axis * (gravity * 0.6F), 0.02F));
    run(1);
    EXPECT_TRUE(near(position(bead), Vec3{1, 1} + axis * 5, resting));
    EXPECT_NEAR(angle(bead), 0, 0.01);
}

TEST_P(Joints, APistonLiftsOnlyWhatItsForceCan) {
    const auto add_piston = [&](float x, float force) {
        const Entity load = add_body({x, 0}, {.mass = 2});
        add_joint({.kind = JointKind::Prismatic,
                   .body = load,
                   .axis = {0, 1},
                   .motor_speed = 1.5F,
                   .motor_force = force});
        return load;
    };
    const Entity strong = add_piston(0, 100);
    const Entity weak = add_piston(5, 12);
    run(1);
    EXPECT_TRUE(near(velocity(strong), {0, 1.5F}, 0.01F));
    EXPECT_TRUE(near(velocity(weak), {0, 12 / 2.0F - gravity}, 0.02F));
}

TEST_P(Joints, AFixedOneMovesItsBodyWithItsBase) {
    const Entity crane =
        add_body({}, {.kind = BodyKind::Kinematic, .angular_velocity = clockwise * (pi / 4)});
    const Entity arm = add_body({1.5F, 0});
    set_angle(arm, 0.3F);
    add_joint({.kind = JointKind::Fixed, .body = arm, .base = crane, .anchor = {-0.5F, 0}});
    run(2);
    EXPECT_TRUE(near(position(arm), {0, -1.5F}, 0.03F));
    EXPECT_NEAR(angle(arm), 0.3 + pi / 2, 0.03);
}

TEST_P(Joints, OneThatIsNotFittedPullsItsAnchorsTogether) {
    set_gravity({});
    const Entity sign = add_body({1, 1});
    add_joint({.kind = JointKind::Fixed,
               .body = sign,
               .base_anchor = {2, 1},
               .rotation = turn(0.5F),
               .fit = false});
    run(1);
    EXPECT_TRUE(near(position(sign), {2, 1}, 0.01F));
    EXPECT_NEAR(angle(sign), 0.5, 0.04);
}

TEST_P(Joints, TheirTwoCollideOnlyIfTheySay) {
    const Entity floor = add_floor();
    const auto add_slider = [&](float x, bool collide) {
        const Entity crate = add_body({x, 1});
        add_joint({.kind = JointKind::Prismatic,
                   .body = crate,
                   .base = floor,
                   .axis = {0, 1},
                   .collide = collide});
        return crate;
    };
    const Entity stopped = add_slider(0, true);
    const Entity sunk = add_slider(5, false);
    run(1);
    EXPECT_NEAR(position(stopped).y, 0.5, resting);
    EXPECT_LT(position(sunk).y, -3);
    EXPECT_EQ(story(sunk, floor), "");
}

TEST_P(Joints, HoldThroughChangesToTheirBodiesAndLetGoWhenEitherEndGoes) {
    const Entity hook = add({5, 2}, ball(0.1F));
    const Entity first = add_body({0, 0});
    const Entity second = add_body({5, 0});
    const Entity rod = add_joint({.body = first, .base_anchor = {0, 2}});
    add_joint({.body = second, .base = hook});
    run(0.2F);
    put(first, ball(0.3F));
    put(hook, box(0.2F, 0.2F));
    run(1);
    EXPECT_NEAR(position(first).y, 0, 0.01);
    EXPECT_NEAR(position(second).y, 0, 0.01);
    world.despawn_batch(Entities{rod, hook});
    run(1);
    EXPECT_NEAR(velocity(first).y, -gravity, 0.01);
    EXPECT_NEAR(velocity(second).y, -gravity, 0.01);
}

} // namespace
} // namespace karat::test
