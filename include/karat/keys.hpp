// The controls of keyboards, mice and gamepads, with the names that input scripts use for them.
#pragma once

#include <cstdint>
#include <string_view>

namespace karat {

/// A key, by its place on a US keyboard: W, A, S and D are the same four keys under any layout.
/// Use `Input::text` for what the player typed.
enum class Key : std::uint8_t {
    Unknown,        ///< No key, or one that has no name here.
    A,              ///< "a".
    B,              ///< "b".
    C,              ///< "c".
    D,              ///< "d".
    E,              ///< "e".
    F,              ///< "f".
    G,              ///< "g".
    H,              ///< "h".
    I,              ///< "i".
    J,              ///< "j".
    K,              ///< "k".
    L,              ///< "l".
    M,              ///< "m".
    N,              ///< "n".
    O,              ///< "o".
    P,              ///< "p".
    Q,              ///< "q".
    R,              ///< "r".
    S,              ///< "s".
    T,              ///< "t".
    U,              ///< "u".
    V,              ///< "v".
    W,              ///< "w".
    X,              ///< "x".
    Y,              ///< "y".
    Z,              ///< "z".
    Digit0,         ///< "0".
    Digit1,         ///< "1".
    Digit2,         ///< "2".
    Digit3,         ///< "3".
    Digit4,         ///< "4".
    Digit5,         ///< "5".
    Digit6,         ///< "6".
    Digit7,         ///< "7".
    Digit8,         ///< "8".
    Digit9,         ///< "9".
    Space,          ///< "space".
    Enter,          ///< "enter".
    Escape,         ///< "escape".
    Tab,            ///< "tab".
    Backspace,      ///< "backspace".
    Left,           ///< "left".
    Right,          ///< "right".
    Up,             ///< "up".
    Down,           ///< "down".
    Insert,         ///< "insert".
    Delete,         ///< "delete".
    Home,           ///< "home".
    End,            ///< "end".
    PageUp,         ///< "page_up".
    PageDown,       ///< "page_down".
    LeftShift,      ///< "left_shift".
    RightShift,     ///< "right_shift".
    LeftCtrl,       ///< "left_ctrl".
    RightCtrl,      ///< "right_ctrl".
    LeftAlt,        ///< "left_alt".
    RightAlt,       ///< "right_alt".
    LeftSuper,      ///< "left_super": the left Windows or Command key.
    RightSuper,     ///< "right_super": the right Windows or Command key.
    Minus,          ///< "minus".
    Equals,         ///< "equals".
    LeftBracket,    ///< "left_bracket".
    RightBracket,   ///< "right_bracket".
    Backslash,      ///< "backslash".
    Semicolon,      ///< "semicolon".
    Apostrophe,     ///< "apostrophe".
    Grave,          ///< "grave": the key left of 1.
    Comma,          ///< "comma".
    Period,         ///< "period".
    Slash,          ///< "slash".
    IsoBackslash,   ///< "iso_backslash": the extra key beside left shift on ISO keyboards.
    CapsLock,       ///< "caps_lock".
    NumLock,        ///< "num_lock".
    ScrollLock,     ///< "scroll_lock".
    PrintScreen,    ///< "print_screen".
    Pause,          ///< "pause".
    Menu,           ///< "menu".
    F1,             ///< "f1".
    F2,             ///< "f2".
    F3,             ///< "f3".
    F4,             ///< "f4".
    F5,             ///< "f5".
    F6,             ///< "f6".
    F7,             ///< "f7".
    F8,             ///< "f8".
    F9,             ///< "f9".
    F10,            ///< "f10".
    F11,            ///< "f11".
    F12,            ///< "f12".
    Keypad0,        ///< "keypad_0".
    Keypad1,        ///< "keypad_1".
    Keypad2,        ///< "keypad_2".
    Keypad3,        ///< "keypad_3".
    Keypad4,        ///< "keypad_4".
    Keypad5,        ///< "keypad_5".
    Keypad6,        ///< "keypad_6".
    Keypad7,        ///< "keypad_7".
    Keypad8,        ///< "keypad_8".
    Keypad9,        ///< "keypad_9".
    KeypadPeriod,   ///< "keypad_period".
    KeypadPlus,     ///< "keypad_plus".
    KeypadMinus,    ///< "keypad_minus".
    KeypadMultiply, ///< "keypad_multiply".
    KeypadDivide,   ///< "keypad_divide".
    KeypadEnter,    ///< "keypad_enter".
};

/// A button of the mouse.
enum class MouseButton : std::uint8_t {
    Left,    ///< "left".
    Right,   ///< "right".
    Middle,  ///< "middle": the wheel.
    Back,    ///< "back": the first side button.
    Forward, ///< "forward": the second side button.
};

/// A button of a gamepad, by its place.
enum class GamepadButton : std::uint8_t {
    South,         ///< "south": A on an Xbox pad, cross on a PlayStation pad.
    East,          ///< "east": B, or circle.
    West,          ///< "west": X, or square.
    North,         ///< "north": Y, or triangle.
    Back,          ///< "back": also called select.
    Guide,         ///< "guide": the maker's logo.
    Start,         ///< "start".
    LeftStick,     ///< "left_stick": pushing the stick in.
    RightStick,    ///< "right_stick": pushing the stick in.
    LeftShoulder,  ///< "left_shoulder".
    RightShoulder, ///< "right_shoulder".
    DpadUp,        ///< "dpad_up".
    DpadDown,      ///< "dpad_down".
    DpadLeft,      ///< "dpad_left".
    DpadRight,     ///< "dpad_right".
};

/// An axis of a gamepad.
enum class GamepadAxis : std::uint8_t {
    LeftX,        ///< "left_x": from -1 (left) to 1 (right).
    LeftY,        ///< "left_y": from -1 (up) to 1 (down).
    RightX,       ///< "right_x": from -1 (left) to 1 (right).
    RightY,       ///< "right_y": from -1 (up) to 1 (down).
    LeftTrigger,  ///< "left_trigger": from 0 to 1 (pulled).
    RightTrigger, ///< "right_trigger": from 0 to 1 (pulled).
};

/// The key's lower-case name, such as "left_shift".
std::string_view key_name(Key key);
/// The key that has this name, or `Key::Unknown`.
Key key_from_name(std::string_view name);
/// The button's lower-case name, such as "left".
std::string_view mouse_button_name(MouseButton button);
/// The button's lower-case name, such as "dpad_up".
std::string_view gamepad_button_name(GamepadButton button);
/// The axis's lower-case name, such as "left_x".
std::string_view gamepad_axis_name(GamepadAxis axis);

} // namespace karat
