// Presents to a real window, and reads its pixels back from the X server.
#ifdef KARAT_TEST_X11

#include "gpu/conformance.hpp"
#include "providers/window/sdl3/factory.hpp"
#include "support/x_server.hpp"

#include <SDL3/SDL_init.h>
#include <gtest/gtest.h>
#include <xcb/xcb.h>

#include <cstring>

namespace karat::test {
namespace {

class Presenting : public GpuConformance {
protected:
    void SetUp() override {
        if (!XServer::available()) {
            GTEST_SKIP() << XServer::requirement;
        }
        server.emplace();
        connection.reset(xcb_connect(nullptr, nullptr));
        SDL_Quit(); // SDL reads the environment only once.
        window->open({}, {200, 100});
        start({.window = window->native()});
        if (IsSkipped()) {
            return;
        }
        picture = provider->create_texture({.size = {2, 2}});
        provider->write_texture(
            picture, 0, {0, 0, 2, 2},
            std::array{rgb(0x804020), rgb(0x00FF00), rgb(0x0000FF), Color{16, 32, 48, 64}});
    }

    void TearDown() override { provider.reset(); } // Before its window.

    void present(Size size, PixelRect destination, Vsync vsync = Vsync::On) {
        provider->begin_frame(0);
        provider->end_frame({{picture, size, destination, vsync}});
    }

    /// 0xRRGGBB, or nothing while that pixel is not on the screen.
    std::optional<std::uint32_t> pixel(std::int32_t x, std::int32_t y) {
        const auto request = xcb_get_image(
            connection.get(), XCB_IMAGE_FORMAT_Z_PIXMAP, window->native().x11_window,
            static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), 1, 1, 0xFFFFFF);
        const std::unique_ptr<xcb_get_image_reply_t, decltype(&std::free)> reply(
            xcb_get_image_reply(connection.get(), request, nullptr), std::free);
        if (!reply) {
            return std::nullopt;
        }
        std::uint32_t color = 0;
        std::memcpy(&color, xcb_get_image_data(reply.get()), sizeof(color));
        return color;
    }

    /// Presents until the four texels meet, exact and unfiltered, at the middle of `destination`.
    bool shows_picture(PixelRect destination, Vsync vsync = Vsync::On) {
        const std::int32_t x = destination.x + (destination.width / 2);
        const std::int32_t y = destination.y + (destination.height / 2);
        return eventually([&] {
            present(window->poll().pixel_size, destination, vsync);
            return pixel(x - 1, y - 1) == 0x804020U && pixel(x, y - 1) == 0x00FF00U &&
                   pixel(x - 1, y) == 0x0000FFU && pixel(x, y) == 0x102030U;
        });
    }

    std::optional<XServer> server;
    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection{nullptr,
                                                                            xcb_disconnect};
    std::unique_ptr<WindowProvider> window = make_sdl3_window();
    gpu::Texture picture;
};

INSTANTIATE_TEST_SUITE_P(Providers, Presenting, testing::ValuesIn(window_providers()), case_name);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Presenting); // A build may have no renderer.

TEST_P(Presenting, ShowsExactColoursWithBlackAroundInEveryVsyncMode) {
    ASSERT_TRUE(shows_picture({-100, -100, 400, 300}));
    std::int32_t x = 0;
    for (const Vsync vsync : {Vsync::On, Vsync::Off, Vsync::Adaptive, Vsync::Mailbox}) {
        x += 30;
        ASSERT_TRUE(shows_picture({x, 10, 20, 20}, vsync));
        EXPECT_EQ(pixel(x - 1, 15), 0U);
        EXPECT_EQ(pixel(x + 5, 30), 0U);
    }
}

TEST_P(Presenting, FollowsTheWindowThroughResizingAndMinimising) {
    const std::string id = std::to_string(window->native().x11_window);
    ASSERT_TRUE(shows_picture({0, 0, 200, 100}));
    server->xdotool({"windowsize", "--sync", id, "640", "480"});
    present({200, 100}, {0, 0, 200, 100}); // The game has not heard of the new size yet.
    ASSERT_TRUE(shows_picture({500, 400, 20, 20}));

    server->xdotool({"windowminimize", "--sync", id});
    present({640, 480}, {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MAX});
    present({0, 0}, {});
    server->xdotool({"windowactivate", "--sync", id});
    EXPECT_TRUE(shows_picture({40, 40, 20, 20}));
}

TEST_P(Presenting, ShowsATargetWithDepthThatFollowsTheWindowsSize) {
    const std::string id = std::to_string(window->native().x11_window);
    pipeline = provider->create_pipeline(quad_pipeline(BlendMode::Alpha, gpu::Depth::TestAndWrite));
    for (const Size size : {Size{320, 240}, Size{120, 80}, Size{400, 100}}) {
        server->xdotool(
            {"windowsize", "--sync", id, std::to_string(size.width), std::to_string(size.height)});
        provider->destroy(picture);
        picture = provider->create_texture({.size = size, .render_target = true, .depth = true});
        gpu::Draw draw = quad_draw(size);
        draw.instance_count = 2;
        EXPECT_TRUE(eventually([&] {
            begin({{.place = {0, 0, 0.5F, 0.5F}, .color = red, .depth = 0.25F},
                   {.color = blue, .depth = 0.5F}});
            pass(picture, black, {draw});
            provider->end_frame(
                {{picture, window->poll().pixel_size, {0, 0, size.width, size.height}}});
            const auto [x, y] = Size{size.width / 2, size.height / 2};
            return pixel(x - 1, y - 1) == 0xFF0000U && pixel(x, y - 1) == 0x0000FFU &&
                   pixel(x - 1, y) == 0x0000FFU &&
                   pixel(size.width - 1, size.height - 1) == 0x0000FFU;
        }));
    }
}

} // namespace
} // namespace karat::test

#endif
