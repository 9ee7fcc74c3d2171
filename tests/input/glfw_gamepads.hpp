#pragma once

#include <karat/input.hpp>

namespace karat::test {

/// Acts out gamepad events for GLFW, which has no virtual ones. In this program, its three
/// functions that read a gamepad answer from here, and never from the machine's.
class FakeGlfwGamepads {
public:
    FakeGlfwGamepads() = default;
    FakeGlfwGamepads(const FakeGlfwGamepads&) = delete;
    FakeGlfwGamepads& operator=(const FakeGlfwGamepads&) = delete;
    /// Unplugs them all.
    ~FakeGlfwGamepads();

    /// The event's player is taken as GLFW's joystick number.
    static void act(const InputEvent& event);
};

} // namespace karat::test
