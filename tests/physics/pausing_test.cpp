// What the Paused component does to physics.
#include "physics/lab.hpp"

#include <karat/activity.hpp>
#include <karat/physics_2d.hpp>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Pausing, &PhysicsCapabilities::simulates);

void set_paused(World& world, const Entities& entities, bool paused) {
    for (const Entity each : entities) {
        if (paused) {
            world.add(each, Paused{});
        } else {
            world.remove<Paused>(each);
        }
    }
}

TEST_P(Pausing, OneBodyStandsStillAndThenGoesOn) {
    const Entity paused = add_body({0, 0}, {.velocity = {1, 0}});
    const Entity other = add_body({5, 0}, {.velocity = {1, 0}});
    run(0.5F);
    const Vec3 halfway = position(paused);
    world.add(paused, Paused{});
    run(0.5F);
    EXPECT_EQ(position(paused), halfway);
    const Vec3 expected = position(other) - Vec3{5, 0};
    world.remove<Paused>(paused);
    run(0.5F);
    EXPECT_TRUE(near(position(paused), expected, 1e-3F));
}

TEST_P(Pausing, OneBodyStopsNothingAndIsNotPushed) {
    const Entity ghost = add_body({}, {.gravity_scale = 0});
    const Entity faller = add_body({0, 2});
    tick();
    world.add(ghost, Paused{});
    apply_impulse(ghost, {5, 0});
    run(1);
    EXPECT_LT(position(faller).y, -2);
    EXPECT_EQ(story(ghost, faller), "");
    EXPECT_EQ(velocity(ghost), Vec3{});
}

TEST_P(Pausing, EndsNoContactWhetherOrNotOthersGoOn) {
    const Entity floor = add_floor();
    const Entity zone = add({0, 1}, {.sensor = true});
    const Entity crate = add_body({0, 0.5F});
    run(0.2F);
    for (const Entities& scene : {Entities{floor, zone, crate}, Entities{crate}, Entities{zone}}) {
        set_paused(world, scene, true);
        run(0.2F);
        EXPECT_TRUE(touching(crate, floor));
        set_paused(world, scene, false);
        run(0.2F);
    }
    EXPECT_EQ(story(crate, floor), "+");
    EXPECT_EQ(story(crate, zone), "+");
}

TEST_P(Pausing, HidesCollidersFromQueriesWhetherOrNotOthersGoOn) {
    const Entity first = add({2, 0}, box(1, 1));
    const Entity second = add_body({4, 0});
    EXPECT_EQ(cast_ray({}, {9, 0}).entity, first);
    world.add(first, Paused{});
    EXPECT_EQ(cast_ray({}, {9, 0}).entity, second);
    world.add(second, Paused{});
    EXPECT_FALSE(cast_ray({}, {9, 0}).found);
    world.despawn(second);
    EXPECT_EQ(overlap_shape(box(20, 1), {}), Entities{});
    world.remove<Paused>(first);
    EXPECT_EQ(overlap_shape(box(20, 1), {}), Entities{first});
}

TEST_P(Pausing, AWholeSceneGoesOnExactlyAsIfItHadNotStopped) {
    const auto heap_after = [&](int ticks_paused) {
        Lab lab(backend);
        Entities scene{lab.add_floor()};
        for (int level = 1; level <= 6; ++level) {
            const auto height = static_cast<float>(level);
            scene.push_back(lab.add_body({0.2F * height, 1.1F * height}));
        }
        lab.add_joint({.body = scene[5], .base = scene[6]});
        lab.tick(40);
        if (ticks_paused > 0) {
            set_paused(lab.world, scene, true);
            lab.tick(ticks_paused);
            set_paused(lab.world, scene, false);
        }
        lab.tick(40);
        std::vector<Vec3> places;
        for (const Entity each : scene) {
            places.push_back(lab.position(each));
        }
        return places;
    };
    EXPECT_EQ(heap_after(25), heap_after(0));
}

} // namespace
} // namespace karat::test
