// Characters among things that move.
#include "characters/course.hpp"

#include <karat/math.hpp>
#include <karat/snapshot.hpp>

#include <algorithm>
#include <cmath>

namespace karat::test {
namespace {

class Riding : public Course {};
class Turning : public Course {};
INSTANTIATE_TEST_SUITE_P(Characters, Riding, testing::ValuesIn(all_variants()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Characters, Turning, testing::ValuesIn(shaped_variants()),
                         testing::PrintToStringParamName());

TEST_P(Riding, KeepsItsPlaceOnAPlatformThatJerksAbout) {
    for (const bool one_way : {false, true}) {
        const Entity lift = drive(block(-1, -0.2F, 1, 0, one_way), {});
        stand_at({0.5F, 0});
        for (const Vec2 velocity : {Vec2{3, 0}, Vec2{0, 30}, Vec2{-20, -30}, Vec2{1, 1}}) {
            drive(lift, velocity);
            run(10, [&] {
                EXPECT_EQ(state().floor, lift);
                EXPECT_NEAR(math::distance(feet(), middle_of(lift) + Vec2{0.5F, 0.1F}), 0, exact);
            });
            EXPECT_NEAR(state().floor_velocity.y, velocity.y, 0.01);
            EXPECT_EQ(state().velocity, Vec3{});
        }
        world.despawn(lift);
        world.despawn(hero);
    }
}

TEST_P(Riding, IsCarriedByAPlatformWhoseTransformIsSet) {
    const Entity lift = drive(block(-2, -0.2F, 2, 0), {});
    stand_at({0, 0});
    for (std::int32_t tick = 0; tick < 60; ++tick) {
        put(lift, middle_of(lift) + Vec2{0.05F, -0.02F});
        walk(-1, 1, stays_on_floor());
    }
    EXPECT_NEAR(feet().x, 2, exact);
    EXPECT_NEAR(feet().y, -1.2, exact);
}

TEST_P(Riding, LandsWhereItJumpedFromOnAMovingPlatform) {
    const Entity lift = drive(block(-3, -0.2F, 3, 0), {});
    stand_at({0, 0});
    drive(lift, {2, 1});
    run(2);
    jump(5);
    run(60);
    EXPECT_NEAR(feet().x, middle_of(lift).x, 0.05);
    EXPECT_NEAR(state().velocity.x, 0, 1e-3);
    change([](auto& character) { character.keep_momentum = false; });
    jump(5);
    run(60);
    EXPECT_NEAR(feet().x, middle_of(lift).x - 0.8, 0.1);
}

TEST_P(Riding, IsPickedUpByARisingOneWayPlatformAndDropsThroughIt) {
    block(-5, -1, 5, 0);
    const Entity lift = drive(block(-1, -0.7F, 1, -0.5F, true), {0, 2});
    stand_at({0, 0});
    run(60, stays_on_floor());
    EXPECT_EQ(state().floor, lift);
    EXPECT_NEAR(feet().y, middle_of(lift).y + 0.1, exact);
    drive(lift, {0, -1});
    run(2);
    change([](auto& character) { character.drop_through = true; });
    run(30, [&] { EXPECT_NE(state().floor, lift); });
    EXPECT_NEAR(feet().y, 0, exact);
}

TEST_P(Riding, IsScrapedOffAPlatformByAWall) {
    drive(block(-2, -0.2F, 2, 0), {2, 0});
    block(1, 0.1F, 2, 3);
    stand_at({0, 0});
    run(60, stays_on_floor());
    EXPECT_NEAR(feet().x, 0.75, exact);
    run(60);
    EXPECT_LT(feet().y, -1);
}

TEST_P(Riding, IsPushedByAMovingWallAndThenCrushed) {
    block(-5, -1, 5, 0);
    block(2, 0, 3, 3);
    stand_at({0, 0});
    const Entity piston = drive(block(-3, 0.1F, -1, 2), {2, 0});
    run(30);
    run(40, [&] {
        EXPECT_NEAR(feet().x, middle_of(piston).x + 1.25, exact);
        EXPECT_TRUE(state().wall == piston && state().on_floor && !state().crushed);
    });
    run(10);
    EXPECT_TRUE(state().crushed);
    EXPECT_NEAR(feet().x, 1.75, exact);
    drive(piston, {-2, 0});
    run(10);
    EXPECT_FALSE(state().crushed);
}

TEST_P(Riding, IsNotPressedThroughTheFloor) {
    terrain({{-5, 0}, {5, 0}});
    stand_at({0, 0});
    drive(block(-4, 1.5F, 4, 5), {0, -2});
    run(40);
    EXPECT_TRUE(state().crushed);
    EXPECT_NEAR(feet().y, 0, exact);
}

TEST_P(Riding, PushesALightCrateButNotAHeavyOne) {
    block(-20, -1, 20, 0);
    const Entity light = loosen(block(1, 0, 2, 0.8F), 5);
    const Entity heavy = loosen(block(-2, 0, -1, 0.8F), 100);
    stand_at({0, 0});
    walk(-2, 60, stays_on_floor());
    EXPECT_NEAR(middle_of(heavy).x, -1.5, 0.02);
    EXPECT_EQ(state().wall, heavy);
    walk(2, 180, stays_on_floor());
    EXPECT_GT(middle_of(light).x, 5.3);
    EXPECT_NEAR(middle_of(light).x - feet().x, 0.75, 0.05);
    EXPECT_NEAR(middle_of(light).y, 0.4, 0.03);
}

TEST_P(Riding, StandsOnACrateAndHoldsOneOnItsHead) {
    block(-20, -1, 20, 0);
    const Entity under = loosen(block(-1, 0, 1, 1), 5);
    stand_at({0, 1.2F});
    const Entity over = loosen(block(-0.2F, 3, 0.2F, 3.4F), 5);
    run(120, [&] { EXPECT_EQ(state().floor, under); });
    EXPECT_NEAR(feet().x, 0, 0.01);
    EXPECT_NEAR(feet().y, 1, 0.03);
    EXPECT_GT(middle_of(over).y, GetParam().is_round ? 0 : 2.1);
}

TEST_P(Riding, CharactersBlockEachOtherAndPartIfTheyStartTogether) {
    block(-20, -1, 20, 0);
    const Entity other = add_character({2, 0});
    stand_at({0, 0});
    for (std::int32_t tick = 0; tick < 60; ++tick) {
        set_velocity(other, {-3, 0});
        walk(3, 1, [&] { EXPECT_GT(middle_of(other).x - feet().x, 0.5 - exact); });
    }
    EXPECT_NEAR(feet().x, 0.75, 0.06);
    EXPECT_EQ(state().wall, other);

    set_velocity(other, {});
    put(other, middle_of(hero));
    run(10);
    const auto apart = [&] {
        if (!is_3d) {
            return math::distance(middle_of(other), middle_of(hero));
        }
        return math::distance3(world.world_transform_3d(other).position,
                               world.world_transform_3d(hero).position);
    };
    EXPECT_GT(apart(), 0.5 - exact);
    EXPECT_LT(apart(), 1.1);
    EXPECT_NEAR(feet().x, 0.75, 0.6);
}

TEST_P(Riding, IsSeenByASensorThatItWalksThrough) {
    block(-5, -1, 9, 0);
    const Entity gate = block(1, 0, 2, 3);
    if (is_3d) {
        world.get<Collider3D>(gate).sensor = true;
    } else {
        world.get<Collider2D>(gate).sensor = true;
    }
    stand_at({0.01F, 0});
    walk(3, 60, [&] {
        const bool seen =
            is_3d ? physics.api_3d.touching(gate, hero) : physics.api_2d.touching(gate, hero);
        EXPECT_EQ(seen, feet().x > 0.75F && feet().x < 2.25F) << feet().x;
    });
    EXPECT_NEAR(feet().x, 3.01, exact);
}

TEST_P(Riding, PassesThroughWhatIsNotInItsMask) {
    block(-5, -1, 9, 0);
    const Entity curtain = block(1, 0, 2, 3);
    stand_at({0, 0});
    if (is_3d) {
        world.get<Collider3D>(curtain).layers = 2;
        world.get<Collider3D>(hero).mask = 1;
    } else {
        world.get<Collider2D>(curtain).layers = 2;
        world.get<Collider2D>(hero).mask = 1;
    }
    walk(3, 60, stays_on_floor());
    EXPECT_NEAR(feet().x, 3, exact);
}

TEST_P(Riding, ReplaysExactlyFromASnapshot) {
    block(-20, -1, 20, 0);
    drive(block(1, 0.3F, 3, 0.5F, true), {0.5F, 0.2F});
    loosen(block(4, 0, 5, 1), 2);
    stand_at({0, 0});
    const auto play = [&] {
        for (std::int32_t hop = 0; hop < 3; ++hop) {
            jump(6);
            walk(2.5F, 50);
        }
        return world.hash();
    };
    walk(1, 5);
    Snapshot snapshot;
    world.save(snapshot);
    const std::uint64_t first = play();
    world.restore(snapshot);
    EXPECT_EQ(play(), first);
    EXPECT_GT(feet().x, 3);
}

TEST_P(Turning, StaysOnAPlankThatTiltsUntilItIsTooSteep) {
    const Entity plank = drive(block(-4, -0.1F, 4, 0.1F), {});
    stand_at({2, 0.1F});
    drive(plank, {}, 0.7F);
    run(60, stays_on_floor());
    EXPECT_NEAR(state().floor_normal.y, std::cos(0.7), 0.02);
    EXPECT_NEAR(math::length(feet()), 2, 0.25);
    run(25);
    EXPECT_FALSE(state().on_floor);
}

TEST_P(Turning, ItsWeightTipsASeeSaw) {
    const Entity plank = loosen(block(-3, -0.1F, 3, 0.1F), 20);
    if (is_3d) {
        world.add(plank, Joint3D{.kind = JointKind::Revolute, .axis = {0, 0, 1}});
    } else {
        world.add(plank, Joint2D{.kind = JointKind::Revolute});
    }
    stand_at({2, 0.1F});
    run(30, stays_on_floor());
    EXPECT_NEAR(feet().y, 0.1, 0.02);
    change([](auto& character) { character.weight = 2; });
    run(45, stays_on_floor());
    EXPECT_LT(feet().y, -0.4);
}

// What only 3D has.
class Space : public Course {};
INSTANTIATE_TEST_SUITE_P(Characters, Space, testing::ValuesIn([] {
                             std::vector<Variant> variants = all_variants();
                             std::erase_if(variants,
                                           [](const Variant& each) { return !each.is_3d; });
                             return variants;
                         }()),
                         testing::PrintToStringParamName());

TEST_P(Space, GoesRoundOnATurntable) {
    world.spawn(Transform3D{.y = -0.5F}, Collider3D{.width = 8, .depth = 8},
                Body3D{.kind = BodyKind::Kinematic, .angular_velocity = {0, math::pi / 2, 0}});
    stand_at({2, 0});
    run(59, stays_on_floor());
    EXPECT_NEAR(world.read<Transform3D>(hero).z, -2, 0.01);
    EXPECT_NEAR(feet().x, 0, 0.06);
}

TEST_P(Space, SlidesAlongAWallIntoACornerAndRests) {
    block(-9, -1, 9, 0);
    block(1, 0, 2, 3);
    world.spawn(Transform3D{.z = 4.5F}, Collider3D{.width = 20, .height = 6});
    stand_at({0, 0});
    const auto press = [&](std::int32_t ticks) {
        for (std::int32_t tick = 0; tick < ticks; ++tick) {
            world.get<Character3D>(hero).velocity = {3, 0, 2};
            run(1, stays_on_floor());
        }
        return world.world_transform_3d(hero).position;
    };
    EXPECT_NEAR(math::distance3(press(60), {0.75F, 0.5F, 2}), 0, exact);
    const Vec3 rest = press(60);
    EXPECT_NEAR(math::distance3(rest, {0.75F, 0.5F, 3.75F}), 0, exact);
    EXPECT_EQ(press(10), rest);
    EXPECT_NEAR(math::length3(state().velocity), 0, 1e-3);
}

TEST_P(Space, TakesAStepThatItMeetsAtAShallowAngle) {
    block(-9, -1, 9, 0);
    block(0.3F, 0, 9, 0.18F);
    stand_at({0, 0});
    for (std::int32_t tick = 0; tick < 180; ++tick) {
        world.get<Character3D>(hero).velocity = {0.15F, 0, 3};
        run(1, stays_on_floor());
    }
    EXPECT_NEAR(feet().y, 0.18, exact);
    EXPECT_NEAR(world.read<Transform3D>(hero).z, 9, 0.05);
}

} // namespace
} // namespace karat::test
