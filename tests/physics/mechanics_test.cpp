// What the textbook says. Tolerances allow for the length of a step, and for little else.
#include "physics/lab.hpp"

#include <algorithm>
#include <cmath>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Mechanics, &PhysicsCapabilities::simulates);
CONFORMANCE_SUITE(Turning, &PhysicsCapabilities::rotation);
CONFORMANCE_SUITE(Tunnelling, &PhysicsCapabilities::continuous);

TEST_P(Mechanics, AFallTakesTheRootOfTwiceItsHeightOverGravityWhateverTheMass) {
    const Entity light = add_body({0, 20});
    const Entity heavy = add_body({3, 20}, {.mass = 500});
    float seconds = 0;
    while (position(light).y > 0 && seconds < 5) {
        tick();
        seconds += dt;
    }
    EXPECT_NEAR(seconds, std::sqrt(2 * 20 / gravity), dt);
    EXPECT_NEAR(velocity(light).y, -gravity * seconds, 0.01);
    EXPECT_NEAR(position(heavy).y, position(light).y, 1e-3);
}

TEST_P(Mechanics, AProjectileHasItsRangeAndItsHeight) {
    const Entity shot = add_body({}, {.velocity = {6, 10}});
    run(10 / gravity);
    EXPECT_NEAR(position(shot).y, 10 * 10 / (2 * gravity), 10 * dt);
    run(10 / gravity);
    EXPECT_NEAR(position(shot).x, 2 * 6 * 10 / gravity, 0.01);
    EXPECT_NEAR(position(shot).y, 0, 2 * 10 * dt);
}

TEST_P(Mechanics, SubstepsBringAFallCloserToItsParabola) {
    PhysicsSettings3D finer = settings();
    finer.substeps = 8;
    set_settings(finer);
    const Entity stone = add_body({});
    run(1);
    EXPECT_NEAR(position(stone).y, -gravity / 2, gravity * dt / 8);
}

TEST_P(Mechanics, GravityMayPointAnywhereAndEachBodyScalesIt) {
    set_gravity({4, 2});
    const Entity plain = add_body({0, 0});
    const Entity balloon = add_body({0, -5}, {.gravity_scale = -0.5F});
    const Entity floating = add_body({0, 10}, {.gravity_scale = 0});
    run(1);
    EXPECT_TRUE(near(velocity(plain), {4, 2}, 1e-3F));
    EXPECT_TRUE(near(velocity(balloon), {-2, -1}, 1e-3F));
    EXPECT_EQ(position(floating), (Vec3{0, 10}));
}

TEST_P(Mechanics, DampingIsExponential) {
    const Entity puck = add_body({}, {.velocity = {8, 0},
                                      .angular_velocity = clockwise * 3,
                                      .gravity_scale = 0,
                                      .linear_damping = 1,
                                      .angular_damping = 2});
    run(1);
    EXPECT_NEAR(velocity(puck).x, 8 * std::exp(-1), 0.04);
    EXPECT_NEAR(spin(puck), 3 * std::exp(-2), 0.02);
    EXPECT_NEAR(angle(puck), 3 * (1 - std::exp(-2)) / 2, 0.06);
}

TEST_P(Mechanics, ABounceKeepsTheSquareOfTheRestitutionOfItsHeight) {
    add_floor();
    for (const float restitution : {0.0F, 0.5F, 0.8F, 1.0F}) {
        Collider3D rubber = ball(0.25F);
        rubber.restitution = restitution;
        const Entity dropped = add_body({0, 5.25F}, {}, rubber);
        run(1.05F);
        float highest = 0;
        for (int step = 0; step < 70; ++step) {
            tick();
            highest = std::max(highest, position(dropped).y - 0.25F);
        }
        EXPECT_NEAR(highest, 5 * restitution * restitution, 0.2) << restitution;
        world.despawn(dropped);
    }
}

TEST_P(Mechanics, ASlideIsTheSquareOfItsSpeedOverTwiceFrictionTimesGravity) {
    add_floor({.friction = 0.8F});
    const Entity rough = add_body({-20, 0.25F}, {}, {.height = 0.5F, .friction = 0.2F});
    const Entity smooth = add_body({0, 0.25F}, {}, {.height = 0.5F, .friction = 0});
    run(0.2F);
    set_velocity(rough, {6, 0});
    set_velocity(smooth, {6, 0});
    run(2);
    const float friction = std::sqrt(0.8F * 0.2F);
    EXPECT_NEAR(position(rough).x + 20, 6 * 6 / (2 * friction * gravity), 6 * dt);
    EXPECT_TRUE(near(velocity(rough), {}, 0.01F));
    EXPECT_TRUE(near(velocity(smooth), {6, 0}, 0.01F));
}

TEST_P(Mechanics, FrictionHoldsUntilThePullIsMoreThanItsShareOfTheWeight) {
    add_floor({.friction = 0.5F});
    const Entity held = add_body({-5, 0.25F}, {.mass = 2}, box(1, 0.5F));
    const Entity dragged = add_body({0, 0.25F}, {.mass = 2}, box(1, 0.5F));
    run(0.2F);
    for (int step = 0; step < 60; ++step) {
        apply_force(held, {9, 0});
        apply_force(dragged, {14, 0});
        tick();
    }
    EXPECT_NEAR(position(held).x, -5, 0.005);
    EXPECT_NEAR(velocity(dragged).x, (14 - 0.5 * 2 * gravity) / 2, 0.05);
}

TEST_P(Mechanics, CollisionsKeepMomentumAndElasticOnesKeepEnergy) {
    set_gravity({});
    for (const float restitution : {0.0F, 0.5F, 1.0F}) {
        Collider3D shape = ball(0.5F);
        shape.restitution = restitution;
        const Entity light = add_body({-2, 0}, {.velocity = {6, 0}, .mass = 1}, shape);
        const Entity heavy = add_body({2, 0}, {.velocity = {-1, 0}, .mass = 3}, shape);
        run(1);
        const float shared = (6 * 1 - 1 * 3) / 4.0F;
        EXPECT_TRUE(near(velocity(light), {shared - restitution * 7 * 3 / 4, 0}, 0.02F));
        EXPECT_TRUE(near(velocity(heavy), {shared + restitution * 7 * 1 / 4, 0}, 0.02F));
        world.despawn_batch(Entities{light, heavy});
    }
}

TEST_P(Mechanics, AnImpulseActsAtOnceAndAForceForOneStep) {
    set_gravity({});
    const Entity crate = add_body({}, {.mass = 4});
    apply_impulse(crate, {8, -4});
    EXPECT_TRUE(near(velocity(crate), {2, -1}, 1e-5F));
    apply_force(crate, {120, 0});
    apply_force(crate, {120, 240});
    EXPECT_EQ(body(crate).force, (Vec3{240, 240}));
    tick(5);
    EXPECT_EQ(body(crate).force, Vec3{});
    EXPECT_TRUE(near(velocity(crate), {3, 0}, 1e-4F));
    EXPECT_TRUE(near(position(crate), {3 * 5 * dt, 0}, 1e-4F));
}

TEST_P(Mechanics, MassIsGivenOrFollowsFromDensity) {
    const Collider3D plank{.width = 4, .height = 0.5F, .density = 3};
    EXPECT_NEAR(mass(add_body({0, 0}, {.mass = 0}, plank)), 6, 1e-3);
    EXPECT_NEAR(mass(add_body({0, 2}, {.mass = 7}, plank)), 7, 1e-3);
    EXPECT_NEAR(mass(add_body({0, 4}, {.mass = 0}, {.sensor = true})), 1, 1e-3);
    EXPECT_EQ(mass(add_body({0, 6}, {.kind = BodyKind::Kinematic}, plank)), 0);
    EXPECT_EQ(mass(add({0, 8}, plank)), 0);
}

TEST_P(Mechanics, AStackStands) {
    add_floor();
    Entities stack;
    for (int level = 0; level < 8; ++level) {
        stack.push_back(add_body({0, 0.5F + 1.01F * static_cast<float>(level)}));
    }
    run(4);
    EXPECT_TRUE(near(position(stack.back()), {0, 7.5F}, 4 * resting));
    EXPECT_TRUE(near(velocity(stack.back()), {}, 0.05F));
}

TEST_P(Mechanics, OverlappingBodiesPartWithoutBeingThrown) {
    add_floor();
    const Entity lower = add_body({0, 0.3F});
    const Entity upper = add_body({0, 1});
    for (int step = 0; step < 120; ++step) {
        tick();
        ASSERT_LT(position(upper).y, 1.6);
    }
    EXPECT_NEAR(position(lower).y, 0.5, resting);
    EXPECT_NEAR(position(upper).y, 1.5, 2 * resting);
}

TEST_P(Mechanics, MoreIterationsNeverHoldAHeavyLoadWorse) {
    const auto sag = [&](std::int32_t velocity_iterations, std::int32_t position_iterations) {
        Lab lab(backend);
        lab.set_settings({{0, -gravity}, velocity_iterations, position_iterations});
        lab.add_floor();
        lab.add_body({0, 0.5F});
        lab.add_body({0, 1.5F});
        const Entity load = lab.add_body({0, 2.5F}, {.mass = 50});
        lab.run(0.4F);
        return 2.5F - lab.position(load).y;
    };
    const float careful = sag(200, 50);
    EXPECT_LT(careful, resting);
    // Only boxes that cannot turn are held exactly by any number.
    EXPECT_GE(sag(2, 1), careful + (backend.promised.rotation ? resting : 0));
}

TEST_P(Turning, AnAngularImpulseIsDividedByTheMomentOfInertia) {
    set_gravity({});
    const float inertia = 6 * (2 * 2 + 1 * 1) / 12.0F;
    const Entity twisted = add_body({0, 0}, {.mass = 6}, box(2, 1));
    const Entity struck = add_body({0, 5}, {.mass = 6}, box(2, 1));
    const Entity locked = add_body({0, 10}, {.mass = 6, .fixed_rotation = true}, box(2, 1));
    apply_angular_impulse(twisted, 5);
    apply_impulse_at(struck, {0, -3}, {1, 5});
    apply_impulse_at(locked, {0, -3}, {1, 10});
    run(1);
    EXPECT_NEAR(spin(twisted), 5 / inertia, 0.02);
    EXPECT_NEAR(angle(twisted), 5 / inertia, 0.02);
    EXPECT_NEAR(spin(struck), 3 / inertia, 0.02);
    EXPECT_TRUE(near(velocity(struck), {0, -0.5F}, 1e-4F));
    EXPECT_EQ(angle(locked), 0);
    EXPECT_TRUE(near(velocity(locked), {0, -0.5F}, 1e-4F));
}

TEST_P(Turning, AForceOffTheCentreOfMassIsAlsoATorque) {
    set_gravity({});
    const Entity lopsided = add_body({}, {.mass = 6}, {.width = 2, .offset = {3, 0}});
    apply_force_at(lopsided, {0, -180}, {4, 0});
    EXPECT_TRUE(near(body(lopsided).torque, clockwise * 180, 0.01F));
    tick();
    EXPECT_EQ(body(lopsided).torque, Vec3{});
    EXPECT_NEAR(spin(lopsided), 180 * dt / 2.5, 0.02);
    EXPECT_NEAR(velocity(lopsided).y, -180 * dt / 6, 1e-3);
}

TEST_P(Turning, ASlidingBallEndsUpRolling) {
    add_floor();
    const Entity wheel = add_body({0, 0.5F}, {.velocity = {7, 0}}, ball(0.5F));
    run(1.5F);
    const float inertia_share = backend.flat ? 0.5F : 0.4F;
    EXPECT_NEAR(velocity(wheel).x, 7 / (1 + inertia_share), 0.05);
    EXPECT_NEAR(spin(wheel) * 0.5, velocity(wheel).x, 0.05);
}

TEST_P(Turning, ABoxSlidesDownASlopeOnlyIfItIsSteeperThanItsFriction) {
    const float slope = 0.5F;
    const Vec3 downhill{std::cos(slope), -std::sin(slope)};
    const Vec3 normal{std::sin(slope), std::cos(slope)};
    set_angle(add(normal * -0.5F, {.width = 40, .depth = 5, .friction = 1}), slope);
    const auto add_crate = [&](float place, float friction) {
        const Entity crate = add_body(downhill * place + normal * 0.25F, {},
                                      {.height = 0.5F, .friction = friction * friction});
        set_angle(crate, slope);
        return crate;
    };
    const Entity stuck = add_crate(-5, 0.6F);
    const Entity sliding = add_crate(0, 0.3F);
    run(1);
    EXPECT_TRUE(near(velocity(stuck), {}, 0.01F));
    EXPECT_TRUE(near(velocity(sliding), downhill * gravity * (normal.x - 0.3F * normal.y), 0.05F));
}

TEST_P(Turning, APostPastItsBalanceFallsOverUnlessItsRotationIsFixed) {
    add_floor();
    const Entity free = add_body({0, 1.1F}, {}, box(0.4F, 2));
    const Entity fixed = add_body({-5, 1.1F}, {.fixed_rotation = true}, box(0.4F, 2));
    set_angle(free, 0.3F);
    set_angle(fixed, 0.3F);
    run(3);
    EXPECT_NEAR(angle(free), pi / 2, 0.02);
    EXPECT_NEAR(position(free).y, 0.2, resting);
    EXPECT_NEAR(angle(fixed), 0.3, 1e-4);
}

TEST_P(Tunnelling, ABulletStopsAtAThinWallOfAnyKind) {
    set_gravity({});
    for (const BodyKind kind : {BodyKind::Static, BodyKind::Kinematic, BodyKind::Dynamic}) {
        for (const float speed : {30.0F, 100.0F, 300.0F}) {
            const Entity wall =
                add_body({10, 0}, {.kind = kind, .mass = 1000}, {.width = 0.05F, .height = 4});
            const Entity bullet =
                add_body({0.1F, 0}, {.velocity = {speed, 0}, .mass = 0.01F, .continuous = true},
                         ball(0.05F));
            run(0.5F);
            EXPECT_NEAR(position(bullet).x, position(wall).x - 0.075, resting) << speed;
            EXPECT_EQ(story(bullet, wall).substr(0, 1), "+") << speed;
            world.despawn_batch(Entities{wall, bullet});
        }
    }
}

TEST_P(Tunnelling, AFastFallStopsOnTerrain) {
    add({}, terrain({{-5, 0}, {0, 0}, {5, 0}}));
    const Entity meteor =
        add_body({0, 20}, {.velocity = {0, -90}, .continuous = true}, box(0.2F, 0.2F));
    run(0.5F);
    EXPECT_NEAR(position(meteor).y, 0.1, resting);
}

TEST_P(Tunnelling, FastBouncingBallsStayInTheirRoom) {
    for (const float side : {-3.0F, 3.0F}) {
        add({side, 0}, {.width = 0.1F, .height = 6.1F, .depth = 6});
        add({0, side}, {.width = 6.1F, .height = 0.1F, .depth = 6});
    }
    const Collider3D pellet{.shape = Shape3D::Sphere,
                            .radius = 0.1F,
                            .friction = 0,
                            .restitution = 0.9F,
                            .layers = 2,
                            .mask = 1};
    Entities balls;
    for (const Vec3 shot : {Vec3{80, 80}, Vec3{-90, 13}, Vec3{7, -100}, Vec3{-61, -59}}) {
        balls.push_back(add_body({}, {.velocity = shot, .continuous = true}, pellet));
    }
    for (int step = 0; step < 120; ++step) {
        tick();
        for (const Entity each : balls) {
            ASSERT_LT(std::max(std::abs(position(each).x), std::abs(position(each).y)), 3);
        }
    }
}

} // namespace
} // namespace karat::test
