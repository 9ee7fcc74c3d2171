#include "providers/input/glfw/keyboard.hpp"

#include "providers/window/glfw/glfw.hpp"

#include <array>
#include <string_view>

namespace karat::glfw {

namespace {

/// `count` keys that are in the same order in GLFW and in Karat.
struct KeyRun {
    int first_code;
    Key first_key;
    int count = 1;
};

constexpr auto key_runs = std::to_array<KeyRun>({
    {GLFW_KEY_A, Key::A, 26},
    {GLFW_KEY_0, Key::Digit0, 10},
    {GLFW_KEY_F1, Key::F1, 12},
    {GLFW_KEY_KP_0, Key::Keypad0, 10},
    {GLFW_KEY_SPACE, Key::Space},
    {GLFW_KEY_ENTER, Key::Enter},
    {GLFW_KEY_ESCAPE, Key::Escape},
    {GLFW_KEY_TAB, Key::Tab},
    {GLFW_KEY_BACKSPACE, Key::Backspace},
    {GLFW_KEY_LEFT, Key::Left},
    {GLFW_KEY_RIGHT, Key::Right},
    {GLFW_KEY_UP, Key::Up},
    {GLFW_KEY_DOWN, Key::Down},
    {GLFW_KEY_INSERT, Key::Insert},
    {GLFW_KEY_DELETE, Key::Delete},
    {GLFW_KEY_HOME, Key::Home},
    {GLFW_KEY_END, Key::End},
    {GLFW_KEY_PAGE_UP, Key::PageUp},
    {GLFW_KEY_PAGE_DOWN, Key::PageDown},
    {GLFW_KEY_LEFT_SHIFT, Key::LeftShift},
    {GLFW_KEY_RIGHT_SHIFT, Key::RightShift},
    {GLFW_KEY_LEFT_CONTROL, Key::LeftCtrl},
    {GLFW_KEY_RIGHT_CONTROL, Key::RightCtrl},
    {GLFW_KEY_LEFT_ALT, Key::LeftAlt},
    {GLFW_KEY_RIGHT_ALT, Key::RightAlt},
    {GLFW_KEY_LEFT_SUPER, Key::LeftSuper},
    {GLFW_KEY_RIGHT_SUPER, Key::RightSuper},
    {GLFW_KEY_MINUS, Key::Minus},
    {GLFW_KEY_EQUAL, Key::Equals},
    {GLFW_KEY_LEFT_BRACKET, Key::LeftBracket},
    {GLFW_KEY_RIGHT_BRACKET, Key::RightBracket},
    {GLFW_KEY_BACKSLASH, Key::Backslash},
    {GLFW_KEY_SEMICOLON, Key::Semicolon},
    {GLFW_KEY_APOSTROPHE, Key::Apostrophe},
    {GLFW_KEY_GRAVE_ACCENT, Key::Grave},
    {GLFW_KEY_COMMA, Key::Comma},
    {GLFW_KEY_PERIOD, Key::Period},
    {GLFW_KEY_SLASH, Key::Slash},
    {GLFW_KEY_WORLD_1, Key::IsoBackslash}, // Under X11.
    {GLFW_KEY_WORLD_2, Key::IsoBackslash}, // Under Wayland and Windows.
    {GLFW_KEY_CAPS_LOCK, Key::CapsLock},
    {GLFW_KEY_NUM_LOCK, Key::NumLock},
    {GLFW_KEY_SCROLL_LOCK, Key::ScrollLock},
    {GLFW_KEY_PRINT_SCREEN, Key::PrintScreen},
    {GLFW_KEY_PAUSE, Key::Pause},
    {GLFW_KEY_MENU, Key::Menu},
    {GLFW_KEY_KP_DECIMAL, Key::KeypadPeriod},
    {GLFW_KEY_KP_ADD, Key::KeypadPlus},
    {GLFW_KEY_KP_SUBTRACT, Key::KeypadMinus},
    {GLFW_KEY_KP_MULTIPLY, Key::KeypadMultiply},
    {GLFW_KEY_KP_DIVIDE, Key::KeypadDivide},
    {GLFW_KEY_KP_ENTER, Key::KeypadEnter},
});

constexpr Key key_after(Key first, int steps) {
    return static_cast<Key>(static_cast<int>(first) + steps);
}

} // namespace

Key key_from_code(int code) {
    for (const KeyRun run : key_runs) {
        if (code >= run.first_code && code < run.first_code + run.count) {
            return key_after(run.first_key, code - run.first_code);
        }
    }
    return Key::Unknown;
}

Key letter_on_key(int code, int scancode) {
    const char* name = code == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(code, scancode);
    const std::string_view letter = name ? name : "";
    if (letter.size() != 1 || letter[0] < 'a' || letter[0] > 'z') {
        return Key::Unknown;
    }
    return key_after(Key::A, letter[0] - 'a');
}

} // namespace karat::glfw
