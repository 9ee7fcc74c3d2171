#include <karat/input.hpp>

#include "core/fail.hpp"
#include "input/checks.hpp"
#include "input/input_state.hpp"
#include "unicode/text_checks.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <utility>

namespace karat {

namespace {

using detail::InputState;

const PlayerInput& current(const InputState& state, std::int32_t player = 0) {
    if (player >= 0 && std::cmp_less(player, state.running_tick.size())) {
        return state.running_tick[static_cast<std::size_t>(player)];
    }
    if (player >= max_players && std::cmp_less(player, state.most_players)) {
        static const PlayerInput at_rest;
        return at_rest;
    }
    return state.frames.players()[checked_player(player)];
}

const Controls& controls(const InputState& state, std::int32_t player = 0) {
    return current(state, player).controls;
}

void require_clipboard_outside_tick(const InputState& state) {
    if (state.in_tick()) {
        fail(ErrorCode::InvalidState, "a tick cannot use the clipboard, which a replay would lack",
             "use it in frame code, and send the text in a command");
    }
}

} // namespace

const InputCapabilities& Input::capabilities() const {
    return state_->provider->capabilities();
}

bool Input::down(Key key) const {
    return controls(*state_).keys.down[checked_index(key)];
}

bool Input::pressed(Key key) const {
    return controls(*state_).keys.pressed[checked_index(key)];
}

bool Input::released(Key key) const {
    return controls(*state_).keys.released[checked_index(key)];
}

bool Input::repeated(Key key) const {
    return state_->frames.editing().repeated_keys[checked_index(key)] && !state_->in_tick();
}

Key Input::pressed_key() const {
    const auto& keys = controls(*state_).keys.pressed;
    for (std::size_t key = 0; key < key_count; ++key) {
        if (keys[key]) {
            return static_cast<Key>(key);
        }
    }
    return Key::Unknown;
}

Vec2 Input::mouse_position() const {
    return controls(*state_).mouse_position;
}

Vec2 Input::mouse_delta() const {
    return controls(*state_).mouse_delta;
}

Vec2 Input::mouse_wheel() const {
    return controls(*state_).mouse_wheel;
}

bool Input::mouse_down(MouseButton button) const {
    return controls(*state_).mouse_buttons.down[checked_index(button)];
}

bool Input::mouse_pressed(MouseButton button) const {
    return controls(*state_).mouse_buttons.pressed[checked_index(button)];
}

bool Input::mouse_released(MouseButton button) const {
    return controls(*state_).mouse_buttons.released[checked_index(button)];
}

void Input::set_mouse_captured(bool captured) {
    state_->provider->set_mouse_captured(captured && !state_->mouse_is_lent);
    state_->mouse_captured = captured;
}

bool Input::mouse_captured() const {
    return state_->mouse_captured;
}

void Input::set_cursor(CursorShape shape) {
    require_enum(shape, CursorShape::Hidden, "CursorShape");
    state_->choose_cursor(shape, state_->interface_cursor);
}

CursorShape Input::cursor() const {
    return state_->cursor;
}

void Input::start_text_input(Rect area) {
    require_finite(area, "the text area");
    if (state_->text_area != area) {
        state_->place_text_area(area);
        state_->text_area = area;
    }
}

void Input::stop_text_input() {
    if (state_->text_area) {
        state_->provider->stop_text_input();
        state_->text_area.reset();
        state_->frames.enqueue({.kind = InputEventKind::Composition}, EventOrigin::Device);
    }
}

bool Input::text_input_active() const {
    return state_->text_area.has_value();
}

std::string_view Input::text() const {
    return current(*state_).text;
}

std::string_view Input::composition() const {
    return state_->in_tick() ? std::string_view() : state_->frames.editing().composition;
}

std::int32_t Input::composition_cursor() const {
    return state_->in_tick() ? 0 : state_->frames.editing().cursor;
}

std::string Input::clipboard_text() const {
    require_clipboard_outside_tick(*state_);
    std::string text =
        state_->shares_clipboard() ? state_->provider->clipboard_text() : state_->own_clipboard;
    check_text(text, max_clipboard_size, "the clipboard's text");
    state_->pasted = first_event_text(text);
    return text;
}

void Input::set_clipboard_text(std::string_view text) {
    require_clipboard_outside_tick(*state_);
    check_text(text, max_clipboard_size, "the clipboard's text");
    if (text.find('\0') != std::string_view::npos) {
        fail(ErrorCode::InvalidArgument, "the clipboard's text cannot hold a zero byte");
    }
    if (state_->shares_clipboard()) {
        state_->provider->set_clipboard_text(text);
    } else {
        state_->own_clipboard = text;
    }
}

bool Input::gamepad_connected(std::int32_t player) const {
    return controls(*state_, player).gamepad_connection.down[0];
}

bool Input::gamepad_plugged(std::int32_t player) const {
    return controls(*state_, player).gamepad_connection.pressed[0];
}

bool Input::gamepad_unplugged(std::int32_t player) const {
    return controls(*state_, player).gamepad_connection.released[0];
}

std::string_view Input::gamepad_name(std::int32_t player) const {
    return current(*state_, player).gamepad_name;
}

bool Input::gamepad_down(GamepadButton button, std::int32_t player) const {
    return controls(*state_, player).gamepad_buttons.down[checked_index(button)];
}

bool Input::gamepad_pressed(GamepadButton button, std::int32_t player) const {
    return controls(*state_, player).gamepad_buttons.pressed[checked_index(button)];
}

bool Input::gamepad_released(GamepadButton button, std::int32_t player) const {
    return controls(*state_, player).gamepad_buttons.released[checked_index(button)];
}

float Input::gamepad_axis(GamepadAxis axis, std::int32_t player) const {
    return controls(*state_, player).gamepad_axes[checked_index(axis)];
}

float Input::dead_zone() const {
    return state_->map.dead_zone();
}

void Input::set_dead_zone(float dead_zone) {
    state_->map.set_dead_zone(dead_zone);
}

std::span<const Touch> Input::touches() const {
    const Controls& held = controls(*state_);
    std::size_t count = 0;
    for (std::size_t finger = 0; finger < max_touches; ++finger) {
        if (held.fingers.down[finger] || held.fingers.released[finger]) {
            state_->touches[count++] = {.finger = static_cast<std::int32_t>(finger),
                                        .position = held.finger_positions[finger],
                                        .down = held.fingers.down[finger],
                                        .pressed = held.fingers.pressed[finger],
                                        .released = held.fingers.released[finger]};
        }
    }
    return std::span(state_->touches).first(count);
}

std::span<const Gesture> Input::gestures() const {
    return current(*state_).gestures;
}

GestureSettings Input::gesture_settings() const {
    return state_->gestures.settings;
}

void Input::set_gesture_settings(const GestureSettings& settings) {
    for (const float number :
         {settings.slop, settings.long_press_time, settings.double_tap_time, settings.swipe_length,
          settings.swipe_speed, settings.rotate_angle}) {
        require_between(number, 0, 1000, "a gesture setting");
    }
    state_->gestures.settings = settings;
}

void Input::add_action(std::string_view action) {
    state_->map.add_action(action);
}

bool Input::has_action(std::string_view action) const {
    return state_->map.find_action(action).has_value();
}

void Input::bind_key(std::string_view action, Key key, float scale) {
    state_->map.bind(action, {Binding::Source::Key, checked_index(key), scale});
}

void Input::bind_mouse_button(std::string_view action, MouseButton button, float scale) {
    state_->map.bind(action, {Binding::Source::MouseButton, checked_index(button), scale});
}

void Input::bind_gamepad_button(std::string_view action, GamepadButton button, float scale) {
    state_->map.bind(action, {Binding::Source::GamepadButton, checked_index(button), scale});
}

void Input::bind_gamepad_axis(std::string_view action, GamepadAxis axis, float scale) {
    state_->map.bind(action, {Binding::Source::GamepadAxis, checked_index(axis), scale});
}

void Input::bind_touch(std::string_view action, float scale) {
    state_->map.bind(action, {Binding::Source::Touch, 0, scale});
}

void Input::bind_touch_area(std::string_view action, Rect area, float scale) {
    if (!(area.width > 0 && area.height > 0 && is_finite(area.x + area.y))) {
        fail(ErrorCode::InvalidArgument, "a touch area needs a place, a width and a height");
    }
    state_->map.bind(action, {Binding::Source::Touch, 0, scale, area});
}

void Input::bind_gesture(std::string_view action, GestureKind kind) {
    const std::size_t control = checked_index(kind);
    if (is_continuous(kind)) {
        fail(ErrorCode::InvalidArgument, "a pan, pinch or rotation cannot press an action",
             "read it from the input's gestures");
    }
    state_->map.bind(action, {Binding::Source::Gesture, control});
}

void Input::unbind(std::string_view action) {
    state_->map.unbind(action);
}

float Input::action_value(std::string_view action, std::int32_t player) const {
    return controls(*state_, player).action_values[state_->map.action(action)];
}

Vec2 Input::action_vector(std::string_view left, std::string_view right, std::string_view up,
                          std::string_view down, std::int32_t player) const {
    const auto push = [&](std::string_view action) {
        return std::max(action_value(action, player), 0.0F);
    };
    const Vec2 sum{push(right) - push(left), push(down) - push(up)};
    return math::length(sum) > 1 ? math::normalize(sum) : sum;
}

bool Input::action_down(std::string_view action, std::int32_t player) const {
    return controls(*state_, player).actions.down[state_->map.action(action)];
}

bool Input::action_pressed(std::string_view action, std::int32_t player) const {
    return controls(*state_, player).actions.pressed[state_->map.action(action)];
}

bool Input::action_released(std::string_view action, std::int32_t player) const {
    return controls(*state_, player).actions.released[state_->map.action(action)];
}

void Input::send_command(std::string_view name, std::span<const std::byte> data,
                         std::int32_t player) {
    inject({.kind = InputEventKind::Command,
            .player = player,
            .name = std::string(name),
            .data = {data.begin(), data.end()}});
}

std::span<const InputCommand> Input::commands(std::int32_t player) const {
    return current(*state_, player).commands;
}

void Input::inject(const InputEvent& event) {
    if (state_->in_tick()) {
        fail(ErrorCode::InvalidState,
             "a tick cannot send a command or inject input, since a replay would get it twice",
             "do it in frame code; between ticks, use an event");
    }
    check_event(event);
    if (event.kind == InputEventKind::Action) {
        static_cast<void>(state_->map.action(event.name));
    }
    const bool replaying = state_->tick_source == detail::TickSource::Recording;
    if (state_->gate.has_filter() && is_shown_to_filter(event)) {
        // A recording has the event already, and knows who got it.
        if (!replaying) {
            state_->injected.push_back(event);
        }
        return;
    }
    if (replaying) {
        state_->frames.enqueue(event, EventOrigin::Device);
        return;
    }
    state_->gate.note_unfiltered(event);
    if (state_->passes_screen(event)) {
        state_->frames.enqueue(event, EventOrigin::Device);
        state_->ticks.enqueue(event, EventOrigin::Device);
    }
}

} // namespace karat
