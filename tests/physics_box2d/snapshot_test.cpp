#include "physics_box2d/rig.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <future>

namespace karat::test {
namespace {

constexpr BodyId first_loose = 6;
constexpr int ticks = 240;

/// A bowl with a paddle in it, and a string of bodies with every kind of joint.
void build_mixer(Rig& rig) {
    const std::array<Vec2, 6> bowl{
        {{-200, -900}, {-200, -800}, {-150, 200}, {150, 200}, {200, -800}, {200, -900}}};
    rig.add(0, still, through(Form::Chain, bowl), {}, {}, {.friction = 0.6F});
    rig.add(1, {.kind = BodyKind::Kinematic}, box(120, 10), {0, 120});
    for (BodyId id = 2; id < first_loose; ++id) {
        rig.add(id, falling, box(16, 8), {static_cast<float>(id) * 20 - 40, 0});
        rig.world->add_joint(id - 2, {.kind = static_cast<JointKind>(id - 2),
                                      .body = id,
                                      .base = id == 2 ? physics::no_body : id - 1,
                                      .base_anchor = {20, 0},
                                      .axis = {1, 0},
                                      .length = 20,
                                      .limited = true,
                                      .min = -1,
                                      .max = 3,
                                      .motor_speed = 1,
                                      .motor_force = 100});
    }
}

/// Adds a body, and from some tick on removes one. Returns a hash of the step.
std::uint64_t play(Rig& rig, int tick) {
    constexpr int alive = 150;
    const std::array shapes{box(14, 10), ball(6), capsule(4, 5)};
    const BodyId id = first_loose + static_cast<BodyId>(tick % alive);
    if (tick >= alive) {
        rig.world->remove_body(id);
    }
    rig.add(id, falling, shapes[static_cast<std::size_t>(tick) % shapes.size()],
            {static_cast<float>(tick * 53 % 260 - 130), -40}, {0, 200},
            {.friction = 0.4F, .restitution = 0.2F, .one_way = tick % 16 == 0});
    rig.world->set_target(1, {{0, 120}, static_cast<float>(tick) * 0.03F});

    std::uint64_t hash = 0;
    const auto mix = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001B3; };
    const physics::StepResult<Space> result = rig.step();
    for (const auto& [body, asleep, pose, motion] : result.moved) {
        for (const float value : {pose.position.x, pose.position.y, pose.rotation, motion.linear.x,
                                  motion.linear.y, motion.angular}) {
            mix(std::bit_cast<std::uint32_t>(value));
        }
    }
    for (const auto* touches : {&result.began, &result.ended}) {
        for (const auto& touch : *touches) {
            mix(touch.a.id * 1000 + touch.b.id);
        }
    }
    return hash;
}

std::uint64_t play_mixer(Rig& rig) {
    build_mixer(rig);
    std::uint64_t sum = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        sum += play(rig, tick);
    }
    return sum;
}

/// The same natively and as WebAssembly.
constexpr std::uint64_t mixer_hash = 14082967695722814184U;

TEST(Box2DSnapshots, ReplayExactlyFromAnyTickInAnyOrder) {
    Rig rig;
    build_mixer(rig);
    std::vector<std::shared_ptr<const void>> saved;
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < ticks; ++tick) {
        saved.push_back(rig.world->save());
        hashes.push_back(play(rig, tick));
    }
    ASSERT_GT(rig.began - rig.ended, 100U);
    for (const int start : {200, 0, 140, 31, 210, 90}) {
        rig.world->restore(saved[static_cast<std::size_t>(start)]);
        for (int tick = start; tick < start + 30; ++tick) {
            ASSERT_EQ(play(rig, tick), hashes[static_cast<std::size_t>(tick)]) << tick;
        }
        // A future that never was must leave no trace.
        rig.world->remove_body(3);
        rig.world->remove_body(0);
        rig.run(2);
    }
    rig.world.reset(); // The copies outlive it.
}

TEST(Box2DSnapshots, HoldWhatIsPendingBetweenSteps) {
    Rig rig;
    rig.add(0, still, box(100, 20), {0, 18});
    rig.add(1, falling, box(16, 16));
    rig.run(5);
    rig.world->remove_body(1);
    const auto saved = rig.world->save();
    EXPECT_EQ(rig.step().ended.size(), 1U);
    rig.world->restore(saved);
    EXPECT_EQ(rig.step().ended.size(), 1U);
}

TEST(Box2DSnapshots, NullIsANewWorldWhoseBitsAreTheSameOnEveryPlatform) {
    Rig rig;
    EXPECT_EQ(play_mixer(rig), mixer_hash);
    rig.world->restore(nullptr);
    EXPECT_EQ(play_mixer(rig), mixer_hash);
}

#ifndef __EMSCRIPTEN__
TEST(Box2DSnapshots, WorldsInTwoThreadsLeaveEachOtherAlone) {
    Rig first;
    Rig second;
    auto other = std::async(std::launch::async, [&] { return play_mixer(first); });
    EXPECT_EQ(play_mixer(second), mixer_hash);
    EXPECT_EQ(other.get(), mixer_hash);
}
#endif

} // namespace
} // namespace karat::test
