// The window providers that the conformance suites run on, and the displays that they need.
#pragma once

#include "providers/window/headless/factory.hpp"

#ifdef KARAT_WITH_SDL3
#include "providers/window/sdl3/factory.hpp"

#include <SDL3/SDL.h>
#endif
#ifdef KARAT_WITH_GLFW
#include "providers/window/glfw/factory.hpp"
#endif
#ifdef KARAT_TEST_X11
#include "support/x_client.hpp"
#include "support/x_server.hpp"
#endif

#include <gtest/gtest.h>

#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace karat::test {

struct WindowCase {
    std::string provider; ///< The name in its capabilities.
    std::unique_ptr<WindowProvider> (*make)();
    bool on_x11 = false; ///< Whether it gets an X server, and real events.
};

inline std::vector<WindowCase> window_cases() {
    return {
        {"headless", make_headless_window},
#ifdef KARAT_WITH_SDL3
        {"sdl3", make_sdl3_window}, // On SDL's dummy driver.
#endif
#if defined(KARAT_WITH_SDL3) && defined(KARAT_TEST_X11)
        {"sdl3", make_sdl3_window, true},
#endif
#if defined(KARAT_WITH_GLFW) && defined(KARAT_TEST_X11)
        {"glfw", make_glfw_window, true},
#endif
    };
}

inline std::vector<WindowCase> desktop_cases() {
    std::vector<WindowCase> cases = window_cases();
    std::erase_if(cases, [](const WindowCase& each) { return !each.on_x11; });
    return cases;
}

inline void PrintTo(const WindowCase& each, std::ostream* out) {
    *out << each.provider << (each.on_x11 ? "_x11" : "");
}

/// Gives the provider under test its display.
class OnDisplay : public testing::TestWithParam<WindowCase> {
protected:
    void SetUp() override {
        forget_environment();
#ifdef KARAT_WITH_SDL3
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, on_x11() ? "x11" : "dummy",
                                SDL_HINT_OVERRIDE);
#endif
#ifdef KARAT_TEST_X11
        if (on_x11()) {
            if (!XServer::available()) {
                GTEST_SKIP() << XServer::requirement;
            }
            server.emplace();
            client.emplace();
        }
#endif
    }

    /// SDL reads the environment only once.
    static void forget_environment() {
#ifdef KARAT_WITH_SDL3
        SDL_Quit();
#endif
    }

    static bool on_x11() { return GetParam().on_x11; }

    /// Repeats `step` until it returns true. Only an X server may need more than one.
    template <typename Step>
    static bool soon(const Step& step) {
#ifdef KARAT_TEST_X11
        if (on_x11()) {
            return eventually(step);
        }
#endif
        return step();
    }

#ifdef KARAT_TEST_X11
    ScopedVariable session{"XDG_SESSION_TYPE", "x11"}; // Or GLFW would try Wayland first.
    std::optional<XServer> server;
    std::optional<XClient> client;
#endif
};

} // namespace karat::test
