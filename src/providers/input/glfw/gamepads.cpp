#include "providers/input/glfw/gamepads.hpp"

#include "providers/input/glfw/text.hpp"

#include <algorithm>

namespace karat {

namespace {

/// In GLFW's order.
constexpr std::array<GamepadButton, GLFW_GAMEPAD_BUTTON_LAST + 1> gamepad_buttons{
    GamepadButton::South,     GamepadButton::East,         GamepadButton::West,
    GamepadButton::North,     GamepadButton::LeftShoulder, GamepadButton::RightShoulder,
    GamepadButton::Back,      GamepadButton::Start,        GamepadButton::Guide,
    GamepadButton::LeftStick, GamepadButton::RightStick,   GamepadButton::DpadUp,
    GamepadButton::DpadRight, GamepadButton::DpadDown,     GamepadButton::DpadLeft};

// Karat's axes are in GLFW's order.
static_assert(static_cast<int>(GamepadAxis::RightTrigger) == GLFW_GAMEPAD_AXIS_LAST);

/// Null if it is not a gamepad, or is not there.
const char* gamepad_name(int joystick) {
    return glfwJoystickIsGamepad(joystick) == GLFW_TRUE ? glfwGetGamepadName(joystick) : nullptr;
}

// A trigger that the gamepad lacks reads 0, which is half pulled. It is never reported, because
// `before` starts at 0 too.
void report_changes(std::int32_t player, const GLFWgamepadstate& before,
                    const GLFWgamepadstate& now, std::vector<InputEvent>& events) {
    for (std::size_t index = 0; index < gamepad_buttons.size(); ++index) {
        if (now.buttons[index] != before.buttons[index]) {
            events.push_back({.kind = InputEventKind::GamepadButton,
                              .player = player,
                              .gamepad_button = gamepad_buttons[index],
                              .down = now.buttons[index] == GLFW_PRESS});
        }
    }
    for (int index = 0; index <= GLFW_GAMEPAD_AXIS_LAST; ++index) {
        if (now.axes[index] != before.axes[index]) {
            const float value = std::clamp(now.axes[index], -1.0F, 1.0F);
            const bool is_trigger = index >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
            events.push_back({.kind = InputEventKind::GamepadAxis,
                              .player = player,
                              .gamepad_axis = static_cast<GamepadAxis>(index),
                              .value = is_trigger ? (value + 1) / 2 : value});
        }
    }
}

} // namespace

void GlfwGamepads::poll(bool focused, std::vector<InputEvent>& events) {
    remove_unplugged(events);
    add_plugged(events);
    if (!focused) {
        return;
    }
    for (std::size_t player = 0; player < pads_.size(); ++player) {
        std::optional<Pad>& pad = pads_[player];
        GLFWgamepadstate now{};
        if (pad && glfwGetGamepadState(pad->joystick, &now) == GLFW_TRUE) {
            report_changes(static_cast<std::int32_t>(player), pad->reported, now, events);
            pad->reported = now;
        }
    }
}

void GlfwGamepads::forget_controls() {
    for (std::optional<Pad>& pad : pads_) {
        if (pad) {
            pad->reported = {};
        }
    }
}

void GlfwGamepads::remove_unplugged(std::vector<InputEvent>& events) {
    for (std::size_t player = 0; player < pads_.size(); ++player) {
        std::optional<Pad>& pad = pads_[player];
        if (!pad) {
            continue;
        }
        // Another may have taken its number since the last frame.
        if (const char* name = gamepad_name(pad->joystick); !name || pad->name != name) {
            pad.reset();
            events.push_back({.kind = InputEventKind::GamepadConnection,
                              .player = static_cast<std::int32_t>(player)});
        }
    }
}

void GlfwGamepads::add_plugged(std::vector<InputEvent>& events) {
    std::size_t player = 0;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        while (player < pads_.size() && pads_[player]) {
            ++player;
        }
        if (player == pads_.size()) {
            return;
        }
        if (const char* name = has_player(joystick) ? nullptr : gamepad_name(joystick)) {
            pads_[player] = Pad{.joystick = joystick, .name = name};
            events.push_back({.kind = InputEventKind::GamepadConnection,
                              .player = static_cast<std::int32_t>(player),
                              .name = glfw::clean_text(name, max_input_name_size),
                              .down = true});
        }
    }
}

bool GlfwGamepads::has_player(int joystick) const {
    return std::ranges::any_of(
        pads_, [&](const std::optional<Pad>& pad) { return pad && pad->joystick == joystick; });
}

} // namespace karat
