// The SDL3 window under a real X server and window manager.
#if defined(KARAT_WITH_SDL3) && defined(__linux__)

#include <karat/window.hpp>

#include "providers/window/sdl3/factory.hpp"
#include "support/errors.hpp"
#include "support/x_server.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include <filesystem>

namespace karat::test {
namespace {

class X11Window : public testing::Test {
protected:
    void SetUp() override {
        if (!XServer::available()) {
            GTEST_SKIP() << XServer::requirement;
        }
        server.emplace();
    }

    void open(const WindowDef& def) {
        SDL_Quit(); // SDL reads the environment only once.
        window.emplace(*provider, def);
        id = std::to_string(window->native().x11_window);
    }

    template <typename Condition>
    bool poll_until(const Condition& condition) {
        return eventually([&] {
            window->poll();
            return condition();
        });
    }

    std::optional<XServer> server;
    std::unique_ptr<WindowProvider> provider = make_sdl3_window();
    std::optional<Window> window;
    std::string id;
};

TEST_F(X11Window, IsResizedByThePlayerAndByTheGame) {
    open({.title = "Café", .width = 320, .height = 180, .aspect = AspectPolicy::PixelPerfect});
    EXPECT_TRUE(window->capabilities().visible);
    EXPECT_EQ(window->native().system, NativeWindow::System::X11);
    EXPECT_EQ(server->xdotool({"getwindowname", id}), "Café");

    server->xdotool({"windowsize", id, "700", "500"});
    ASSERT_TRUE(poll_until([&] { return window->resized(); }));
    EXPECT_EQ(window->size(), (Size{700, 500}));
    EXPECT_EQ(window->layout().destination, (PixelRect{30, 70, 640, 360}));

    window->resize(400, 300);
    EXPECT_TRUE(poll_until([&] { return window->size() == Size{400, 300}; }));
    window->set_title("Other");
    EXPECT_TRUE(poll_until([&] { return server->xdotool({"getwindowname", id}) == "Other"; }));
}

TEST_F(X11Window, LeavesAndEntersFullscreen) {
    open({.width = 320, .height = 180, .fullscreen = true});
    const auto covers = [&] { return window->fullscreen() && window->size() == XServer::screen; };
    ASSERT_TRUE(poll_until(covers));
    window->set_fullscreen(false);
    ASSERT_TRUE(
        poll_until([&] { return !window->fullscreen() && window->size() == Size{320, 180}; }));
    window->set_fullscreen(true);
    EXPECT_TRUE(poll_until(covers));
}

TEST_F(X11Window, FollowsTheDisplaysDensity) {
    const ScopedVariable scale("SDL_VIDEO_X11_SCALING_FACTOR", "2");
    open({.width = 320, .height = 180, .aspect = AspectPolicy::Native});
    ASSERT_TRUE(poll_until([&] { return window->pixel_size() == Size{640, 360}; }));
    EXPECT_EQ(window->density(), 2);
    EXPECT_EQ(window->size(), (Size{320, 180}));
    EXPECT_EQ(window->logical_size(), (Vec2{320, 180}));

    const auto plain_provider = make_sdl3_window();
    const Window plain(*plain_provider, {.width = 320, .height = 180, .high_dpi = false});
    EXPECT_EQ(plain.pixel_size(), (Size{320, 180}));
}

TEST_F(X11Window, ReportsMinimisingFocusAndClosing) {
    open({.width = 320, .height = 180});
    ASSERT_TRUE(poll_until([&] { return window->focused(); }));
    server->xdotool({"windowminimize", id});
    ASSERT_TRUE(poll_until([&] { return window->minimized() && !window->focused(); }));
    server->xdotool({"windowactivate", id});
    ASSERT_TRUE(poll_until([&] { return !window->minimized() && window->focused(); }));
    server->xdotool({"key", "alt+F4"});
    EXPECT_TRUE(poll_until([&] { return window->close_requested(); }));
}

TEST(NoDisplay, IsAnErrorThatSuggestsHeadless) {
    if (std::filesystem::exists("/dev/dri")) {
        GTEST_SKIP() << "SDL could take over this machine's screen without a window system";
    }
    const ScopedVariable x11("DISPLAY", std::nullopt);
    const ScopedVariable wayland("WAYLAND_DISPLAY", std::nullopt);
    const ScopedVariable sockets("XDG_RUNTIME_DIR", std::nullopt);
    const ScopedVariable driver("SDL_VIDEO_DRIVER", std::nullopt);
    const ScopedVariable old_driver("SDL_VIDEODRIVER", std::nullopt);
    SDL_Quit();
    EXPECT_TRUE(fails_with([] { Window(*make_sdl3_window(), {}); }, ErrorCode::Platform,
                           {"display", "KARAT_HEADLESS=1"}));
}

} // namespace
} // namespace karat::test

#endif
