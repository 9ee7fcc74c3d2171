// Shapes, kinds of body, hierarchies, and changes to components.
#include "physics/lab.hpp"

#include <cmath>
#include <tuple>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Providers, nullptr);
CONFORMANCE_SUITE(Bodies, &PhysicsCapabilities::simulates);
CONFORMANCE_SUITE(Shapes, &PhysicsCapabilities::shapes);
CONFORMANCE_SUITE(Sleeping, &PhysicsCapabilities::sleeping);

TEST_P(Providers, ClaimWhatThisSuiteHoldsThemTo) {
    const auto fields = [](const PhysicsCapabilities& each) {
        const auto& [provider, simulates, rotation, shapes, joints, continuous, sleeping] = each;
        return std::tuple(provider, simulates, rotation, shapes, joints, continuous, sleeping);
    };
    EXPECT_EQ(fields(capabilities()), fields(backend.promised));
}

TEST_P(Providers, PassOverWhatTheyCannotDo) {
    const PhysicsCapabilities& can = backend.promised;
    add_floor();
    const Entity dropped = add_body({0, 1});
    const Entity hung = add_body({3, 3});
    const Entity struck = add_body({-9, 9}, {.gravity_scale = 0});
    add_joint({.body = hung, .base_anchor = {3, 5}});
    apply_angular_impulse(struck, 0.1F);
    run(2);
    EXPECT_EQ(position(dropped).y < 1, can.simulates);
    EXPECT_EQ(cast_ray({9, 1}, {9, -1}).found, can.simulates);
    EXPECT_EQ(!events.empty(), can.simulates);
    EXPECT_EQ(position(hung).y > 2.9, can.joints || !can.simulates);
    EXPECT_EQ(angle(struck) != 0, can.rotation);
    EXPECT_EQ(body(dropped).asleep, can.sleeping);
}

TEST_P(Providers, MoveKinematicBodiesEvenIfTheySimulateNothing) {
    const Entity drone = add_body(
        {}, {.kind = BodyKind::Kinematic, .velocity = {3, 1}, .angular_velocity = clockwise});
    run(1);
    EXPECT_TRUE(near(position(drone), {3, 1}, 1e-4F));
    EXPECT_NEAR(angle(drone), 1, 1e-4);
}

TEST_P(Bodies, AreDrawnBetweenTheirLastTwoPlacesUnlessTheyHaveJumped) {
    set_gravity({});
    const Entities movers{add_body({0, 0}, {.velocity = {6, 0}}),
                          add_body({0, 3}, {.kind = BodyKind::Kinematic, .velocity = {6, 0}})};
    tick(10);
    for (const Entity each : movers) {
        EXPECT_NEAR(drawn_position(each, 0.25F).x, 6 * 9.25 * dt, 1e-4);
    }
    schedule.add_system({.name = "portal"}, [&](double) {
        for (const Entity each : movers) {
            teleport(each, position(each) + Vec3{20, 0});
        }
    });
    tick();
    for (const Entity each : movers) {
        EXPECT_NEAR(drawn_position(each, 0.25F).x, 20 + 6 * 11 * dt, 1e-4);
    }
}

TEST_P(Bodies, EveryShapeRestsOnABoxOnAPolygonAndOnTerrain) {
    add({0, -0.5F}, {.width = 20, .depth = 5});
    add({30, 0}, polygon({{-10, 0}, {-9, -1}, {9, -1}, {10, 0}}));
    add({60, 0}, terrain({{-10, 0}, {-3, 0}, {0, 0}, {10, 0}}));
    Collider3D lying = capsule(0.3F, 2);
    lying.rotation = turn(pi / 2);
    const std::vector<std::pair<Collider3D, float>> heights{
        {box(1, 0.6F), 0.3F},
        {ball(0.4F), 0.4F},
        {capsule(0.3F, 1.6F), 0.8F},
        {lying, 0.3F},
        {polygon({{-0.5F, -0.2F}, {0.5F, -0.2F}, {0, 0.5F}}), 0.2F},
        {{.offset = {0, -0.25F}}, 0.75F}};
    std::vector<std::pair<Entity, Vec3>> places;
    for (const float ground : {0.0F, 30.0F, 60.0F}) {
        float x = ground - 9;
        for (const auto& [shape, height] : heights) {
            x += 2.5F;
            places.emplace_back(add_body({x, 1}, {.fixed_rotation = true}, shape), Vec3{x, height});
        }
    }
    run(1.5F);
    for (const auto& [entity, place] : places) {
        EXPECT_TRUE(near(position(entity), place, resting));
    }
}

TEST_P(Bodies, NothingSnagsOnTheJoinsOfTerrain) {
    std::vector<Vec2> line;
    for (int corner = -2; corner < 30; ++corner) {
        line.push_back({static_cast<float>(corner) / 2, 0});
    }
    const Entity ground = add({}, terrain(line));
    const Entity sled = add_body({0, 0.25F}, {.velocity = {5, 0}, .fixed_rotation = true},
                                 {.width = 0.4F, .height = 0.5F, .friction = 0});
    run(2);
    EXPECT_TRUE(near(position(sled), {10, 0.25F}, resting));
    EXPECT_EQ(story(sled, ground), "+");
}

TEST_P(Bodies, AColliderScalesWithItsTransform) {
    add_floor();
    const Entity crate = add_body({0, 2}, {}, {.offset = {0, 0.25F}});
    set_scale(crate, {3, -2, 1});
    run(1);
    EXPECT_NEAR(position(crate).y, 1.5, resting);
    EXPECT_NEAR(cast_ray({5, 1}, {0, 1}).point.x, 1.5, 0.01);
}

TEST_P(Bodies, AStaticOneIgnoresEverythingButItsTransform) {
    const Entity shelf = add_body({}, {.kind = BodyKind::Static, .velocity = {1, 0}}, box(4, 1));
    const Entity crate = add_body({0, 2}, {.mass = 100});
    run(2);
    EXPECT_EQ(position(shelf), Vec3{});
    EXPECT_NEAR(position(crate).y, 1, resting);
    set_position(shelf, {0, -3});
    run(1.5F);
    EXPECT_NEAR(position(crate).y, -2, resting);
}

TEST_P(Bodies, AKinematicOneKeepsItsCourseAndPushesWhatIsInTheWay) {
    add_floor();
    add({1.5F, 1}, box(0.2F, 0.2F));
    const Entity plough =
        add_body({0, 1}, {.kind = BodyKind::Kinematic, .velocity = {2, 0}}, box(1, 1.9F));
    const Entity first = add_body({3, 0.5F}, {.mass = 5, .fixed_rotation = true});
    const Entity second = add_body({5, 0.5F}, {.mass = 5, .fixed_rotation = true});
    run(3);
    EXPECT_TRUE(near(position(plough), {6, 1}, 1e-3F));
    EXPECT_NEAR(position(first).x, 7, resting);
    EXPECT_NEAR(position(second).x, 8, 2 * resting);
    EXPECT_NEAR(velocity(second).x, 2, 0.02);
}

TEST_P(Bodies, AKinematicOneCarriesItsLoadWhenItsTransformIsMoved) {
    const Entity lift = add_body({}, {.kind = BodyKind::Kinematic}, {.width = 4, .depth = 4});
    const Entity load = add_body({0, 1});
    run(1.5F);
    const Vec3 course{1, 0.5F};
    for (int step = 1; step <= 120; ++step) {
        set_position(lift, course * (static_cast<float>(step) * dt));
        tick();
    }
    EXPECT_TRUE(near(position(lift), course * 2, 1e-5F));
    EXPECT_TRUE(near(velocity(load), course, 0.02F));
    // It slips until friction has brought it up to speed.
    EXPECT_TRUE(near(position(load) - position(lift), {-0.05F, 1}, 0.06F));
    run(1);
    EXPECT_TRUE(near(velocity(load), {}, 0.02F));
}

TEST_P(Bodies, ATeleportSweepsNothingAlong) {
    set_gravity({});
    const Entity door = add_body({-5, 0}, {.kind = BodyKind::Kinematic});
    const Entity bystander = add_body({});
    const Entity runner = add_body({-5, 5}, {.velocity = {0, 1}});
    tick();
    teleport(door, {5, 0});
    teleport(runner, {5, 5});
    EXPECT_EQ(overlap_point({5, 0}), Entities{door});
    run(1);
    EXPECT_EQ(position(door), (Vec3{5, 0}));
    EXPECT_EQ(position(bystander), Vec3{});
    EXPECT_TRUE(near(position(runner), {5, 6}, 1e-3F));
}

TEST_P(Bodies, ATeleportTakesTheBodiesBelowAlongWithNoSweep) {
    set_gravity({});
    const Entity train = add({-5, 0});
    const Entity wagon = add_body({1, 0}, {.kind = BodyKind::Kinematic});
    const Entity cargo = add_body({1, 2});
    world.set_parent(wagon, train);
    world.set_parent(cargo, train);
    const Entity bystander = add_body({});
    tick();
    teleport(train, {5, 0});
    EXPECT_EQ(overlap_shape(box(1, 4), {6, 1}), (Entities{wagon, cargo}));
    run(0.2F);
    EXPECT_EQ(position(bystander), Vec3{});
    EXPECT_TRUE(near(position(cargo), {1, 2}, 1e-4F));
}

TEST_P(Bodies, FollowEveryChangeToTheirComponents) {
    add_floor();
    const Entity crate = add({0, 3}, box(1, 1));
    run(0.2F);
    EXPECT_EQ(position(crate).y, 3);
    put(crate, Body3D{});
    run(2);
    EXPECT_NEAR(position(crate).y, 0.5, resting);
    put(crate, box(1, 0.4F));
    run(2);
    EXPECT_NEAR(position(crate).y, 0.2, resting);
    put(crate, Body3D{.kind = BodyKind::Kinematic, .velocity = {0, 2}});
    run(1);
    EXPECT_NEAR(position(crate).y, 2.2, resting);
    remove_body(crate);
    run(1);
    EXPECT_NEAR(position(crate).y, 2.2, resting);
    put(crate, Body3D{});
    remove_collider(crate);
    run(1);
    EXPECT_NEAR(position(crate).y, 2.2 - gravity / 2, 0.15);
}

TEST_P(Bodies, AOneWayPlatformStopsOnlyWhatComesDownOnIt) {
    const Entity platform = add({0, 2}, {.width = 10, .height = 0.2F, .depth = 4, .one_way = true});
    const Entity jumper = add_body({0, 0}, {.velocity = {0, 9}});
    const Entity short_jumper = add_body({3, 0}, {.velocity = {0, 6.5F}});
    const Entity passer = add_body({-7, 2}, {.velocity = {2, 0}, .gravity_scale = 0});
    run(0.8F);
    EXPECT_NEAR(velocity(jumper).y, 1, 0.01);
    EXPECT_EQ(story(jumper, platform), "");
    run(1.2F);
    EXPECT_NEAR(position(jumper).y, 2.6, resting);
    EXPECT_EQ(story(jumper, platform), "+");
    EXPECT_LT(position(short_jumper).y, 0);
    EXPECT_EQ(story(short_jumper, platform), "");
    EXPECT_TRUE(near(position(passer), {-3, 2}, 1e-3F));
}

TEST_P(Bodies, TakeTheCollidersOfTheirDescendants) {
    const Entity floor = add_floor();
    const Entity table = add_body({0, 3}, {.mass = 0}, {.width = 4, .height = 0.5F, .density = 1});
    const Entity frame = add({0, -1});
    world.set_parent(frame, table);
    Entities legs;
    for (const float x : {-1.5F, 1.5F}) {
        legs.push_back(add({x, -0.25F}, {.width = 0.5F, .height = 2, .density = 1}));
        world.set_parent(legs.back(), frame);
    }
    run(1);
    EXPECT_NEAR(mass(table), 4, 1e-3);
    EXPECT_TRUE(near(position(table), {0, 2.25F}, resting));
    EXPECT_EQ(body_of(legs[0]), table);
    EXPECT_EQ(story(legs[0], floor), "+");
    EXPECT_TRUE(touching(table, floor));
    const Hit3D hit = cast_ray({5, 1}, {0, 1});
    EXPECT_EQ(hit.entity, legs[1]);
    EXPECT_EQ(hit.body, table);

    world.despawn(frame);
    run(1.5F);
    EXPECT_NEAR(mass(table), 2, 1e-3);
    EXPECT_NEAR(position(table).y, 0.25, resting);
    EXPECT_EQ(story(legs[0], floor), "+-");
}

TEST_P(Bodies, OneWithAParentFallsInTheWorldAndKeepsItsPlaceInItsParentsTerms) {
    add_floor();
    const Entity room = add({10, 4});
    set_angle(room, pi / 2);
    const Entity crate = add_body({});
    const Entity shelf = add({2, 0}, box(1, 1));
    world.set_parent(crate, room);
    world.set_parent(shelf, room);
    run(1.5F);
    EXPECT_TRUE(near(position(crate), {1, 0}, resting));
    world.despawn(crate);
    set_position(room, {20, 4});
    EXPECT_EQ(overlap_point({20, 2}), Entities{shelf});
    EXPECT_EQ(overlap_point({10, 2}), Entities{});
}

TEST_P(Bodies, OneBelowStretchedAndTurnedAncestorsIsDrawnWhereItIs) {
    add_floor();
    const Entity stage = add({});
    const Entity turntable = add({});
    const Entity stone = add_body({1, 0}, {.fixed_rotation = true}, ball(0.25F));
    set_scale(stage, {2, 1, 1});
    set_angle(turntable, -pi / 2);
    world.set_parent(turntable, stage);
    world.set_parent(stone, turntable);
    run(1);
    EXPECT_TRUE(near(position(stone), {0.5F, 0}, resting));
}

TEST_P(Shapes, WeighWhatTheirOutlinesHold) {
    const auto weight = [&](Collider3D shape) {
        shape.density = 1;
        return mass(add_body({}, {.mass = 0}, shape));
    };
    const float round = backend.flat ? pi : pi * 4 / 3;
    EXPECT_NEAR(weight(ball(1)), round, 0.01);
    EXPECT_NEAR(weight(capsule(1, 5)), round + 3 * (backend.flat ? 2 : pi), 0.02);
    EXPECT_NEAR(weight(polygon({{0, 0}, {4, 0}, {0, 3}})), 6, 0.02);
}

TEST_P(Shapes, ABallSettlesInAValley) {
    add({0, 0}, terrain({{-4, 4}, {0, 0}, {4, 4}}));
    add({20, 0}, polygon({{-4, 4}, {0, 0}, {-4, 0}}));
    add({20, 0}, polygon({{4, 4}, {0, 0}, {4, 0}}));
    const Entity on_terrain = add_body({-1, 2}, {.linear_damping = 1}, ball(0.5F));
    const Entity on_polygons = add_body({19, 2}, {.linear_damping = 1}, ball(0.5F));
    run(4);
    EXPECT_TRUE(near(position(on_terrain), {0, 0.5F * std::sqrt(2.0F)}, 2 * resting));
    EXPECT_TRUE(near(position(on_polygons), {20, 0.5F * std::sqrt(2.0F)}, 2 * resting));
}

TEST_P(Shapes, AConcavePolygonKeepsItsHollowAndAHullFillsIt) {
    add({}, polygon({{-2, 0}, {2, 0}, {2, 3}, {1, 3}, {1, 1}, {-1, 1}, {-1, 3}, {-2, 3}}));
    const Entity pebble = add_body({0, 4}, {}, ball(0.25F));
    run(1.5F);
    EXPECT_NEAR(position(pebble).y, backend.flat ? 1.25 : 3.25, resting);
}

TEST_P(Sleeping, ComesAtRestToThoseThatMayAndEndsNoContact) {
    const Entity floor = add_floor();
    const Entity sleeper = add_body({0, 1});
    const Entity watcher = add_body({3, 1}, {.can_sleep = false});
    run(2);
    EXPECT_TRUE(body(sleeper).asleep);
    EXPECT_FALSE(body(watcher).asleep);
    EXPECT_EQ(velocity(sleeper), Vec3{});
    EXPECT_TRUE(touching(sleeper, floor));
    apply_impulse(sleeper, {0.5F, 0});
    run(2);
    EXPECT_EQ(story(sleeper, floor), "+");

    PhysicsSettings3D restless = settings();
    restless.sleeping = false;
    set_settings(restless);
    run(2);
    EXPECT_FALSE(body(sleeper).asleep);
}

TEST_P(Sleeping, EndsWithAnythingThatWouldMoveTheSleeper) {
    using Disturbance = void (*)(Lab& lab, Entity sleeper, Entity floor);
    const std::vector<Disturbance> disturbances{
        [](Lab& lab, Entity sleeper, Entity) { lab.apply_impulse(sleeper, {3, 0}); },
        [](Lab& lab, Entity sleeper, Entity) { lab.apply_force(sleeper, {180, 0}); },
        [](Lab& lab, Entity sleeper, Entity) { lab.set_velocity(sleeper, {3, 0}); },
        [](Lab& lab, Entity sleeper, Entity) { lab.set_position(sleeper, {0, 5}); },
        [](Lab& lab, Entity, Entity floor) { lab.world.despawn(floor); },
        [](Lab& lab, Entity, Entity floor) { lab.set_position(floor, {0, -5}); },
        [](Lab& lab, Entity, Entity floor) { lab.put(floor, Collider3D{.sensor = true}); },
        [](Lab& lab, Entity, Entity) { lab.set_gravity({0, 10}); },
        [](Lab& lab, Entity, Entity) { lab.add_body({-1.2F, 0.5F}, {.velocity = {8, 0}}); },
        [](Lab& lab, Entity, Entity) {
            lab.add_body({-1.2F, 0.6F}, {.kind = BodyKind::Kinematic, .velocity = {3, 0}});
        }};
    for (std::size_t index = 0; index < disturbances.size(); ++index) {
        Lab lab(backend);
        const Entity floor = lab.add_floor();
        const Entity sleeper = lab.add_body({0, 0.5F});
        lab.run(1);
        ASSERT_TRUE(lab.body(sleeper).asleep);
        disturbances[index](lab, sleeper, floor);
        lab.run(0.2F);
        EXPECT_FALSE(lab.body(sleeper).asleep) << index;
        EXPECT_FALSE(near(lab.velocity(sleeper), {}, 1)) << index;
    }
}

} // namespace
} // namespace karat::test
