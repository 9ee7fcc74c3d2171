// Characters among things that keep still.
#include "characters/course.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <karat/math.hpp>
#include <karat/random.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace karat::test {
namespace {

class Walking : public Course {};
class Slopes : public Course {};
INSTANTIATE_TEST_SUITE_P(Characters, Walking, testing::ValuesIn(all_variants()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Characters, Slopes, testing::ValuesIn(shaped_variants()),
                         testing::PrintToStringParamName());

TEST_P(Walking, FallsAsMechanicsSaysAndRestsExactlyOnTheFloor) {
    const Entity ground = block(-5, -1, 5, 0);
    hero = add_character({0, 2.6F});
    run(30);
    EXPECT_NEAR(feet().y, 0.1, exact);
    EXPECT_NEAR(state().air_time, 0.5, 1e-4);
    run(1);
    EXPECT_EQ(state().floor, ground);
    EXPECT_NEAR(state().floor_normal.y, 1, 1e-4);
    EXPECT_NEAR(state().floor_point.y, 0, exact);
    EXPECT_NEAR(state().landing_speed, 31 * tick_seconds * course_gravity, 0.01);
    EXPECT_NEAR(feet().y, 0, 3e-4);
    const Vec2 rest = feet();
    run(60, stays_on_floor());
    EXPECT_EQ(feet(), rest);
    EXPECT_EQ(state().velocity, Vec3{});
    EXPECT_EQ(state().air_time + state().landing_speed, 0);
}

TEST_P(Walking, JumpsAsHighAsMechanicsSays) {
    block(-5, -1, 5, 0);
    stand_at({0, 0});
    jump(8);
    run(24);
    EXPECT_NEAR(feet().y, 8 * 8 / (2 * course_gravity), exact);
}

TEST_P(Walking, FallsNoFasterThanItsLimitAndNeverThroughAThinFloor) {
    block(-5, -0.02F, 5, 0);
    hero = add_character({0, 50});
    change([&](auto& character) { character.max_fall_speed = 3 * unit; });
    run(60);
    EXPECT_NEAR(state().velocity.y, -3, 1e-4);
    change([&](auto& character) { character.max_fall_speed = 0; });
    jump(-2000);
    run(3);
    EXPECT_NEAR(feet().y, 0, exact);
}

TEST_P(Walking, KeepsItsSpeedOverJoinsAndStopsAtAWall) {
    for (std::int32_t left = -1; left < 12; ++left) {
        block(static_cast<float>(left), -1, static_cast<float>(left + 1), 0);
    }
    const Entity wall = block(11, 0, 12, 3);
    stand_at({0, 0});
    walk(5, 120, [&] {
        EXPECT_TRUE(state().on_floor && !state().on_wall);
        EXPECT_NEAR(state().moved.x, 5 * tick_seconds, 1e-4);
    });
    walk(5, 20);
    // Even the slightest pressure keeps it on the wall.
    walk(0.01F, 5, [&] { EXPECT_EQ(state().wall, wall); });
    EXPECT_NEAR(feet().x, 10.75, exact);
    EXPECT_NEAR(state().wall_normal.x, -1, 1e-4);
    EXPECT_NEAR(state().velocity.x, 0, 1e-4);
}

TEST_P(Walking, FallsFreelyAlongAWallOfBlocks) {
    for (std::int32_t bottom = 0; bottom < 12; ++bottom) {
        block(0.25F, static_cast<float>(bottom), 1, static_cast<float>(bottom + 1));
    }
    hero = add_character({0, 10.5F});
    walk(4, 60, [&] { EXPECT_TRUE(state().on_wall && !state().on_floor); });
    EXPECT_NEAR(feet().y, 0.5, 0.01);
}

TEST_P(Walking, FitsThroughAGapOfItsOwnHeight) {
    block(-5, -1, 9, 0);
    block(1, 1, 3, 2);
    stand_at({0, 0});
    walk(4, 60, stays_on_floor());
    EXPECT_NEAR(feet().x, 4, exact);
}

TEST_P(Walking, HitsItsHeadUnlessItSlipsPastTheCorner) {
    block(-5, -1, 5, 0);
    const Entity roof = block(-3, 1.5F, 0, 2);
    stand_at({-0.01F, 0});
    jump(8);
    run(5);
    EXPECT_EQ(state().ceiling, roof);
    EXPECT_NEAR(feet().y, 0.5, exact);
    EXPECT_NEAR(state().velocity.y, 0, 1e-3);
    run(30);
    change([&](auto& character) { character.corner_slip = 0.3F * unit; });
    jump(8);
    run(24, [&] { EXPECT_FALSE(state().on_ceiling); });
    EXPECT_NEAR(feet().y, 1.6, 0.01);
    EXPECT_GT(feet().x, 0.24);
    EXPECT_LT(feet().x, 0.3);

    // Here a capsule meets the corner at a slant.
    run(40);
    put(hero, {0.15F, 0.5F});
    jump(8);
    run(24, [&] { EXPECT_FALSE(state().on_ceiling); });
    EXPECT_NEAR(feet().y, 1.6, 0.01);
    EXPECT_NEAR(feet().x, 0.25, exact);
}

TEST_P(Walking, ClimbsAndDescendsStairsAtAnySpeed) {
    block(-5, -1, 9, 0);
    for (std::int32_t stair = 1; stair <= 4; ++stair) {
        block(static_cast<float>(stair) * 0.4F, 0, 9, static_cast<float>(stair) * 0.19F);
    }
    stand_at({0, 0});
    for (const float speed : {0.25F, 2.0F, 8.0F}) {
        const auto ticks = static_cast<std::int32_t>(120 / speed);
        walk(speed, ticks, stays_on_floor());
        EXPECT_NEAR(feet().y, 0.76, exact);
        EXPECT_NEAR(feet().x, 2, 0.05);
        walk(-speed, ticks, stays_on_floor());
        EXPECT_NEAR(feet().y, 0, exact);
        put(hero, {0, 0.5F});
    }
}

TEST_P(Walking, StopsAtALedgeThatIsTooHighOrHasNoRoom) {
    block(-5, -1, 5, 0);
    block(1, 0, 5, 0.22F);
    block(-5, 0, -1, 0.15F);
    block(-5, 1.1F, -1, 2);
    stand_at({0, 0});
    walk(3, 60, stays_on_floor());
    EXPECT_NEAR(feet().y, 0, exact);
    EXPECT_TRUE(state().on_wall);
    walk(-3, 90);
    EXPECT_GT(feet().x, -1);
}

TEST_P(Walking, FallsFromALedgeThatIsTooDeepToSnapTo) {
    block(-5, -1, 0, 0);
    block(0, -2, 9, -0.5F);
    stand_at({-1, 0});
    float longest = 0;
    walk(4, 60, [&] { longest = std::max(longest, state().air_time); });
    EXPECT_GT(longest, 0.15);
    EXPECT_NEAR(feet().y, -0.5, exact);
}

TEST_P(Walking, JumpsUpThroughAOneWayPlatformAndDropsBack) {
    const Entity ground = block(-5, -1, 5, 0);
    const Entity shelf = block(1, 0.6F, 3, 0.8F, true);
    stand_at({0, 0});
    walk(2, 60, [&] { EXPECT_EQ(state().floor, ground); });
    EXPECT_NEAR(feet().x, 2, exact);
    set_velocity(hero, {0, 5}); // Its feet do not clear the top.
    run(60);
    EXPECT_EQ(state().floor, ground);
    jump(7);
    run(60, [&] { EXPECT_FALSE(state().on_ceiling); });
    EXPECT_EQ(state().floor, shelf);
    EXPECT_NEAR(feet().y, 0.8, exact);
    for (std::int32_t drop = 0; drop < 2; ++drop) {
        change([](auto& character) { character.drop_through = true; });
        run(30, [&] { EXPECT_FALSE(state().drop_through); });
        EXPECT_EQ(state().floor, ground);
        EXPECT_NEAR(feet().y, 0, exact);
    }
}

TEST_P(Walking, GetsOutOfWhatItIsPutIn) {
    block(-5, -1, 5, 0);
    block(1, 0, 3, 5);
    hero = add_character({0.85F, -0.2F});
    run(2);
    EXPECT_NEAR(feet().x, 0.75, exact);
    EXPECT_NEAR(feet().y, 0, exact);
    EXPECT_TRUE(state().on_floor && !state().crushed);
}

TEST_P(Walking, FallsWhenItsFloorGoesOrItIsPutInTheAir) {
    const Entity upper = block(-1, 1, 1, 2);
    block(-5, -1, 5, 0);
    stand_at({0, 2});
    world.despawn(upper);
    run(1);
    EXPECT_FALSE(state().on_floor);
    run(60);
    put(hero, {3, 5});
    run(1);
    EXPECT_FALSE(state().on_floor);
    EXPECT_NEAR(feet().y, 4.5, 0.01);
}

TEST_P(Walking, StandsOnTheCeilingWhenUpIsDown) {
    const Entity roof = block(-5, 3, 5, 4);
    hero = add_character({0, 0});
    change([](auto& character) {
        character.up = character.up * -2;
        character.gravity_scale = -1;
    });
    walk(1, 60);
    EXPECT_EQ(state().floor, roof);
    EXPECT_NEAR(feet().y, 2, exact);
}

TEST_P(Walking, FloatsAlongWallsAndSlipsIntoDoorways) {
    block(-5, -1, 5, 0);
    block(2, 0, 3, 3);
    block(2, 4, 3, 9); // The door is exactly as high as the hero.
    hero = add_character({0, 0.5F});
    change([](auto& character) { character.floating = true; });
    run(10);
    EXPECT_EQ(feet(), (Vec2{0, 0.5F}));
    set_velocity(hero, {1, -1});
    run(60);
    EXPECT_NEAR(feet().x, 1, exact);
    EXPECT_NEAR(feet().y, 0, exact);
    EXPECT_FALSE(state().on_floor);
    EXPECT_NEAR(state().velocity.y, 0, 1e-4);

    const auto head_for_door = [&] {
        put(hero, {1, 3.2F});
        for (std::int32_t tick = 0; tick < 90; ++tick) {
            set_velocity(hero, {2, 0});
            run(1, [&] { EXPECT_LT(math::length3(state().moved), 2.1 * tick_seconds); });
        }
    };
    head_for_door();
    EXPECT_NEAR(feet().x, 1.75, exact);
    change([&](auto& character) { character.corner_slip = 0.35F * unit; });
    head_for_door();
    EXPECT_GT(feet().x, 3.5);
}

TEST_P(Walking, WorksFarFromTheOrigin) {
    block(1990, -1, 2000, 0);
    block(2000, -1, 2010, 0);
    block(2002, 0, 2010, 0.15F);
    stand_at({1995, 0});
    walk(5, 120, stays_on_floor());
    EXPECT_NEAR(feet().x, 2005, 0.03);
    EXPECT_NEAR(feet().y, 0.15, exact);
}

TEST_P(Walking, RefusesBadNumbers) {
    hero = add_character({});
    const auto tick = [&] { run(1); };
    change([](auto& character) { character.max_slope = 45; });
    EXPECT_TRUE(fails_with(tick, ErrorCode::InvalidArgument, {"Character", "max_slope"}));
    change([](auto& character) { character = {.up = {}}; });
    EXPECT_TRUE(fails_with(tick, ErrorCode::InvalidArgument, {"Character", "up"}));
    change([](auto& character) {
        character = {.step_height = std::numeric_limits<float>::quiet_NaN()};
    });
    EXPECT_TRUE(fails_with(tick, ErrorCode::InvalidArgument, {"Character", "step_height"}));
}

TEST_P(Walking, AllocatesNothingInASteadyTick) {
    block(-50, -1, 50, 0);
    stand_at({0, 0});
    walk(1, 10);
    EXPECT_EQ(count_allocations([&] { walk(1, 10); }), 0U);
}

TEST_P(Slopes, StandsStillOnASlope) {
    wedge({{-4, -4}, {4, -4}, {4, 4}});
    stand_at({0, 1});
    const Vec2 rest = feet();
    EXPECT_NEAR(rest.x, 0, 1e-4);
    run(120, stays_on_floor());
    EXPECT_EQ(feet(), rest);
    EXPECT_NEAR(state().floor_normal.x, -std::sqrt(0.5), 1e-3);
}

TEST_P(Slopes, CrossesHillsAtFullSpeedWithoutHopping) {
    terrain({{-2, 0}, {1, 0}, {3, 2}, {5, 0}, {7, 1}, {8, 1}, {9, 0}, {11, 0.1F}, {15, 0}});
    stand_at({0, 0});
    for (const float speed : {1.0F, -4.0F, 12.0F, -24.0F}) {
        walk(speed, static_cast<std::int32_t>(720 / std::abs(speed)), [&] {
            EXPECT_TRUE(state().on_floor && !state().on_wall) << speed << " at " << feet().x;
            EXPECT_NEAR(state().moved.x, speed * tick_seconds, exact) << feet().x;
            EXPECT_NEAR(state().velocity.y, 0, 1e-5);
        });
    }
}

TEST_P(Slopes, CannotWalkOrJumpUpASteepOne) {
    block(-5, -1, 9, 0);
    wedge({{1, 0}, {5, 0}, {5, 6}});
    stand_at({0, 0});
    walk(6, 60, stays_on_floor());
    EXPECT_NEAR(feet().y, 0, exact);
    EXPECT_TRUE(state().on_wall);
    jump(6);
    walk(6, 60, [&] { EXPECT_LT(feet().y, 0.9 + exact); });
    EXPECT_NEAR(feet().y, 0, exact);
    change([](auto& character) { character.max_slope = 1; });
    walk(3, 60, stays_on_floor());
    EXPECT_GT(feet().y, 4);
}

TEST_P(Slopes, SlidesDownASteepOneAsIfOnIce) {
    wedge({{-10, -20}, {5, -20}, {5, 10}});
    hero = add_character({-0.25F, 0});
    run(30);
    const float before = state().moved.y;
    walk(3, 30, [&] { EXPECT_TRUE(state().on_wall && !state().on_floor); });
    EXPECT_NEAR((before - state().moved.y) / tick_seconds, course_gravity * 0.8 * 0.5, 0.05);
}

TEST_P(Slopes, StandsWhereSteepOnesHoldItUp) {
    wedge({{0, 0}, {2, 0}, {2, 4}});
    block(-2, -1, 0, 4);
    stand_at({0.6F, 3});
    run(5);
    const Vec2 rest = feet();
    run(30, stays_on_floor());
    EXPECT_EQ(feet(), rest);
    jump(6);
    run(10);
    EXPECT_GT(feet().y, rest.y + 0.5);
}

TEST_P(Slopes, StopsUnderACeilingThatASlopeRunsInto) {
    terrain({{-2, 0}, {0, 0}, {6, 3}});
    block(-2, 2, 6, 3);
    stand_at({-1, 0});
    walk(4, 90, stays_on_floor());
    EXPECT_NEAR(feet().y, 1, exact);
    EXPECT_TRUE(state().on_ceiling && !state().crushed);
}

TEST_P(Slopes, NeverEndsUpInsideRubble) {
    Random random(11);
    const auto between = [&](double low, double high) {
        return static_cast<float>(random.range(low, high));
    };
    block(-9, -1, 9, 0);
    block(-9, 0, -8, 30);
    block(8, 0, 9, 30);
    for (std::int32_t stone = 0; stone < 24; ++stone) {
        const Vec2 middle{between(-8, 8), between(-0.5, 3)};
        const float angle = between(0, 6);
        wedge({middle + math::rotate({between(0.3, 1), 0}, angle),
               middle + math::rotate({between(0.3, 1), 0}, angle + 2),
               middle + math::rotate({between(0.3, 1), 0}, angle + 4)});
    }
    const auto is_inside = [&] {
        const bool is_round = GetParam().is_round;
        if (is_3d) {
            const auto& at = world.read<Transform3D>(hero);
            const Probe3D probe{.shape = is_round ? Shape3D::Capsule : Shape3D::Box,
                                .width = 0.495F,
                                .height = 0.995F,
                                .depth = 0.495F,
                                .radius = 0.2475F,
                                .position = {at.x, at.y, at.z}};
            return !physics.api_3d.overlap_shape(probe, {.ignore = hero}).empty();
        }
        const auto& at = world.read<Transform2D>(hero);
        const Probe2D probe{.shape = is_round ? Shape2D::Capsule : Shape2D::Box,
                            .width = 0.495F * unit,
                            .height = 0.995F * unit,
                            .radius = 0.2475F * unit,
                            .position = {at.x, at.y}};
        return !physics.api_2d.overlap_shape(probe, {.ignore = hero}).empty();
    };
    hero = add_character({0, 5});
    float travelled = 0;
    for (std::int32_t turn = 0; turn < 200; ++turn) {
        if (turn % 10 == 0) {
            put(hero, {between(-7, 7), 5});
        } else if (state().on_floor && turn % 2 == 0) {
            jump(between(2, 10));
        }
        walk(between(-9, 9), 20, [&] {
            travelled += std::abs(state().moved.x);
            EXPECT_FALSE(is_inside() || state().crushed) << feet().x << ", " << feet().y;
            EXPECT_LT(state().air_time, 3) << feet().x << ", " << feet().y;
        });
    }
    EXPECT_GT(travelled, 60);
}

} // namespace
} // namespace karat::test
