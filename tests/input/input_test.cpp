#include "input/rig.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <random>
#include <string>

namespace karat::test {
namespace {

using Kind = InputEventKind;

struct InputTest : testing::Test, Rig {};

TEST_F(InputTest, ATouchAreaCountsTheFingersInsideIt) {
    input.bind_touch_area("run", {0, 0, 10, 10}, -1);
    input.bind_touch_area("run", {10, 0, 10, 10});
    const auto run_after = [&](std::int32_t finger, Vec2 position, bool down) {
        input.inject({.kind = Kind::Touch, .finger = finger, .down = down, .position = position});
        frame();
        return tick([&] { return input.action_value("run"); });
    };
    EXPECT_EQ(run_after(0, {50, 5}, true), 0);
    EXPECT_EQ(run_after(1, {5, 5}, true), -1);
    EXPECT_EQ(run_after(1, {15, 5}, true), 1);
    EXPECT_EQ(run_after(1, {15, 5}, false), 0);
    EXPECT_TRUE(fails_with([&] { input.bind_touch_area("run", {}); }, ErrorCode::InvalidArgument));
}

TEST_F(InputTest, APressWaitsForATickAndOnlyTheFirstSeesIt) {
    send(key_event(Key::Space, true));
    frame();
    EXPECT_TRUE(input.pressed(Key::Space));
    EXPECT_EQ(input.pressed_key(), Key::Space);
    frame();
    EXPECT_FALSE(input.pressed(Key::Space));
    EXPECT_EQ(input.pressed_key(), Key::Unknown);
    EXPECT_TRUE(tick_pressed(Key::Space));
    EXPECT_FALSE(tick_pressed(Key::Space));
    EXPECT_TRUE(tick([&] { return input.down(Key::Space); }));
}

TEST_F(InputTest, TwoTapsBetweenTicksAreSeenInTwoTicks) {
    tap(Key::A);
    tap(Key::A);
    frame();
    const auto tapped = [&] {
        return input.pressed(Key::A) && input.released(Key::A) && !input.down(Key::A);
    };
    EXPECT_TRUE(tick(tapped));
    EXPECT_TRUE(tick(tapped));
    EXPECT_FALSE(tick_pressed(Key::A));
}

TEST_F(InputTest, EachOfTwoClicksHasItsOwnPosition) {
    for (const float x : {10.0F, 20.0F}) {
        send({.kind = Kind::MouseMove, .position = {x, 0}});
        send({.kind = Kind::MouseButton, .down = true});
        send({.kind = Kind::MouseButton, .down = false});
    }
    frame();
    const auto click = [&] {
        return input.mouse_pressed(MouseButton::Left) ? input.mouse_position().x : -1;
    };
    EXPECT_EQ(tick(click), 10);
    EXPECT_EQ(tick(click), 20);
}

/// Totals of what one view saw.
struct Tally {
    void add(const Input& input) {
        for (std::size_t key = 0; key < keys.size(); ++key) {
            presses[key] += input.pressed(keys[key]) ? 1 : 0;
            releases[key] += input.released(keys[key]) ? 1 : 0;
        }
        jumps += input.action_pressed("jump") ? 1 : 0;
        travel += input.mouse_delta().x;
        text += input.text();
        commands += input.commands().size();
    }
    friend bool operator==(const Tally&, const Tally&) = default;

    static constexpr std::array keys{Key::A, Key::B, Key::Space};
    std::array<int, keys.size()> presses{};
    std::array<int, keys.size()> releases{};
    int jumps = 0;
    float travel = 0;
    std::string text;
    std::size_t commands = 0;
};

void act_at_random(std::mt19937& random, Rig& rig, Tally& sent) {
    const std::size_t choice = random() % 6;
    if (choice < Tally::keys.size()) {
        const bool down = sent.presses[choice] == sent.releases[choice];
        const bool was_jumping =
            sent.presses[0] + sent.presses[1] > sent.releases[0] + sent.releases[1];
        sent.jumps += down && choice < 2 && !was_jumping ? 1 : 0;
        ++(down ? sent.presses : sent.releases)[choice];
        rig.send(key_event(Tally::keys[choice], down));
    } else if (choice == 3) {
        sent.travel += 1;
        rig.send({.kind = Kind::MouseMove, .delta = {1, 0}});
    } else if (choice == 4) {
        sent.text += static_cast<char>('a' + random() % 26);
        rig.send({.kind = Kind::Text, .text = {sent.text.back()}});
    } else {
        ++sent.commands;
        rig.input.send_command("buy");
    }
}

TEST(ExactlyOnce, HoldsInBothViewsUnderAnyPatternOfFramesAndTicks) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        Rig rig;
        rig.input.bind_key("jump", Key::A);
        rig.input.bind_key("jump", Key::B);
        Tally sent;
        Tally by_frames;
        Tally by_ticks;
        for (int frame = 0; frame < 300; ++frame) {
            for (auto events = frame < 200 ? random() % 12 : 0; events > 0; --events) {
                act_at_random(random, rig, sent);
            }
            rig.frame();
            for (auto ticks = random() % 4; ticks > 0; --ticks) {
                rig.driver.begin_tick(rig.ticks++);
                by_ticks.add(rig.input);
                rig.driver.end_tick();
            }
            by_frames.add(rig.input);
        }
        ASSERT_GT(sent.jumps, 10);
        ASSERT_TRUE(by_frames == sent) << "seed " << seed;
        ASSERT_TRUE(by_ticks == sent) << "seed " << seed;
    }
}

TEST_F(InputTest, ALongPauseKeepsOnlyRecentTapsAndLeavesNothingStuck) {
    tap(Key::B);
    for (int round = 0; round < 5000; ++round) {
        tap(Key::A);
        frame();
    }
    int taps = 0;
    EXPECT_TRUE(tick_pressed(Key::B));
    while (tick_pressed(Key::A)) {
        ++taps;
    }
    EXPECT_GE(taps, 7);
    EXPECT_LE(taps, 512);
    EXPECT_TRUE(tick()[0].controls.keys.down.none());
}

TEST_F(InputTest, ActionsSumTheirBindingsForEachPlayer) {
    input.set_dead_zone(0);
    input.bind_key("move", Key::Left, -1);
    input.bind_key("move", Key::Right);
    input.bind_gamepad_axis("move", GamepadAxis::LeftX);
    input.bind_mouse_button("fire", MouseButton::Right);
    input.bind_gamepad_button("fire", GamepadButton::West);
    send(key_event(Key::Left, true));
    send(axis_event(GamepadAxis::LeftX, 0.25F));
    send(axis_event(GamepadAxis::LeftX, 1, 3));
    send({.kind = Kind::MouseButton, .mouse_button = MouseButton::Right, .down = true});
    send({.kind = Kind::GamepadButton,
          .player = 1,
          .gamepad_button = GamepadButton::West,
          .down = true});
    frame();
    EXPECT_EQ(input.action_value("move"), -0.75F);
    EXPECT_EQ(input.action_value("move", 1), 0);
    EXPECT_EQ(input.action_value("move", 3), 1);
    EXPECT_TRUE(input.action_pressed("fire") && input.action_pressed("fire", 1));
    EXPECT_FALSE(input.action_down("fire", 3));
}

TEST_F(InputTest, FourActionsMakeAVectorThatIsNoLongerOnADiagonal) {
    input.set_dead_zone(0);
    input.bind_gamepad_axis("left", GamepadAxis::LeftX, -1);
    input.bind_gamepad_axis("right", GamepadAxis::LeftX);
    input.bind_key("up", Key::Up);
    input.add_action("down");
    const auto vector = [&] { return input.action_vector("left", "right", "up", "down"); };
    send(axis_event(GamepadAxis::LeftX, -0.25F));
    frame();
    EXPECT_EQ(vector(), (Vec2{-0.25F, 0}));

    send(axis_event(GamepadAxis::LeftX, 0.75F));
    send(key_event(Key::Up, true));
    frame();
    EXPECT_FLOAT_EQ(vector().x, 0.6F);
    EXPECT_FLOAT_EQ(vector().y, -0.8F);
}

TEST_F(InputTest, AStickTremblingAtTheThresholdPressesOnce) {
    input.set_dead_zone(0);
    input.bind_gamepad_axis("up", GamepadAxis::LeftY, -1);
    int presses = 0;
    for (const float value : {-0.45F, -0.51F, -0.49F, -0.51F, -0.45F, -0.3F}) {
        send(axis_event(GamepadAxis::LeftY, value));
        frame();
        presses += input.action_pressed("up") ? 1 : 0;
    }
    EXPECT_EQ(presses, 1);
    EXPECT_TRUE(input.action_released("up"));
}

TEST_F(InputTest, RebindingReleasesTheOldKeyAndTakesTheNew) {
    input.bind_key("jump", Key::Space);
    send(key_event(Key::Space, true));
    frame();
    input.unbind("jump");
    input.bind_key("jump", Key::J);
    frame();
    EXPECT_TRUE(input.action_released("jump"));
    tap(Key::J);
    frame();
    EXPECT_TRUE(input.action_pressed("jump"));
}

TEST_F(InputTest, TheDeadZoneIsRoundAndKeepsTheFullRange) {
    input.set_dead_zone(0.25F);
    send(axis_event(GamepadAxis::LeftX, 0.2F));
    send(axis_event(GamepadAxis::RightY, -1));
    send(axis_event(GamepadAxis::LeftTrigger, 0.625F));
    frame();
    EXPECT_EQ(input.gamepad_axis(GamepadAxis::LeftX), 0);
    EXPECT_EQ(input.gamepad_axis(GamepadAxis::RightY), -1);
    EXPECT_EQ(input.gamepad_axis(GamepadAxis::LeftTrigger), 0.5F);
    send(axis_event(GamepadAxis::LeftY, 0.2F));
    frame();
    EXPECT_GT(input.gamepad_axis(GamepadAxis::LeftX), 0);
}

TEST_F(InputTest, ACommandReachesTheNextTickEvenBehindWaitingTaps) {
    tap(Key::A);
    tap(Key::A);
    frame();
    const std::vector data{std::byte{0}, std::byte{255}};
    input.send_command("buy", data, 2);
    EXPECT_EQ(tick([&] { return input.commands(2).size(); }), 1U);
    EXPECT_EQ(driver.tick_input()[2].commands, (std::vector<InputCommand>{{"buy", data}}));
    EXPECT_TRUE(tick()[2].commands.empty());
}

TEST_F(InputTest, TheTextAreaAndThePointerFollowTheLayout) {
    input.start_text_input({10, 20, 30, 5});
    layout = compute_layout(AspectPolicy::Letterbox, {100, 100}, {600, 400}, 2);
    send({.kind = Kind::MouseMove, .position = {60, 200}, .delta = {8, -4}});
    frame();
    EXPECT_EQ(devices.text_area, (Rect{140, 80, 120, 20}));
    EXPECT_EQ(input.mouse_position(), (Vec2{-10, 50}));
    EXPECT_EQ(input.mouse_delta(), (Vec2{2, -1}));
    input.stop_text_input();
    EXPECT_FALSE(devices.text_area || input.text_input_active());
}

TEST_F(InputTest, ATickCanBeRunAgainFromItsValueAlone) {
    input.bind_key("jump", Key::Space);
    tap(Key::Space);
    frame();
    const TickInput saved = tick();
    input.unbind("jump");
    tap(Key::B);
    frame();

    driver.begin_substituted_tick(saved);
    EXPECT_TRUE(input.action_pressed("jump"));
    EXPECT_FALSE(input.pressed(Key::B));
    driver.end_tick();
    EXPECT_TRUE(tick_pressed(Key::B));
}

TEST_F(InputTest, ASteadyFrameAllocatesNothing) {
    input.bind_key("a name too long for a short string", Key::A);
    const auto play = [&] {
        for (int round = 0; round < 100; ++round) {
            tap(Key::A);
            send({.kind = Kind::MouseMove, .delta = {1, 1}});
            send({.kind = Kind::Touch, .down = round % 2 == 0});
            send(axis_event(GamepadAxis::LeftX, 0.5F));
            frame();
            for (int count = 0; count < round % 4; ++count) {
                tick([&] {
                    return input.action_down("a name too long for a short string") ||
                           input.touches().empty();
                });
            }
        }
    };
    devices.waiting.reserve(8);
    EXPECT_EQ(count_allocations(play), 0U);
}

TEST_F(InputTest, MistakesAreErrors) {
    using enum ErrorCode;
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    input.add_action("jump");
    EXPECT_TRUE(input.has_action("jump") && !input.has_action("jmup"));
    EXPECT_TRUE(
        fails_with([&] { return input.action_down("jmup"); }, NotFound, {"'jmup'", "are jump"}));
    EXPECT_TRUE(fails_with([&] { return input.down(Key{200}); }, InvalidArgument, {"200", "Key"}));
    EXPECT_TRUE(
        fails_with([&] { return input.gamepad_connected(8); }, InvalidArgument, {"player 8"}));
    EXPECT_TRUE(fails_with([&] { input.bind_key("", Key::A); }, InvalidArgument, {"empty"}));
    EXPECT_TRUE(fails_with([&] { input.bind_key("jump", Key::A, nan); }, InvalidArgument, {"NaN"}));
    EXPECT_TRUE(fails_with([&] { input.set_dead_zone(nan); }, InvalidArgument, {"dead zone"}));
    EXPECT_TRUE(
        fails_with([&] { input.inject({.position = {nan, 0}}); }, InvalidArgument, {"NaN"}));
    EXPECT_TRUE(fails_with([&] { input.inject({.player = 1}); }, InvalidArgument, {"player 0"}));
    EXPECT_TRUE(fails_with([&] { input.inject({.kind = Kind::Action, .name = "fly"}); }, NotFound,
                           {"fly"}));
    for (const char* text :
         {"\xFF", "\xC3", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xC3z"}) {
        EXPECT_TRUE(fails_with([&] { input.inject({.kind = Kind::Text, .text = text}); },
                               InvalidArgument, {"UTF-8"}));
    }
    const std::vector<std::byte> huge(max_input_data_size + 1);
    EXPECT_TRUE(fails_with([&] { input.send_command("x", huge); }, LimitExceeded, {"65536"}));
    for (int action = 1; action < max_actions; ++action) {
        input.add_action(std::to_string(action));
    }
    EXPECT_TRUE(fails_with([&] { input.add_action("more"); }, LimitExceeded, {"128"}));

    driver.begin_tick(0);
    EXPECT_TRUE(fails_with([&] { input.send_command("buy"); }, InvalidState, {"frame code"}));
    driver.end_tick();
    EXPECT_TRUE(fails_with([&] { driver.begin_tick(0); }, InvalidState, {"tick 0"}));
}

TEST(Keys, EveryNameLeadsBackToItsKey) {
    for (std::size_t key = 0; key < key_count; ++key) {
        EXPECT_EQ(key_from_name(key_name(static_cast<Key>(key))), static_cast<Key>(key));
    }
    EXPECT_EQ(key_name(Key::LeftShift), "left_shift");
    EXPECT_EQ(key_from_name("7"), Key::Digit7);
    EXPECT_EQ(key_from_name("Space"), Key::Unknown);
}

} // namespace
} // namespace karat::test
