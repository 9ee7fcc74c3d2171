#pragma once

#include <karat/input.hpp>

#include "providers/window/glfw/glfw.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace karat {

/// The gamepads, each of which keeps its player until it is unplugged. GLFW has no events for
/// their controls, and one hot-plug callback for the process, so this compares states.
class GlfwGamepads {
public:
    /// Reports what has changed since the last call. Controls count only while `focused`.
    void poll(bool focused, std::vector<InputEvent>& events);
    /// Takes every control to be at rest, so that those still held are reported again.
    void forget_controls();

private:
    struct Pad {
        int joystick = 0;
        std::string name; ///< As GLFW gives it.
        GLFWgamepadstate reported{};
    };

    void remove_unplugged(std::vector<InputEvent>& events);
    void add_plugged(std::vector<InputEvent>& events);
    [[nodiscard]] bool has_player(int joystick) const;

    std::array<std::optional<Pad>, max_players> pads_;
};

} // namespace karat
