#include <karat/keys.hpp>

#include "input/checks.hpp"
#include "input/control_names.hpp"

namespace karat {

std::string_view key_name(Key key) {
    return key_names[checked_index(key)];
}

Key key_from_name(std::string_view name) {
    return find_control<Key>(key_names, name).value_or(Key::Unknown);
}

std::string_view mouse_button_name(MouseButton button) {
    return mouse_button_names[checked_index(button)];
}

std::string_view gamepad_button_name(GamepadButton button) {
    return gamepad_button_names[checked_index(button)];
}

std::string_view gamepad_axis_name(GamepadAxis axis) {
    return gamepad_axis_names[checked_index(axis)];
}

} // namespace karat
