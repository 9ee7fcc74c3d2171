// The same ticks give the same bits: after a restore, in another world, and on another platform.
#include "physics/riot.hpp"

#include <karat/physics_2d.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Replays, nullptr);

TEST_P(Replays, HaveContactsAndJointsAndBodiesThatComeAndGo) {
    Riot riot(backend, 1);
    int busy_ticks = 0;
    int births = 0;
    int deaths = 0;
    for (int tick = 0; tick < 200; ++tick) {
        const std::size_t before = riot.world.entity_count();
        riot.tick();
        births += riot.world.entity_count() > before ? 1 : 0;
        deaths += riot.world.entity_count() < before ? 1 : 0;
        const std::size_t joints = riot.world.count<Joint2D>() + riot.world.count<Joint3D>();
        busy_ticks += joints > 0 && riot.contacts().size() >= 5 ? 1 : 0;
    }
    EXPECT_EQ(busy_ticks > 100, backend.promised.simulates) << busy_ticks;
    EXPECT_GE(births, 5);
    EXPECT_GE(deaths, 5);
}

TEST_P(Replays, FromRandomTicksInAnyOrderGiveTheSameHashes) {
    constexpr int ticks = 200;
    for (const std::uint64_t seed : {1, 2, 3}) {
        Riot riot(backend, seed);
        Hashes hashes{riot.world.hash()};
        std::vector<Snapshot> snapshots(ticks);
        for (Snapshot& snapshot : snapshots) {
            riot.world.save(snapshot);
            riot.tick();
            hashes.push_back(riot.world.hash());
        }
        EXPECT_EQ(riot.events.size() > 100, backend.promised.simulates);

        Random random(seed);
        for (int jump = 0; jump < 12; ++jump) {
            const int from = jump == 5 ? 0 : random.integer(1, ticks - 1);
            riot.world.restore(snapshots[from]);
            ASSERT_EQ(riot.world.hash(), hashes[from]);
            for (int tick = from + 1; tick <= std::min(from + 30, ticks); ++tick) {
                riot.schedule.run_tick(1.0 / 60, true);
                ASSERT_EQ(riot.world.hash(), hashes[tick])
                    << "seed " << seed << ", from " << from << " to " << tick;
                // As rollback does, it saves again what it has played again.
                if (jump % 2 == 1 && tick < ticks) {
                    riot.world.save(snapshots[tick]);
                }
            }
        }
    }
}

TEST_P(Replays, KeepNothingOfAnAbandonedFuture) {
    Riot riot(backend, 4);
    riot.tick(60);
    Snapshot fork;
    riot.world.save(fork);
    const Hashes expected = play(riot, 40);
    for (const std::uint64_t seed : {5, 6, 7}) {
        riot.world.restore(fork);
        riot.world.random().reseed(seed);
        riot.set_gravity({3, -5});
        EXPECT_NE(play(riot, 40).back(), expected.back());
        riot.add_body({0, 1});
        riot.look_around();
        riot.world.restore(fork);
        EXPECT_EQ(play(riot, 40), expected);
    }
}

TEST_P(Replays, KeepWhatWasDoneBetweenTicksBeforeTheSnapshot) {
    add_floor();
    const Entity pushed = add_body({0, 0.5F});
    const Entity removed = add_body({0, 1.5F});
    run(1);
    apply_impulse(pushed, {2, 0});
    world.despawn(removed);
    add_body({2, 0.5F});
    Snapshot pending;
    world.save(pending);
    run(0.5F);
    const std::uint64_t expected = world.hash();
    world.restore(pending);
    run(0.5F);
    EXPECT_EQ(world.hash(), expected);
}

TEST_P(Replays, AreNotChangedByQueriesOrSnapshotsBetweenTicks) {
    Riot undisturbed(backend, 8);
    const Hashes expected = play(undisturbed, 150);
    Riot watched(backend, 8);
    Snapshot snapshot;
    for (const std::uint64_t hash : expected) {
        watched.look_around();
        watched.world.save(snapshot);
        ASSERT_EQ(watched.world.hash(), hash) << "at tick " << watched.world.tick();
        watched.tick();
    }
}

TEST_P(Replays, AreNotChangedByTheNumberOfThreads) {
    Riot alone(backend, 9);
    Riot helped(backend, 9, 3);
    EXPECT_EQ(play(helped, 120), play(alone, 120));
}

// The WebAssembly build runs this too. A change that moves these also breaks players' recordings.
TEST_P(Replays, ReachTheSameHashOnEveryPlatform) {
    const std::map<std::string, std::string> pinned{
        {"box2d_2d", "ce5ee681af1e8dce"},  {"jolt_3d", "fb408b1e13569c35"},
        {"simple_2d", "d91eadb46fe7e108"}, {"simple_3d", "45145ba0a565d90d"},
        {"null_2d", "23337efce4039ec7"},   {"null_3d", "607c5343e43545e4"}};
    Riot riot(backend, 10);
    riot.tick(240);
    EXPECT_EQ(fmt::format("{:016x}", riot.world.hash()),
              pinned.at(testing::PrintToString(backend)));
}

} // namespace
} // namespace karat::test
