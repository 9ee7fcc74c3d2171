// What the input of every desktop window must do, under a real X server and window manager.
#ifdef KARAT_TEST_X11

#include "input/providers.hpp"
#include "input/rig.hpp"
#include "input/x_devices.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <set>

namespace karat::test {
namespace {

class DesktopInput : public OnDisplay {
protected:
    void SetUp() override {
        OnDisplay::SetUp();
        if (!IsSkipped()) {
            open();
        }
    }

    void open() {
        desk.reset();
        desk = make_desk(GetParam());
        input = &desk->input;
        id = std::to_string(desk->window.native().x11_window);
        ASSERT_TRUE(run_until([&] { return desk->window.focused(); }));
    }

    template <typename Condition>
    bool run_until(const Condition& condition) {
        return eventually([&] {
            desk->frame();
            return condition();
        });
    }

    std::unique_ptr<Desk> desk;
    Input* input = nullptr;
    std::string id;
};

TEST_P(DesktopInput, EveryKeyHasItsName) {
    client->stop_key_repeat();
    XDevices devices(*server, *client, *desk);
    for (int index = 1; index <= static_cast<int>(Key::KeypadEnter); ++index) {
        const auto key = static_cast<Key>(index);
        if (key == Key::PrintScreen) {
            continue; // The window manager keeps it.
        }
        devices.act(key_event(key, true));
        devices.act(key_event(key, false));
        desk->frame();
        ASSERT_EQ(key_name(input->pressed_key()), key_name(key));
    }
}

TEST_P(DesktopInput, KeysArePlacesAndTextFollowsTheLayout) {
    ASSERT_TRUE(ChildProcess({"setxkbmap", "fr"}).wait());
    client->stop_key_repeat();
    open();
    input->start_text_input({});
    for (const Key key : {Key::Q, Key::Digit2}) {
        client->key(x_key_codes().at(static_cast<std::size_t>(key)), true);
    }
    std::string typed;
    Key letter = Key::Unknown;
    const auto ends_typing = [&](const InputEvent& event) {
        letter = event.key == Key::Q ? event.layout_key : letter;
        typed += event.text;
        return typed.size() > 1;
    };
    ASSERT_TRUE(eventually([&] { return desk->input_provider.find(ends_typing); }));
    desk->frame();
    EXPECT_TRUE(input->down(Key::Q) && input->down(Key::Digit2));
    EXPECT_EQ(letter, Key::A);
    EXPECT_EQ(input->text(), "aé");
}

TEST_P(DesktopInput, EachTapIsOnePressAndRepeatsAreNone) {
    server->xdotool({"key", "space", "space", "space", "keydown", "Left"});
    int taps = 0;
    int holds = 0;
    ASSERT_TRUE(run_until([&] {
        taps += input->pressed(Key::Space) ? 1 : 0;
        holds += input->pressed(Key::Left) ? 1 : 0;
        return input->repeated(Key::Left);
    }));
    EXPECT_EQ(taps, 3);
    EXPECT_EQ(holds, 1);
    server->xdotool({"keyup", "Left"});
    EXPECT_TRUE(run_until([&] { return input->released(Key::Left); }));
}

TEST_P(DesktopInput, TheMouseIsMappedThroughTheBars) {
    server->xdotool({"windowsize", id, "400", "400"});
    ASSERT_TRUE(run_until([&] { return desk->window.size() == Size{400, 400}; }));
    server->xdotool({"mousemove", "--window", id, "100", "150", "mousedown", "3"});
    ASSERT_TRUE(run_until([&] { return input->mouse_pressed(MouseButton::Right); }));
    EXPECT_EQ(input->mouse_position(), (Vec2{50, 25}));

    server->xdotool({"mouseup", "3", "click", "4"});
    ASSERT_TRUE(run_until([&] { return input->mouse_wheel() != Vec2{}; }));
    EXPECT_EQ(input->mouse_wheel(), (Vec2{0, 1}));
    EXPECT_FALSE(input->mouse_down(MouseButton::Right));
}

TEST_P(DesktopInput, TheMouseFollowsTheDisplaysDensity) {
    client->set_dots_per_inch(192);
    open();
    ASSERT_TRUE(run_until([&] { return desk->window.pixel_size() == Size{800, 400}; }));
    client->move_pointer(desk->window.native().x11_window, {200, 100});
    EXPECT_TRUE(run_until([&] { return input->mouse_position() == Vec2{50, 25}; }));
}

TEST_P(DesktopInput, ACapturedMouseTravelsFurtherThanTheScreen) {
    server->xdotool({"mousemove", "--window", id, "100", "100"});
    ASSERT_TRUE(run_until([&] { return input->mouse_position() == Vec2{50, 50}; }));
    input->set_mouse_captured(true);
    float travel = 0;
    for (int push = 1; push <= 5; ++push) {
        server->xdotool({"mousemove_relative", "1000", "0"});
        ASSERT_TRUE(run_until([&] {
            travel += input->mouse_delta().x;
            return travel >= static_cast<float>(push) * 500;
        })) << travel;
    }
    EXPECT_EQ(travel, 2500);
    EXPECT_LE(input->mouse_position().x, 200);

    input->set_mouse_captured(false);
    EXPECT_TRUE(run_until([&] {
        client->move_pointer(desk->window.native().x11_window, {20, 40});
        return input->mouse_position() == Vec2{10, 20};
    }));
}

TEST_P(DesktopInput, TextArrivesOnlyWhileItIsAskedFor) {
    std::string typed;
    const auto type_until_enter = [&](const std::string& text) {
        server->xdotool({"type", text + "\r"});
        return run_until([&] {
            typed += input->text();
            return input->released(Key::Enter);
        });
    };
    ASSERT_TRUE(type_until_enter("no"));
    input->start_text_input({10, 10, 100, 10});
    ASSERT_TRUE(type_until_enter("Hello, 2!"));
    input->stop_text_input();
    ASSERT_TRUE(type_until_enter("no"));
    EXPECT_EQ(typed, "Hello, 2!");
}

TEST_P(DesktopInput, TheClipboardIsSharedWithOtherPrograms) {
    if (!ChildProcess({"sh", "-c", "command -v xclip"}).wait()) {
        GTEST_SKIP() << "this test needs xclip";
    }
    input->set_clipboard_text("Zoë 日本");
    ChildProcess reader({"xclip", "-selection", "clipboard", "-out"});
    auto line = std::async(std::launch::async, [&] { return reader.read_line(); });
    EXPECT_TRUE(run_until(
        [&] { return line.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }));
    EXPECT_EQ(line.get(), "Zoë 日本");

    const ChildProcess writer(
        {"sh", "-c", R"(printf 'caf\303\251 \377' | xclip -selection clipboard -quiet)"});
    EXPECT_TRUE(run_until([&] { return input->clipboard_text() == "café \ufffd"; }))
        << input->clipboard_text();
}

TEST_P(DesktopInput, ThePointerChangesShape) {
    client->move_pointer(desk->window.native().x11_window, {100, 100});
    ASSERT_TRUE(run_until([&] { return input->mouse_position() == Vec2{50, 50}; }));
    const auto is_blank = [](const std::vector<std::uint32_t>& picture) {
        return std::ranges::all_of(picture, [](std::uint32_t pixel) { return pixel >> 24U == 0; });
    };
    std::set<std::vector<std::uint32_t>> seen;
    using enum CursorShape;
    input->set_cursor(Hidden);
    ASSERT_TRUE(run_until([&] { return is_blank(client->pointer_picture()); }));
    for (const CursorShape shape : {Text, Hand, Crosshair, Move, Arrow}) {
        input->set_cursor(shape);
        ASSERT_TRUE(run_until([&] {
            const std::vector<std::uint32_t> picture = client->pointer_picture();
            return !is_blank(picture) && seen.insert(picture).second;
        })) << static_cast<int>(shape);
    }
}

TEST_P(DesktopInput, KeysGoToTheGameThatHasTheFocus) {
    server->xdotool({"keydown", "shift"});
    ASSERT_TRUE(run_until([&] { return input->down(Key::LeftShift); }));
    const std::unique_ptr<Desk> other = make_desk(GetParam());
    ASSERT_TRUE(run_until([&] { return input->released(Key::LeftShift); }));

    server->xdotool({"keyup", "shift", "key", "b"});
    bool leaked = false;
    ASSERT_TRUE(run_until([&] {
        leaked = leaked || input->pressed(Key::B);
        other->frame();
        return other->input.released(Key::B);
    }));
    desk->frame();
    EXPECT_FALSE(leaked || input->pressed(Key::B));
}

TEST_P(DesktopInput, GamepadsGoToTheGameThatHasTheFocus) {
    const Act simulate = simulated_devices(GetParam(), *desk);
    const std::unique_ptr<Desk> other = make_desk(GetParam());
    simulate({.kind = InputEventKind::GamepadConnection, .name = "Pad", .down = true});
    ASSERT_TRUE(run_until([&] {
        other->frame();
        return other->window.focused() && !desk->window.focused();
    }));
    EXPECT_TRUE(input->gamepad_connected(0) && other->input.gamepad_connected(0));
    simulate({.kind = InputEventKind::GamepadButton, .down = true});
    desk->frame();
    other->frame();
    EXPECT_FALSE(input->gamepad_down(GamepadButton::South));
    EXPECT_TRUE(other->input.gamepad_down(GamepadButton::South));
}

INSTANTIATE_TEST_SUITE_P(, DesktopInput, testing::ValuesIn(desktop_cases()),
                         testing::PrintToStringParamName());
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(DesktopInput);

} // namespace
} // namespace karat::test

#endif
