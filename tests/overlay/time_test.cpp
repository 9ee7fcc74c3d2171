// The Time panel.
#include "overlay/rig.hpp"

namespace karat::test {
namespace {

/// Its walker moves while D is held.
struct WalkingSeat : Seat {
    explicit WalkingSeat(const GameConfig& config) : Seat(config) {
        game.fixed_update([this](float) {
            world.get<Transform2D>(walker).x += game.input().down(Key::D) ? 1 : 0;
        });
        tap(Key::F3);
        send({.key = Key::D, .down = true});
        frames(36);
        click(at::pause);
        send({.key = Key::D, .down = false});
    }
    [[nodiscard]] float x() { return world.read<Transform2D>(walker).x; }

    Entity walker = world.spawn(Transform2D{});
};

TEST_F(OverlayTest, ButtonsPauseStepAndSetTheSpeed) {
    WalkingSeat seat(config());
    const std::uint64_t tick = seat.tick();
    const std::uint64_t hash = seat.world.hash();
    ASSERT_TRUE(seat.debugger.paused());
    seat.click(at::step);
    EXPECT_EQ(seat.tick(), tick + 1);
    seat.click(at::step_back);
    EXPECT_EQ(seat.tick(), tick);
    EXPECT_EQ(seat.world.hash(), hash);
    seat.click(at::fastest);
    EXPECT_EQ(seat.debugger.time_scale(), 16);

    seat.enter(at::save_recording, join_path(folder, "run.jsonl"));
    EXPECT_THAT(read_text_file(join_path(folder, "run.jsonl")),
                testing::HasSubstr(R"({"tick": 4, "key": "d", "down": true})"));
}

TEST_F(OverlayTest, AfterScrubbingEitherTheKeptInputPlaysOrThePlayer) {
    WalkingSeat seat(config());
    const std::uint64_t end = seat.tick();
    const float end_x = seat.x();
    seat.drag(at::timeline(0.9F), at::timeline(0.5F));
    EXPECT_NEAR(static_cast<double>(seat.tick()), static_cast<double>(end) / 2, 0.5);
    const float middle_x = seat.x();
    EXPECT_EQ(middle_x, end_x - static_cast<float>(end - seat.tick()));

    seat.click(at::pause);
    while (seat.tick() < end && !seat.debugger.paused()) {
        seat.frames();
    }
    EXPECT_EQ(seat.x(), end_x);

    seat.click(at::pause);
    seat.click(at::timeline(0.5F));
    const float taken_x = seat.x();
    seat.click(at::take_over);
    seat.frames(5);
    EXPECT_FALSE(seat.debugger.paused());
    EXPECT_LT(seat.debugger.history().last_tick, end);
    EXPECT_EQ(seat.x(), taken_x);
}

} // namespace
} // namespace karat::test
