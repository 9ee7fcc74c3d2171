// What every desktop window must do, under a real X server and window manager.
#ifdef KARAT_TEST_X11

#include <karat/window.hpp>

#include "support/errors.hpp"
#include "window/providers.hpp"

#ifdef KARAT_WITH_GLFW
#include "providers/window/glfw/glfw.hpp"
#endif

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <thread>

namespace karat::test {
namespace {

class DesktopWindow : public OnDisplay {
protected:
    void open(const WindowDef& def) {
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

    std::unique_ptr<WindowProvider> provider = GetParam().make();
    std::optional<Window> window;
    std::string id;
};

TEST_P(DesktopWindow, IsResizedByThePlayerAndByTheGame) {
    open({.title = "Café", .width = 320, .height = 180, .aspect = AspectPolicy::PixelPerfect});
    EXPECT_TRUE(window->capabilities().visible);
    EXPECT_EQ(window->capabilities().backend, "x11");
    EXPECT_NE(window->native().display, nullptr);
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

TEST_P(DesktopWindow, LeavesAndEntersFullscreen) {
    open({.width = 320, .height = 180, .fullscreen = true});
    const auto covers = [&] { return window->fullscreen() && window->size() == XServer::screen; };
    ASSERT_TRUE(poll_until(covers));
    window->set_fullscreen(false);
    ASSERT_TRUE(
        poll_until([&] { return !window->fullscreen() && window->size() == Size{320, 180}; }));
    window->set_fullscreen(true);
    EXPECT_TRUE(poll_until(covers));
}

TEST_P(DesktopWindow, AFixedOneIsResizedOnlyByTheGame) {
    open({.width = 320, .height = 180, .resizable = false});
    // The window manager takes requests in order, so the second shows that it has had the first.
    server->xdotool({"windowsize", id, "700", "500", "windowminimize", id});
    ASSERT_TRUE(poll_until([&] { return window->minimized(); }));
    EXPECT_EQ(window->size(), (Size{320, 180}));
    server->xdotool({"windowactivate", id});
    ASSERT_TRUE(poll_until([&] { return !window->minimized(); }));
    window->resize(400, 300);
    EXPECT_TRUE(poll_until([&] { return window->size() == Size{400, 300}; }));
}

TEST_P(DesktopWindow, FollowsTheDisplaysDensity) {
    client->set_dots_per_inch(192);
    open({.width = 320, .height = 180, .aspect = AspectPolicy::Native});
    ASSERT_TRUE(poll_until([&] { return window->pixel_size() == Size{640, 360}; }));
    EXPECT_EQ(window->density(), 2);
    EXPECT_EQ(window->size(), (Size{320, 180}));
    EXPECT_EQ(window->logical_size(), (Vec2{320, 180}));
    window->resize(100, 50);
    EXPECT_TRUE(poll_until([&] { return window->pixel_size() == Size{200, 100}; }));

    const auto plain_provider = GetParam().make();
    const Window plain(*plain_provider, {.width = 320, .height = 180, .high_dpi = false});
    EXPECT_EQ(plain.pixel_size(), (Size{320, 180}));
}

TEST_P(DesktopWindow, ReportsMinimisingFocusAndClosing) {
    open({.width = 320, .height = 180});
    ASSERT_TRUE(poll_until([&] { return window->focused(); }));
    server->xdotool({"windowminimize", id});
    ASSERT_TRUE(poll_until([&] { return window->minimized() && !window->focused(); }));
    server->xdotool({"windowactivate", id});
    ASSERT_TRUE(poll_until([&] { return !window->minimized() && window->focused(); }));
    client->close(window->native().x11_window);
    EXPECT_TRUE(poll_until([&] { return window->close_requested(); }));
}

TEST_P(DesktopWindow, ARequestToCloseReachesOnlyItsOwnWindowAndStaysUntilCancelled) {
    open({.width = 320, .height = 180});
    {
        const auto second_provider = GetParam().make();
        Window second(*second_provider, {.width = 320, .height = 180});
        const auto polled = [&]() -> const Window& {
            window->poll();
            second.poll();
            return second;
        };
        ASSERT_TRUE(eventually([&] { return polled().focused(); }));
        client->close(second.native().x11_window);
        ASSERT_TRUE(eventually([&] { return polled().close_requested(); }));
        EXPECT_TRUE(polled().close_requested());
        EXPECT_FALSE(window->close_requested());
        second.cancel_close();
        EXPECT_FALSE(polled().close_requested());
    }
    // The first outlives the second.
    window->resize(400, 300);
    EXPECT_TRUE(poll_until([&] { return window->size() == Size{400, 300}; }));
}

TEST_P(DesktopWindow, ASignalToStopIsARequestToClose) {
    open({.width = 320, .height = 180});
    ASSERT_EQ(std::raise(SIGTERM), 0);
    EXPECT_TRUE(poll_until([&] { return window->close_requested(); }));
    window.reset();
    provider.reset();
    EXPECT_EQ(std::signal(SIGTERM, SIG_DFL), SIG_DFL);
}

TEST_P(DesktopWindow, NoDisplayIsAnErrorThatSuggestsHeadless) {
    if (GetParam().provider == "sdl3" && std::filesystem::exists("/dev/dri")) {
        GTEST_SKIP() << "SDL could take over this machine's screen without a window system";
    }
    {
        const ScopedVariable x11("DISPLAY", std::nullopt);
        const ScopedVariable wayland("WAYLAND_DISPLAY", std::nullopt);
        const ScopedVariable sockets("XDG_RUNTIME_DIR", std::nullopt);
        const ScopedVariable driver("SDL_VIDEO_DRIVER", std::nullopt);
        const ScopedVariable old_driver("SDL_VIDEODRIVER", std::nullopt);
        forget_environment();
        EXPECT_TRUE(fails_with([] { Window(*GetParam().make(), {}); }, ErrorCode::Platform,
                               {"display", "KARAT_HEADLESS=1"}));
    }
    forget_environment();
    open({.width = 320, .height = 180});
    EXPECT_TRUE(window->capabilities().visible);
}

INSTANTIATE_TEST_SUITE_P(, DesktopWindow, testing::ValuesIn(desktop_cases()),
                         testing::PrintToStringParamName());
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(DesktopWindow);

#ifdef KARAT_WITH_GLFW
using GlfwSharing = DesktopWindow;

TEST_P(GlfwSharing, OnlyWhoeverStartedGlfwStopsIt) {
    open({.width = 320, .height = 180});
    window.reset();
    provider = GetParam().make();
    EXPECT_EQ(glfwGetPlatform(), 0);

    ASSERT_EQ(glfwInit(), GLFW_TRUE);
    open({.width = 320, .height = 180});
    window.reset();
    provider.reset();
    EXPECT_EQ(glfwGetPlatform(), GLFW_PLATFORM_X11);
    glfwTerminate();
}

TEST_P(GlfwSharing, ASecondThreadIsRefused) {
    open({.width = 320, .height = 180});
    std::thread([] {
        EXPECT_TRUE(fails_with([] { Window(*make_glfw_window(), {}); }, ErrorCode::InvalidState,
                               {"thread"}));
    }).join();
}

INSTANTIATE_TEST_SUITE_P(, GlfwSharing, testing::Values(WindowCase{"glfw", make_glfw_window, true}),
                         testing::PrintToStringParamName());
#endif

} // namespace
} // namespace karat::test

#endif
