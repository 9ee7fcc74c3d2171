// What every window provider must do, with or without a display.
#include <karat/window.hpp>

#include "support/allocations.hpp"
#include "support/errors.hpp"
#include "support/fake_window.hpp"
#include "window/providers.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <string>

namespace karat::test {
namespace {

class WindowConformance : public OnDisplay {
protected:
    static bool poll_for_resize(Window& window) {
        return soon([&] {
            window.poll();
            return window.resized();
        });
    }

    std::unique_ptr<WindowProvider> provider = GetParam().make();
};

TEST_P(WindowConformance, OpensAsDefined) {
    const Window window(
        *provider, {.title = "Café", .width = 160, .height = 90, .scale = 3, .vsync = Vsync::Off});
    EXPECT_EQ(window.capabilities().provider, GetParam().provider);
    EXPECT_EQ(window.capabilities().visible, on_x11());
    EXPECT_EQ(window.native().system,
              on_x11() ? NativeWindow::System::X11 : NativeWindow::System::None);
    EXPECT_EQ(window.title(), "Café");
    EXPECT_EQ(window.size(), (Size{480, 270}));
    EXPECT_EQ(window.pixel_size(), (Size{480, 270}));
    EXPECT_EQ(window.density(), 1);
    EXPECT_EQ(window.logical_size(), (Vec2{160, 90}));
    EXPECT_EQ(window.vsync(), Vsync::Off);
    EXPECT_FALSE(window.resized() || window.fullscreen() || window.minimized() ||
                 window.close_requested());
}

TEST_P(WindowConformance, AResizeShowsInOneLaterFrame) {
    Window window(*provider, {.width = 200, .height = 100});
    window.resize(400, 400);
    EXPECT_EQ(window.size(), (Size{200, 100}));
    EXPECT_TRUE(poll_for_resize(window));
    EXPECT_EQ(window.size(), (Size{400, 400}));
    EXPECT_EQ(window.layout().destination, (PixelRect{0, 100, 400, 200}));
    window.poll();
    EXPECT_FALSE(window.resized());

    window.set_aspect(AspectPolicy::Expand);
    window.poll();
    EXPECT_TRUE(window.resized());
    EXPECT_EQ(window.logical_size(), (Vec2{200, 200}));
}

TEST_P(WindowConformance, TheSafeAreaIsWhatNoNotchCovers) {
    Window window(*provider, {.width = 200, .height = 100, .scale = 2});
    EXPECT_EQ(window.safe_area(), (Rect{0, 0, 200, 100}));
    window.simulate_notch(40, 10, 20, 30);
    window.poll();
    EXPECT_TRUE(window.resized());
    EXPECT_EQ(window.safe_area(), (Rect{20, 5, 170, 80}));

    window.resize(460, 200); // Bars of 30 points hide most of the notch.
    EXPECT_TRUE(poll_for_resize(window));
    EXPECT_EQ(window.safe_area(), (Rect{5, 5, 195, 80}));
    window.simulate_notch(1000, 0, 1000, 0);
    window.poll();
    EXPECT_EQ(window.safe_area(), (Rect{200, 0, 0, 100}));
    EXPECT_TRUE(fails_with([&] { window.simulate_notch(0, -1, 0, 0); }, ErrorCode::InvalidArgument,
                           {"notch"}));
}

TEST_P(WindowConformance, GoesFullscreenIfItSaysThatItCan) {
    Window window(*provider, {.width = 200, .height = 100});
    const bool can = window.capabilities().fullscreen;
    window.set_fullscreen(true);
    EXPECT_EQ(poll_for_resize(window), can);
    EXPECT_TRUE(soon([&] {
        window.poll();
        return window.fullscreen() == can;
    }));
    window.set_fullscreen(false);
    EXPECT_TRUE(soon([&] {
        window.poll();
        return !window.fullscreen() && window.size() == Size{200, 100};
    }));
}

TEST_P(WindowConformance, RefusesNonsense) {
    const auto refuses = [&](const WindowDef& def, std::string_view phrase) {
        return fails_with([&] { Window(*provider, def); }, ErrorCode::InvalidArgument, {phrase});
    };
    EXPECT_TRUE(refuses({.width = 0}, "0x720"));
    EXPECT_TRUE(refuses({.height = 100000}, "16384"));
    EXPECT_TRUE(refuses({.scale = -1}, "scale"));
    EXPECT_TRUE(refuses({.scale = std::numeric_limits<float>::quiet_NaN()}, "NaN"));
    EXPECT_TRUE(refuses({.aspect = AspectPolicy{7}}, "AspectPolicy"));

    Window window(*provider, {});
    EXPECT_TRUE(fails_with([&] { window.resize(-1, 5); }, ErrorCode::InvalidArgument, {"-1x5"}));
    EXPECT_TRUE(fails_with([&] { window.set_vsync(Vsync{9}); }, ErrorCode::InvalidArgument));
}

TEST(Window, TheProvidersSafeAreaJoinsASimulatedNotch) {
    FakeWindow phone;
    Window window(phone, {.width = 200, .height = 100});
    phone.state = {.size = {200, 100},
                   .pixel_size = {600, 300},
                   .density = 3,
                   .safe_area = PixelRect{90, 0, 510, 270}};
    window.simulate_notch(10, 5, 0, 0);
    window.poll();
    const Rect safe = window.safe_area();
    EXPECT_FLOAT_EQ(safe.x, 30);
    EXPECT_FLOAT_EQ(safe.y, 5);
    EXPECT_FLOAT_EQ(safe.width, 170);
    EXPECT_FLOAT_EQ(safe.height, 85);
}

TEST_P(WindowConformance, PollsWithoutAllocating) {
    Window window(*provider, {});
    EXPECT_EQ(count_allocations([&] { window.poll(); }), 0U);
}

INSTANTIATE_TEST_SUITE_P(, WindowConformance, testing::ValuesIn(window_cases()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace karat::test
