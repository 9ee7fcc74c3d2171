// The same acts must read the same under every provider. The headless one is fed by `inject`.
#include "input/desk.hpp"
#include "input/input_filter.hpp"
#include "input/rig.hpp"
#include "providers/input/headless/factory.hpp"
#include "providers/window/headless/factory.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#ifdef KARAT_WITH_SDL3
#include "input/sdl_devices.hpp"
#include "providers/input/sdl3/factory.hpp"
#include "providers/window/sdl3/factory.hpp"
#endif

#include <gtest/gtest.h>

#include <functional>
#include <string>

namespace karat::test {
namespace {

using Kind = InputEventKind;

std::unique_ptr<Desk> make_desk([[maybe_unused]] std::string_view provider) {
#ifdef KARAT_WITH_SDL3
    if (provider == "sdl3") {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
        // The dummy window never has the focus, and the tester's own gamepads must stay out.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        auto desk = std::make_unique<Desk>(make_sdl3_window(), make_sdl3_input);
        SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
        return desk;
    }
#endif
    return std::make_unique<Desk>(make_headless_window(),
                                  [](WindowProvider&) { return make_headless_input(); });
}

class InputConformance : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
#ifdef KARAT_WITH_SDL3
        if (GetParam() == "sdl3") {
            act = [devices = std::make_shared<SdlDevices>(*desk->window_provider)](
                      const InputEvent& event) { devices->act(event); };
        }
#endif
    }

    void frame(std::initializer_list<InputEvent> events = {}) {
        for (const InputEvent& event : events) {
            act(event);
        }
        desk->frame();
    }

    std::unique_ptr<Desk> desk = make_desk(GetParam());
    Input& input = desk->input;
    std::function<void(const InputEvent&)> act = [this](const InputEvent& event) {
        input.inject(event);
    };
};

TEST_P(InputConformance, KeysArePressedHeldRepeatedAndReleased) {
    EXPECT_EQ(input.capabilities().provider, GetParam());
    for (const Key key :
         {Key::A, Key::Z, Key::Digit0, Key::Digit1, Key::Space, Key::Left, Key::F12}) {
        frame({key_event(key, true)});
        EXPECT_EQ(input.pressed_key(), key);
        EXPECT_TRUE(input.down(key) && !input.repeated(key));
        frame({{.kind = Kind::Key, .key = key, .down = true, .repeat = true}});
        EXPECT_TRUE(input.down(key) && input.repeated(key) && !input.pressed(key));
        frame({key_event(key, false)});
        EXPECT_TRUE(input.released(key) && !input.down(key) && !input.repeated(key));
    }
}

TEST_P(InputConformance, TheMouseIsInLogicalUnits) {
    frame({{.kind = Kind::MouseMove, .position = {10, 10}, .delta = {1, 2}},
           {.kind = Kind::MouseMove, .position = {30, 40}, .delta = {3, 4}},
           {.kind = Kind::MouseWheel, .delta = {0.5F, -2}},
           {.kind = Kind::MouseButton, .mouse_button = MouseButton::Right, .down = true}});
    EXPECT_EQ(input.mouse_position(), (Vec2{30, 40}));
    EXPECT_EQ(input.mouse_delta(), (Vec2{4, 6}));
    EXPECT_EQ(input.mouse_wheel(), (Vec2{0.5F, -2}));
    EXPECT_TRUE(input.mouse_pressed(MouseButton::Right) && !input.mouse_down(MouseButton::Middle));
    frame();
    EXPECT_EQ(input.mouse_position(), (Vec2{30, 40}));
    EXPECT_EQ(input.mouse_delta(), Vec2{});
    EXPECT_EQ(input.mouse_wheel(), Vec2{});
}

TEST_P(InputConformance, ACompositionLastsUntilItBecomesTextOrInputStops) {
    input.start_text_input({10, 10, 50, 10});
    frame({{.kind = Kind::Composition, .text = "にほ", .cursor = 2}});
    frame();
    EXPECT_EQ(input.composition(), "にほ");
    EXPECT_EQ(input.composition_cursor(), 2);
    desk->driver.begin_tick(0);
    EXPECT_EQ(input.composition(), "");
    desk->driver.end_tick();

    frame({{.kind = Kind::Text, .text = "日本"}, {.kind = Kind::Text, .text = "!"}});
    EXPECT_EQ(input.text(), "日本!");
    EXPECT_EQ(input.composition(), "");
    frame({{.kind = Kind::Composition, .text = "ご"}});
    input.stop_text_input();
    frame();
    EXPECT_EQ(input.text(), "");
    EXPECT_EQ(input.composition(), "");
}

TEST_P(InputConformance, FingersKeepTheirNumbers) {
    frame({{.kind = Kind::Touch, .finger = 0, .down = true, .position = {50, 25}},
           {.kind = Kind::Touch, .finger = 1, .down = true, .position = {100, 50}}});
    ASSERT_EQ(input.touches().size(), 2U);
    EXPECT_TRUE(input.touches()[1].pressed);
    frame({{.kind = Kind::Touch, .finger = 0, .position = {50, 25}},
           {.kind = Kind::Touch, .finger = 1, .down = true, .position = {150, 75}}});
    EXPECT_TRUE(input.touches()[0].released);
    frame();
    ASSERT_EQ(input.touches().size(), 1U);
    EXPECT_EQ(input.touches()[0].finger, 1);
    EXPECT_EQ(input.touches()[0].position, (Vec2{150, 75}));
    EXPECT_FALSE(input.touches()[0].pressed);
}

TEST_P(InputConformance, LosingTheFocusReleasesEverything) {
    input.bind_key("run", Key::A);
    frame({key_event(Key::A, true),
           {.kind = Kind::MouseButton, .down = true},
           {.kind = Kind::Touch, .down = true}});
    frame({{.kind = Kind::FocusLost}});
    EXPECT_TRUE(input.released(Key::A) && input.action_released("run"));
    EXPECT_TRUE(input.mouse_released(MouseButton::Left));
    ASSERT_EQ(input.touches().size(), 1U);
    EXPECT_TRUE(input.touches()[0].released);
}

TEST_P(InputConformance, GamepadsComeAndGoAndKeepTheirPlayers) {
    frame({{.kind = Kind::GamepadConnection, .player = 0, .name = "First", .down = true},
           {.kind = Kind::GamepadConnection, .player = 1, .name = "Second", .down = true}});
    ASSERT_TRUE(input.gamepad_plugged(0) && input.gamepad_plugged(1));
    EXPECT_EQ(input.gamepad_name(1), "Second");

    frame({{.kind = Kind::GamepadButton, .gamepad_button = GamepadButton::North, .down = true},
           axis_event(GamepadAxis::RightY, 1),
           axis_event(GamepadAxis::LeftX, -1, 1)});
    EXPECT_TRUE(input.gamepad_pressed(GamepadButton::North));
    EXPECT_FALSE(input.gamepad_down(GamepadButton::North, 1) || input.gamepad_plugged(0));
    EXPECT_EQ(input.gamepad_axis(GamepadAxis::RightY), 1);

    frame({{.kind = Kind::GamepadConnection, .player = 0}});
    EXPECT_TRUE(input.gamepad_unplugged(0) && !input.gamepad_connected(0));
    EXPECT_TRUE(input.gamepad_released(GamepadButton::North));
    EXPECT_EQ(input.gamepad_axis(GamepadAxis::RightY), 0);
    EXPECT_EQ(input.gamepad_axis(GamepadAxis::LeftX, 1), -1);

    frame({{.kind = Kind::GamepadConnection, .player = 0, .name = "Third", .down = true}});
    EXPECT_EQ(input.gamepad_name(0), "Third");
    EXPECT_EQ(input.gamepad_name(1), "Second");
}

TEST_P(InputConformance, AnotherGameInTheProcessSeesNothing) {
    const std::unique_ptr<Desk> other = make_desk(GetParam());
    frame();
    act(key_event(Key::A, true));
    act({.kind = Kind::Text, .text = "a"});
    other->frame();
    frame();
    EXPECT_FALSE(other->input.down(Key::A));
    EXPECT_EQ(other->input.text(), "");
    EXPECT_TRUE(input.pressed(Key::A));
    EXPECT_EQ(input.text(), "a");
}

TEST_P(InputConformance, TheClipboardKeepsTextOutsideTicks) {
    for (const std::string& text :
         {std::string("Zoë\n日本"), std::string(100'000, 'x'), std::string()}) {
        input.set_clipboard_text(text);
        frame();
        EXPECT_EQ(input.clipboard_text(), text);
    }
    input.set_clipboard_text("mine");
    EXPECT_EQ(make_desk(GetParam())->input.clipboard_text(),
              input.capabilities().clipboard ? "mine" : "");

    const auto refuses = [&](std::string_view text, ErrorCode code) {
        return fails_with([&] { input.set_clipboard_text(text); }, code, {"clipboard"});
    };
    EXPECT_TRUE(refuses("\xff", ErrorCode::InvalidArgument));
    EXPECT_TRUE(refuses({"a\0b", 3}, ErrorCode::InvalidArgument));
    EXPECT_TRUE(refuses(std::string(max_clipboard_size + 1, 'x'), ErrorCode::LimitExceeded));
    desk->driver.begin_tick(0);
    EXPECT_TRUE(refuses("a", ErrorCode::InvalidState));
    EXPECT_TRUE(
        fails_with([&] { return input.clipboard_text(); }, ErrorCode::InvalidState, {"tick"}));
    desk->driver.end_tick();
    EXPECT_EQ(input.clipboard_text(), "mine");
}

TEST_P(InputConformance, EveryCursorCanBeSet) {
    using enum CursorShape;
    for (const CursorShape shape : {Text, Hand, Crosshair, Move, Hidden, Arrow}) {
        input.set_cursor(shape);
        EXPECT_EQ(input.cursor(), shape);
    }
}

TEST_P(InputConformance, TheMouseEventsOfAFingerGoWhereTheFingerWent) {
    struct LeftHalf final : InputFilter {
        bool take(const FilteredEvent& shown) override {
            EXPECT_EQ(shown.event.kind, Kind::Touch);
            return shown.pointer.x < 100;
        }
    } filter;
    frame();
    desk->driver.set_filter(&filter);
    const auto touch = [&](float x, bool down) {
        const InputEvent finger{.kind = Kind::Touch, .down = down, .position = {x, 50}};
        const InputEvent mouse{.kind = Kind::MouseButton, .down = down, .from_touch = true};
        // SDL sends the mouse's event first.
        const bool sdl = GetParam() == "sdl3";
        frame({sdl ? mouse : finger, sdl ? finger : mouse});
        return input.mouse_pressed(MouseButton::Left) || input.mouse_released(MouseButton::Left);
    };
    EXPECT_FALSE(touch(50, true) || touch(150, false));
    EXPECT_TRUE(touch(150, true) && touch(50, false));
}

TEST_P(InputConformance, ASteadyFrameAllocatesNothing) {
    const auto play = [&] {
        for (std::uint64_t tick = 0; tick < 100; ++tick) {
            frame({key_event(Key::A, tick % 2 == 0), {.kind = Kind::MouseMove, .delta = {1, 0}}});
            desk->driver.begin_tick(tick);
            desk->driver.end_tick();
        }
    };
    EXPECT_EQ(count_allocations(play), 0U);
}

std::string provider_name(const testing::TestParamInfo<std::string>& info) {
    return info.param;
}

INSTANTIATE_TEST_SUITE_P(Headless, InputConformance, testing::Values("headless"), provider_name);

#ifdef KARAT_WITH_SDL3
INSTANTIATE_TEST_SUITE_P(Sdl3, InputConformance, testing::Values("sdl3"), provider_name);

TEST(Sdl3Input, NeedsAnSdl3Window) {
    EXPECT_TRUE(fails_with([] { make_sdl3_input(*make_headless_window()); },
                           ErrorCode::InvalidArgument, {"sdl3 window"}));
}
#endif

} // namespace
} // namespace karat::test
