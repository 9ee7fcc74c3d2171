#include "app/rig.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <limits>

namespace karat::test {
namespace {

using testing::ElementsAre;

TEST(Loop, StagesRunInAFixedOrder) {
    Game game(quiet_config());
    std::string order;
    const auto add = [&](Stage stage, const char* name) {
        game.schedule().add_system({.stage = stage}, [&order, name](double) { order += name; });
    };
    add(Stage::Draw, "draw ");
    add(Stage::Update, "update ");
    add(Stage::PostTick, "post ");
    add(Stage::Tick, "tick ");
    add(Stage::PreTick, "pre ");
    add(Stage::Input, "input ");
    add(Stage::Startup, "startup ");
    game.step_by(0.5);
    EXPECT_EQ(std::exchange(order, ""), "startup input pre tick post pre tick post update draw ");
    game.step_by(0);
    EXPECT_EQ(order, "input update draw ");
}

TEST(Loop, TicksAreFixedAndTheRemainderInterpolates) {
    Game game(quiet_config());
    std::vector<double> tick_lengths;
    std::vector<double> frame_lengths;
    std::vector<double> interpolations;
    game.fixed_update([&](double dt) { tick_lengths.push_back(dt); });
    game.update([&](double dt) { frame_lengths.push_back(dt); });
    game.render([&](Draw&) { interpolations.push_back(game.interpolation()); });
    for (const double seconds : {0.125, 0.1875, 0.6875}) {
        game.step_by(seconds);
    }
    EXPECT_THAT(tick_lengths, ElementsAre(0.25, 0.25, 0.25, 0.25));
    EXPECT_THAT(frame_lengths, ElementsAre(0.125, 0.1875, 0.6875));
    EXPECT_THAT(interpolations, ElementsAre(0.5, 0.25, 0));
    EXPECT_EQ(game.frame(), 3);
    EXPECT_EQ(game.time(), 1);
}

TEST(Loop, RoundingLosesNoTick) {
    for (const int frame_rate : {30, 60, 75, 144, 180}) {
        GameConfig config = quiet_config();
        config.tick_rate = 60;
        Game game(config);
        for (int frame = 0; frame < frame_rate; ++frame) {
            game.step_by(1.0 / frame_rate);
        }
        EXPECT_EQ(game.world().tick(), 60) << frame_rate;
    }
}

TEST(Loop, ALateFrameDropsTime) {
    GameConfig config = quiet_config();
    config.max_ticks_per_frame = 3;
    Game game(config);
    game.step_by(0.125);
    game.step_by(1e300);
    EXPECT_EQ(game.world().tick(), 3);
    game.step_by(0);
    EXPECT_EQ(game.world().tick(), 3);
}

TEST(Loop, AHeadlessFrameIsOneTickAndIgnoresTheFrameLimit) {
    GameConfig config = quiet_config();
    config.max_fps = 0.001;
    Game game(config);
    game.step();
    game.step();
    game.step_by(0.25);
    game.step();
    EXPECT_EQ(game.world().tick(), 4);
    EXPECT_EQ(game.interpolation(), 1);
}

// A busy machine can only add ticks.
TEST(Loop, TicksFallDueWhileAVisibleGameWaitsForItsFrameLimit) {
    GameConfig config = quiet_config();
    config.tick_rate = 100;
    config.max_fps = 20;
    Desk desk(config);
    for (int frame = 0; frame < 3; ++frame) {
        desk.game.step();
    }
    EXPECT_GE(desk.game.world().tick(), 5);
}

TEST(Loop, EachPressIsSeenOnceWithZeroToThreeTicksAFrame) {
    Desk desk;
    Game& game = desk.game;
    int in_ticks = 0;
    int in_frames = 0;
    game.fixed_update([&](double) { in_ticks += game.input().pressed(Key::Space) ? 1 : 0; });
    game.update([&](double) { in_frames += game.input().pressed(Key::Space) ? 1 : 0; });
    Random random(1);
    int taps = 0;
    for (int frame = 0; frame < 300; ++frame) {
        if (frame < 280 && random.chance(0.4)) {
            desk.keys->tap(Key::Space);
            ++taps;
        }
        game.step_by(0.25 * random.integer(0, 3));
        ASSERT_EQ(in_frames, taps);
    }
    EXPECT_EQ(in_ticks, taps);
}

TEST(Loop, ATickThatQuitsIsTheLast) {
    Game game(quiet_config());
    game.fixed_update([&](double) { game.quit(); });
    EXPECT_FALSE(game.step_by(0.75));
    EXPECT_EQ(game.world().tick(), 1);
    EXPECT_TRUE(fails_with([&] { game.step(); }, ErrorCode::InvalidState, {"finished"}));
}

TEST(Loop, ClosingTheWindowEndsTheGameUnlessItIsCancelled) {
    Desk desk;
    desk.window->state.close_requested = true;
    desk.game.update([&](double) {
        if (desk.game.frame() < 2) {
            desk.game.window().cancel_close();
        }
    });
    desk.game.run();
    EXPECT_EQ(desk.game.frame(), 3);
}

TEST(Loop, MisuseIsAnErrorAndTheGameGoesOn) {
    Game game(quiet_config());
    for (const double seconds : {-1.0, std::numeric_limits<double>::quiet_NaN()}) {
        EXPECT_TRUE(fails_with([&] { game.step_by(seconds); }, ErrorCode::InvalidArgument));
    }
    game.schedule().add_system({.name = "bad"}, [&](double) { game.step(); });
    EXPECT_TRUE(fails_with([&] { game.step(); }, ErrorCode::InvalidState, {"inside another"}));
    game.schedule().add_system({.name = "bad"}, [&](double) { game.finish(); });
    EXPECT_TRUE(fails_with([&] { game.step(); }, ErrorCode::InvalidState, {"call quit"}));
    game.schedule().remove_system("bad");
    EXPECT_TRUE(game.step());
}

TEST(Loop, AFrameThatFailedLeavesNothingToDrawInTheNext) {
    Game game(quiet_config());
    bool broken = true;
    game.render([&](Draw& draw) {
        draw.rect({0, 0, 8, 8});
        KARAT_ASSERT(!broken, "broken");
    });
    EXPECT_TRUE(fails_with([&] { game.step(); }, ErrorCode::Assertion));
    broken = false;
    game.step();
    EXPECT_EQ(game.graphics().stats().instances, 1);
}

} // namespace
} // namespace karat::test
