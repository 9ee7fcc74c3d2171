// The SDL3 input provider under a real X server, with the keyboard and mouse worked by xdotool.
#if defined(KARAT_WITH_SDL3) && defined(__linux__)

#include "input/desk.hpp"
#include "providers/input/sdl3/factory.hpp"
#include "providers/window/sdl3/factory.hpp"
#include "support/x_server.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include <future>

namespace karat::test {
namespace {

class X11Input : public testing::Test {
protected:
    void SetUp() override {
        if (!XServer::available()) {
            GTEST_SKIP() << XServer::requirement;
        }
        server.emplace();
        SDL_Quit(); // SDL reads the environment only once.
        input = &desk.emplace(make_sdl3_window(), make_sdl3_input).input;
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

    std::optional<XServer> server;
    std::optional<Desk> desk;
    Input* input = nullptr;
    std::string id;
};

TEST_F(X11Input, EachTapIsOnePressAndRepeatsAreNone) {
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

TEST_F(X11Input, TheMouseIsMappedThroughTheBars) {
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

TEST_F(X11Input, ACapturedMouseTravelsFurtherThanTheScreen) {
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
}

TEST_F(X11Input, TextArrivesOnlyWhileItIsAskedFor) {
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

TEST_F(X11Input, TheClipboardIsSharedWithOtherPrograms) {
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

TEST_F(X11Input, ThePointerChangesShape) {
    input->set_cursor(CursorShape::Text);
    EXPECT_NE(SDL_GetCursor(), SDL_GetDefaultCursor());
    input->set_cursor(CursorShape::Hidden);
    EXPECT_FALSE(SDL_CursorVisible());
    input->set_cursor(CursorShape::Hand);
    EXPECT_TRUE(SDL_CursorVisible());
}

TEST_F(X11Input, KeysGoToTheGameThatHasTheFocus) {
    server->xdotool({"keydown", "shift"});
    ASSERT_TRUE(run_until([&] { return input->down(Key::LeftShift); }));
    Desk other(make_sdl3_window(), make_sdl3_input);
    ASSERT_TRUE(run_until([&] { return input->released(Key::LeftShift); }));

    server->xdotool({"keyup", "shift", "key", "b"});
    bool leaked = false;
    ASSERT_TRUE(run_until([&] {
        leaked = leaked || input->pressed(Key::B);
        other.frame();
        return other.input.released(Key::B);
    }));
    desk->frame();
    EXPECT_FALSE(leaked || input->pressed(Key::B));
}

} // namespace
} // namespace karat::test

#endif
