#include "input/checks.hpp"

#include "core/fail.hpp"
#include "input/player_input.hpp"
#include "unicode/text_checks.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

template <typename Control>
std::size_t control_index(Control control, std::size_t count, std::string_view what) {
    require_enum(control, static_cast<Control>(count - 1), what);
    return static_cast<std::size_t>(control);
}

std::size_t number_below(std::int32_t number, std::int32_t count, std::string_view what) {
    if (number < 0 || number >= count) {
        fail(ErrorCode::InvalidArgument, fmt::format("there is no {} {}", what, number),
             fmt::format("{}s count from 0 to {}", what, count - 1));
    }
    return static_cast<std::size_t>(number);
}

void check_gesture(const Gesture& gesture) {
    checked_index(gesture.kind);
    require_between(gesture.fingers, 1, max_touches, "the gesture's number of fingers");
    check_coordinates(gesture.position, "the gesture's position");
    check_coordinates(gesture.delta, "the gesture's movement");
    check_coordinates(gesture.velocity, "the gesture's velocity");
    require_between(gesture.scale, 0, max_coordinate, "the gesture's scale");
    require_between(gesture.angle, -max_coordinate, max_coordinate, "the gesture's angle");
}

bool belongs_to_any_player(InputEventKind kind) {
    using enum InputEventKind;
    return kind == GamepadConnection || kind == GamepadButton || kind == GamepadAxis ||
           kind == Action || kind == Command;
}

} // namespace

std::size_t checked_index(Key key) {
    return control_index(key, key_count, "Key");
}

std::size_t checked_index(MouseButton button) {
    return control_index(button, mouse_button_count, "MouseButton");
}

std::size_t checked_index(GamepadButton button) {
    return control_index(button, gamepad_button_count, "GamepadButton");
}

std::size_t checked_index(GamepadAxis axis) {
    return control_index(axis, gamepad_axis_count, "GamepadAxis");
}

std::size_t checked_index(GestureKind kind) {
    return control_index(kind, gesture_kind_count, "GestureKind");
}

std::size_t checked_player(std::int32_t player) {
    return number_below(player, max_players, "player");
}

void check_name(std::string_view name, std::string_view what) {
    check_name(name, max_input_name_size, what);
}

void check_unit_range(float value, std::string_view what) {
    require_finite(value, what);
    if (std::abs(value) > 1) {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is {}, not from -1 to 1", what, value));
    }
}

void check_coordinates(Vec2 value, std::string_view what) {
    require_finite(value, what);
    if (std::abs(value.x) > max_coordinate || std::abs(value.y) > max_coordinate) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} ({}, {}) is beyond {}", what, value.x, value.y, max_coordinate));
    }
}

void check_event(const InputEvent& event) {
    require_enum(event.kind, InputEventKind::Gesture, "InputEventKind");
    if (checked_player(event.player) != 0 && !belongs_to_any_player(event.kind)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("player {} has no keyboard, mouse or touch screen", event.player),
             "they belong to player 0");
    }
    checked_index(event.key);
    checked_index(event.layout_key);
    checked_index(event.mouse_button);
    checked_index(event.gamepad_button);
    checked_index(event.gamepad_axis);
    number_below(event.finger, max_touches, "finger");
    check_unit_range(event.value, "the event's value");
    check_coordinates(event.position, "the event's position");
    check_coordinates(event.delta, "the event's movement");
    check_text(event.text, max_input_data_size, "the event's text");
    check_size(event.data.size(), max_input_data_size, "the command's data");
    if (event.kind == InputEventKind::Action) {
        check_name(event.name, "the action's name");
    } else if (event.kind == InputEventKind::Command) {
        check_name(event.name, "the command's name");
    } else if (event.kind == InputEventKind::Gesture) {
        check_gesture(event.gesture);
    } else {
        check_text(event.name, max_input_name_size, "the gamepad's name");
    }
}

std::string_view first_event_text(std::string_view text) {
    std::size_t size = std::min(text.size(), max_input_data_size);
    while (size < text.size() && is_utf8_continuation(text[size])) {
        --size;
    }
    return text.substr(0, size);
}

} // namespace karat
