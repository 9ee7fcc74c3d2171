// A saved game holds no provider's state, so a load builds physics again.
#include "ecs/world_impl.hpp"
#include "physics/riot.hpp"
#include "support/errors.hpp"

#include <karat/saves.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Loading, nullptr);
CONFORMANCE_SUITE(LoadedBodies, &PhysicsCapabilities::simulates);

TEST_P(Loading, GivesTheSavedHashAndTheSameFutureInAnyWorld) {
    Riot original(backend, 11);
    Riot used(backend, 12);
    for (const int ticks : {0, 45, 90}) {
        original.tick(ticks);
        const std::vector<std::byte> saved = world_to_bytes(original.world);
        Riot fresh(backend, 13);
        world_from_bytes(fresh.world, saved);
        const Hashes expected = play(fresh, 60);
        EXPECT_EQ(expected.front(), original.world.hash());

        used.tick(20);
        world_from_bytes(used.world, saved);
        used.look_around();
        EXPECT_EQ(play(used, 60), expected);
    }
}

TEST_P(Loading, LeavesSnapshotsFromBeforeAndAfterItUsable) {
    Riot riot(backend, 14);
    riot.tick(50);
    const std::vector<std::byte> saved = world_to_bytes(riot.world);
    riot.tick(20);
    Snapshot before;
    riot.world.save(before);
    const Hashes unloaded = play(riot, 30);

    world_from_bytes(riot.world, saved);
    Snapshot after;
    riot.world.save(after);
    const Hashes loaded = play(riot, 30);
    riot.world.restore(before);
    EXPECT_EQ(play(riot, 30), unloaded);
    riot.world.restore(after);
    EXPECT_EQ(play(riot, 30), loaded);
}

TEST_P(LoadedBodies, StayWhereTheyRestAndSendNoFalseEvents) {
    const Entity floor = add_floor();
    const Entity zone = add({0, 1}, {.sensor = true});
    const Entity ledge = add({5, 2}, {.width = 3, .height = 0.2F, .depth = 3, .one_way = true});
    const Entity ramp = add({10, 1}, terrain({{-2, 0}, {0, 0}, {2, 0}}));
    const Entities crates{add_body({0, 0.6F}), add_body({0, 1.7F}), add_body({5, 2.7F}),
                          add_body({10, 1.6F})};
    run(2);

    Lab loaded(backend);
    world_from_bytes(loaded.world, world_to_bytes(world));
    EXPECT_TRUE(loaded.touching(crates[0], floor));
    EXPECT_EQ(loaded.cast_ray({5, 9}, {5, 0}).entity, crates[2]);
    loaded.run(1);
    EXPECT_EQ(loaded.events.size(), 0);
    EXPECT_EQ(loaded.contacts().size(), contacts().size());
    for (const Entity each : crates) {
        EXPECT_TRUE(near(loaded.position(each), position(each), resting));
    }

    for (const Entity each : crates) {
        loaded.set_velocity(each, {0, 9});
    }
    loaded.run(0.5F);
    EXPECT_EQ(loaded.story(crates[0], floor), "-");
    EXPECT_EQ(loaded.story(crates[0], zone), "-");
    EXPECT_EQ(loaded.story(crates[2], ledge), "-");
    EXPECT_EQ(loaded.story(crates[3], ramp), "-");
}

TEST_P(LoadedBodies, KeepTheirCoursesAndTheirJoints) {
    const Entities bodies{add_body({9, 0}, {.velocity = {3, 8}, .angular_velocity = clockwise}),
                          add_body({2, 0}, {}, ball(0.1F)), add_body({-5, 0}, {}, box(2, 0.2F))};
    add_joint({.body = bodies[1]});
    add_joint({.kind = JointKind::Revolute,
               .body = bodies[2],
               .anchor = {-1, 0},
               .axis = clockwise,
               .limited = true,
               .min = 0,
               .max = 1});
    run(0.3F);

    Lab loaded(backend);
    world_from_bytes(loaded.world, world_to_bytes(world));
    run(1);
    loaded.run(1);
    for (const Entity each : bodies) {
        EXPECT_TRUE(near(loaded.position(each), position(each), 0.02F));
        EXPECT_NEAR(loaded.angle(each), angle(each), 0.02);
    }
}

TEST_P(LoadedBodies, RefuseContactsThatAreCutShortOrFromALaterVersion) {
    add_floor();
    add_body({0, 0.5F});
    run(0.2F);
    const StatePart& part = *std::ranges::find(
        world.impl().parts, backend.flat ? "physics 2D" : "physics 3D", &StatePart::name);
    std::vector<std::byte> bytes;
    part.write_portable(bytes);
    const std::uint64_t before = world.hash();
    for (std::size_t size = 2; size < bytes.size(); ++size) {
        EXPECT_TRUE(fails_with([&] { part.read_portable(std::span(bytes).first(size)); },
                               ErrorCode::BadFormat, {"damaged"}));
    }
    bytes.at(0) = std::byte{2};
    EXPECT_TRUE(
        fails_with([&] { part.read_portable(bytes); }, ErrorCode::Unsupported, {"version 2"}));
    EXPECT_EQ(world.hash(), before);
}

} // namespace
} // namespace karat::test
