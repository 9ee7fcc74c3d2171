// Works the keyboard and mouse of an XServer, and reads what it shows.
#pragma once

#include <karat/geometry.hpp>

#include <xcb/xcb.h>
#include <xcb/xfixes.h>
#include <xcb/xtest.h>

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace karat::test {

class XClient {
public:
    /// Connects to the server that DISPLAY names.
    XClient() {
        if (xcb_connection_has_error(x()) != 0) {
            throw std::runtime_error("cannot reach the X server");
        }
        root_ = xcb_setup_roots_iterator(xcb_get_setup(x())).data->root;
    }

    void key(std::uint8_t code, bool down) {
        // GLFW takes two presses of a key in one millisecond for an input method's echo.
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        fake(down ? XCB_KEY_PRESS : XCB_KEY_RELEASE, code);
    }

    /// 1 to 3 are left, middle and right, and 4 to 7 turn the wheel up, down, left and right.
    void button(std::uint8_t number, bool down) {
        fake(down ? XCB_BUTTON_PRESS : XCB_BUTTON_RELEASE, number);
    }

    void move_pointer(std::uint64_t window, Vec2 pixel) {
        const auto place = owned(xcb_translate_coordinates_reply(
            x(),
            xcb_translate_coordinates(x(), static_cast<xcb_window_t>(window), root_,
                                      static_cast<std::int16_t>(pixel.x),
                                      static_cast<std::int16_t>(pixel.y)),
            nullptr));
        fake(XCB_MOTION_NOTIFY, 0, place->dst_x, place->dst_y);
    }

    /// Asks the window manager to close a window, as a task bar does. Its shortcut for that is
    /// unreliable: it grabs its keys anew at the first synthetic one.
    void close(std::uint64_t window) {
        constexpr std::string_view name = "_NET_CLOSE_WINDOW";
        const auto atom = owned(
            xcb_intern_atom_reply(x(), xcb_intern_atom(x(), 0, name.size(), name.data()), nullptr));
        xcb_client_message_event_t message{};
        message.response_type = XCB_CLIENT_MESSAGE;
        message.format = 32;
        message.window = static_cast<xcb_window_t>(window);
        message.type = atom->atom;
        finish(xcb_send_event_checked(x(), 0, root_, XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT,
                                      reinterpret_cast<const char*>(&message)));
    }

    void stop_key_repeat() {
        const std::uint32_t mode = XCB_AUTO_REPEAT_MODE_OFF;
        finish(xcb_change_keyboard_control_checked(x(), XCB_KB_AUTO_REPEAT_MODE, &mode));
    }

    /// Scales the desktop as its settings would, for programs that connect later. 96 is 100%.
    void set_dots_per_inch(int dots) {
        const std::string text = "Xft.dpi:\t" + std::to_string(dots) + "\n";
        finish(xcb_change_property_checked(x(), XCB_PROP_MODE_REPLACE, root_,
                                           XCB_ATOM_RESOURCE_MANAGER, XCB_ATOM_STRING, 8,
                                           static_cast<std::uint32_t>(text.size()), text.data()));
    }

    /// The pointer's picture, as ARGB.
    std::vector<std::uint32_t> pointer_picture() {
        owned(xcb_xfixes_query_version_reply(x(), xcb_xfixes_query_version(x(), 4, 0), nullptr));
        const auto image = owned(
            xcb_xfixes_get_cursor_image_reply(x(), xcb_xfixes_get_cursor_image(x()), nullptr));
        const std::uint32_t* pixels = xcb_xfixes_get_cursor_image_cursor_image(image.get());
        return {pixels, pixels + xcb_xfixes_get_cursor_image_cursor_image_length(image.get())};
    }

private:
    template <typename Reply>
    static std::unique_ptr<Reply, decltype(&std::free)> owned(Reply* reply) {
        if (!reply) {
            throw std::runtime_error("the X server did not answer");
        }
        return {reply, std::free};
    }

    [[nodiscard]] xcb_connection_t* x() const { return connection_.get(); }

    void finish(xcb_void_cookie_t request) {
        if (xcb_generic_error_t* error = xcb_request_check(x(), request)) {
            std::free(error);
            throw std::runtime_error("the X server refused a request");
        }
    }

    void fake(std::uint8_t type, std::uint8_t detail, std::int16_t left = 0, std::int16_t top = 0) {
        finish(
            xcb_test_fake_input_checked(x(), type, detail, XCB_CURRENT_TIME, root_, left, top, 0));
    }

    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{
        xcb_connect(nullptr, nullptr), xcb_disconnect};
    xcb_window_t root_ = 0;
};

} // namespace karat::test
