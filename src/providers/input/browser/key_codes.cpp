#include "providers/input/browser/key_codes.hpp"

#include <algorithm>
#include <array>

namespace karat {

namespace {

// In the order of Key.
// clang-format off
constexpr auto browser_codes = std::to_array<std::string_view>({
    "", "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK",
    "KeyL", "KeyM", "KeyN", "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV",
    "KeyW", "KeyX", "KeyY", "KeyZ", "Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5",
    "Digit6", "Digit7", "Digit8", "Digit9", "Space", "Enter", "Escape", "Tab", "Backspace",
    "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Insert", "Delete", "Home", "End",
    "PageUp", "PageDown", "ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft",
    "AltRight", "MetaLeft", "MetaRight", "Minus", "Equal", "BracketLeft", "BracketRight",
    "Backslash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "IntlBackslash",
    "CapsLock", "NumLock", "ScrollLock", "PrintScreen", "Pause", "ContextMenu", "F1", "F2",
    "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Numpad0", "Numpad1",
    "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "NumpadDecimal", "NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide",
    "NumpadEnter",
});
// clang-format on
static_assert(browser_codes.size() == static_cast<std::size_t>(Key::KeypadEnter) + 1);

} // namespace

Key key_from_browser_code(std::string_view code) {
    const auto index = std::ranges::find(browser_codes, code) - browser_codes.begin();
    return index < std::ssize(browser_codes) ? static_cast<Key>(index) : Key::Unknown;
}

} // namespace karat
