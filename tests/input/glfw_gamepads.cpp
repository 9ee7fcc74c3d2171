#ifdef KARAT_WITH_GLFW

#include "input/glfw_gamepads.hpp"

#include "providers/window/glfw/glfw.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <string>

namespace karat::test {

namespace {

struct FakePad {
    std::string name;
    /// It has no left trigger, which GLFW then gives as 0.
    GLFWgamepadstate state{.axes = {0, 0, 0, 0, 0, -1}};
};

std::map<int, FakePad> fake_pads;

/// In the order of GamepadButton.
constexpr std::array glfw_buttons{GLFW_GAMEPAD_BUTTON_CROSS,        GLFW_GAMEPAD_BUTTON_CIRCLE,
                                  GLFW_GAMEPAD_BUTTON_SQUARE,       GLFW_GAMEPAD_BUTTON_TRIANGLE,
                                  GLFW_GAMEPAD_BUTTON_BACK,         GLFW_GAMEPAD_BUTTON_GUIDE,
                                  GLFW_GAMEPAD_BUTTON_START,        GLFW_GAMEPAD_BUTTON_LEFT_THUMB,
                                  GLFW_GAMEPAD_BUTTON_RIGHT_THUMB,  GLFW_GAMEPAD_BUTTON_LEFT_BUMPER,
                                  GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, GLFW_GAMEPAD_BUTTON_DPAD_UP,
                                  GLFW_GAMEPAD_BUTTON_DPAD_DOWN,    GLFW_GAMEPAD_BUTTON_DPAD_LEFT,
                                  GLFW_GAMEPAD_BUTTON_DPAD_RIGHT};

} // namespace

FakeGlfwGamepads::~FakeGlfwGamepads() {
    fake_pads.clear();
}

void FakeGlfwGamepads::act(const InputEvent& event) {
    FakePad& pad = fake_pads[event.player];
    if (event.kind == InputEventKind::GamepadButton) {
        const int button = glfw_buttons.at(static_cast<std::size_t>(event.gamepad_button));
        pad.state.buttons[button] = event.down ? GLFW_PRESS : GLFW_RELEASE;
    } else if (event.kind == InputEventKind::GamepadAxis) {
        pad.state.axes[static_cast<int>(event.gamepad_axis)] =
            event.gamepad_axis >= GamepadAxis::LeftTrigger ? event.value * 2 - 1 : event.value;
    } else if (event.kind != InputEventKind::GamepadConnection) {
        FAIL() << "no gamepad makes this event";
    } else if (event.down) {
        pad = {.name = event.name};
    } else {
        fake_pads.erase(event.player);
    }
}

} // namespace karat::test

// NOLINTBEGIN(readability-identifier-naming): these replace GLFW's.
int glfwJoystickIsGamepad(int jid) {
    return karat::test::fake_pads.contains(jid) ? GLFW_TRUE : GLFW_FALSE;
}

const char* glfwGetGamepadName(int jid) {
    return karat::test::fake_pads.at(jid).name.c_str();
}

int glfwGetGamepadState(int jid, GLFWgamepadstate* state) {
    *state = karat::test::fake_pads.at(jid).state;
    return GLFW_TRUE;
}
// NOLINTEND(readability-identifier-naming)

#endif
