#pragma once

#include "input/desk.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <string>

namespace karat::test {

/// The X key code of each Key, which stands for a place on the keyboard.
inline std::array<std::uint8_t, 256> x_key_codes() {
    std::istringstream names(
        "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab q w e r t y u i o p left_bracket "
        "right_bracket enter left_ctrl a s d f g h j k l semicolon apostrophe grave left_shift "
        "backslash z x c v b n m comma period slash right_shift keypad_multiply left_alt space "
        "caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 num_lock scroll_lock keypad_7 keypad_8 keypad_9 "
        "keypad_minus keypad_4 keypad_5 keypad_6 keypad_plus keypad_1 keypad_2 keypad_3 keypad_0 "
        "keypad_period - - iso_backslash f11 f12 - - - - - - - keypad_enter right_ctrl "
        "keypad_divide print_screen right_alt - home up page_up left right end down page_down "
        "insert delete - - - - - - - pause - - - - - left_super right_super menu");
    std::array<std::uint8_t, 256> codes{};
    std::uint8_t code = 9;
    for (std::string name; names >> name; ++code) {
        codes.at(static_cast<std::size_t>(key_from_name(name))) = code;
    }
    return codes;
}

/// Acts out events with an X server's keyboard and mouse. Each call waits until the Desk's provider
/// has reported the event, so the next frame has it.
class XDevices {
public:
    XDevices(XServer& server, XClient& client, Desk& desk)
        : server_(&server), client_(&client), desk_(&desk) {}

    /// Whether a keyboard, a mouse or a window manager can cause it.
    static bool can_act(const InputEvent& event) {
        using enum InputEventKind;
        const InputEventKind kind = event.kind;
        const bool is_ascii =
            std::ranges::all_of(event.text, [](unsigned char byte) { return byte < 128; });
        return !event.from_touch &&
               (kind == Key || kind == MouseButton || kind == MouseMove || kind == MouseWheel ||
                kind == FocusLost || (kind == Text && is_ascii));
    }

    void act(const InputEvent& event) {
        switch (event.kind) {
        case InputEventKind::Key:
            client_->key(key_codes_.at(static_cast<std::size_t>(event.key)), event.down);
            break;
        case InputEventKind::MouseButton:
            client_->button(buttons.at(static_cast<std::size_t>(event.mouse_button)), event.down);
            break;
        case InputEventKind::MouseMove:
            client_->move_pointer(window(), event.position * 2);
            break;
        case InputEventKind::MouseWheel:
            turn_wheel(event.delta.x < 0 ? 6 : 7, event.delta.x);
            turn_wheel(event.delta.y > 0 ? 4 : 5, event.delta.y);
            return;
        case InputEventKind::Text:
            server_->xdotool({"type", event.text});
            break;
        default:
            server_->xdotool({"windowminimize", std::to_string(window())});
        }
        await(event);
    }

    /// Gives the window the focus, and runs frames until it knows.
    void focus() {
        server_->xdotool({"windowactivate", "--sync", std::to_string(window())});
        ASSERT_TRUE(eventually([&] {
            desk_->frame();
            return desk_->window.focused();
        }));
    }

private:
    static constexpr std::array<std::uint8_t, 5> buttons{1, 3, 2, 8, 9};

    [[nodiscard]] std::uint64_t window() const { return desk_->window.native().x11_window; }

    void turn_wheel(std::uint8_t button, float notches) {
        for (long notch = 0; notch < std::lround(std::abs(notches)); ++notch) {
            client_->button(button, true);
            client_->button(button, false);
            await({.kind = InputEventKind::MouseWheel});
        }
    }

    void await(const InputEvent& wanted) {
        const auto matches = [&](const InputEvent& event) {
            return event.kind == wanted.kind && event.down == wanted.down &&
                   event.position == wanted.position * 2;
        };
        ASSERT_TRUE(eventually([&] { return desk_->input_provider.find(matches); }))
            << "no event of kind " << static_cast<int>(wanted.kind) << " came";
    }

    XServer* server_;
    XClient* client_;
    Desk* desk_;
    std::array<std::uint8_t, 256> key_codes_ = x_key_codes();
};

} // namespace karat::test
