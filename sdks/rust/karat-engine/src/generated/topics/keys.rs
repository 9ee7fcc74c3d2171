// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// A key, by its place on a US keyboard: W, A, S and D are the same four keys under any layout. Use
/// `Input::text` for what the player typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Key {
    /// No key, or one that has no name here.
    Unknown,
    /// "a".
    A,
    /// "b".
    B,
    /// "c".
    C,
    /// "d".
    D,
    /// "e".
    E,
    /// "f".
    F,
    /// "g".
    G,
    /// "h".
    H,
    /// "i".
    I,
    /// "j".
    J,
    /// "k".
    K,
    /// "l".
    L,
    /// "m".
    M,
    /// "n".
    N,
    /// "o".
    O,
    /// "p".
    P,
    /// "q".
    Q,
    /// "r".
    R,
    /// "s".
    S,
    /// "t".
    T,
    /// "u".
    U,
    /// "v".
    V,
    /// "w".
    W,
    /// "x".
    X,
    /// "y".
    Y,
    /// "z".
    Z,
    /// "0".
    Digit0,
    /// "1".
    Digit1,
    /// "2".
    Digit2,
    /// "3".
    Digit3,
    /// "4".
    Digit4,
    /// "5".
    Digit5,
    /// "6".
    Digit6,
    /// "7".
    Digit7,
    /// "8".
    Digit8,
    /// "9".
    Digit9,
    /// "space".
    Space,
    /// "enter".
    Enter,
    /// "escape".
    Escape,
    /// "tab".
    Tab,
    /// "backspace".
    Backspace,
    /// "left".
    Left,
    /// "right".
    Right,
    /// "up".
    Up,
    /// "down".
    Down,
    /// "insert".
    Insert,
    /// "delete".
    Delete,
    /// "home".
    Home,
    /// "end".
    End,
    /// "page_up".
    PageUp,
    /// "page_down".
    PageDown,
    /// "left_shift".
    LeftShift,
    /// "right_shift".
    RightShift,
    /// "left_ctrl".
    LeftCtrl,
    /// "right_ctrl".
    RightCtrl,
    /// "left_alt".
    LeftAlt,
    /// "right_alt".
    RightAlt,
    /// "left_super": the left Windows or Command key.
    LeftSuper,
    /// "right_super": the right Windows or Command key.
    RightSuper,
    /// "minus".
    Minus,
    /// "equals".
    Equals,
    /// "left_bracket".
    LeftBracket,
    /// "right_bracket".
    RightBracket,
    /// "backslash".
    Backslash,
    /// "semicolon".
    Semicolon,
    /// "apostrophe".
    Apostrophe,
    /// "grave": the key left of 1.
    Grave,
    /// "comma".
    Comma,
    /// "period".
    Period,
    /// "slash".
    Slash,
    /// "iso_backslash": the extra key beside left shift on ISO keyboards.
    IsoBackslash,
    /// "caps_lock".
    CapsLock,
    /// "num_lock".
    NumLock,
    /// "scroll_lock".
    ScrollLock,
    /// "print_screen".
    PrintScreen,
    /// "pause".
    Pause,
    /// "menu".
    Menu,
    /// "f1".
    F1,
    /// "f2".
    F2,
    /// "f3".
    F3,
    /// "f4".
    F4,
    /// "f5".
    F5,
    /// "f6".
    F6,
    /// "f7".
    F7,
    /// "f8".
    F8,
    /// "f9".
    F9,
    /// "f10".
    F10,
    /// "f11".
    F11,
    /// "f12".
    F12,
    /// "keypad_0".
    Keypad0,
    /// "keypad_1".
    Keypad1,
    /// "keypad_2".
    Keypad2,
    /// "keypad_3".
    Keypad3,
    /// "keypad_4".
    Keypad4,
    /// "keypad_5".
    Keypad5,
    /// "keypad_6".
    Keypad6,
    /// "keypad_7".
    Keypad7,
    /// "keypad_8".
    Keypad8,
    /// "keypad_9".
    Keypad9,
    /// "keypad_period".
    KeypadPeriod,
    /// "keypad_plus".
    KeypadPlus,
    /// "keypad_minus".
    KeypadMinus,
    /// "keypad_multiply".
    KeypadMultiply,
    /// "keypad_divide".
    KeypadDivide,
    /// "keypad_enter".
    KeypadEnter,
}

enumeration!(Key: u8 {
    Unknown = "unknown",
    A = "a",
    B = "b",
    C = "c",
    D = "d",
    E = "e",
    F = "f",
    G = "g",
    H = "h",
    I = "i",
    J = "j",
    K = "k",
    L = "l",
    M = "m",
    N = "n",
    O = "o",
    P = "p",
    Q = "q",
    R = "r",
    S = "s",
    T = "t",
    U = "u",
    V = "v",
    W = "w",
    X = "x",
    Y = "y",
    Z = "z",
    Digit0 = "0",
    Digit1 = "1",
    Digit2 = "2",
    Digit3 = "3",
    Digit4 = "4",
    Digit5 = "5",
    Digit6 = "6",
    Digit7 = "7",
    Digit8 = "8",
    Digit9 = "9",
    Space = "space",
    Enter = "enter",
    Escape = "escape",
    Tab = "tab",
    Backspace = "backspace",
    Left = "left",
    Right = "right",
    Up = "up",
    Down = "down",
    Insert = "insert",
    Delete = "delete",
    Home = "home",
    End = "end",
    PageUp = "page_up",
    PageDown = "page_down",
    LeftShift = "left_shift",
    RightShift = "right_shift",
    LeftCtrl = "left_ctrl",
    RightCtrl = "right_ctrl",
    LeftAlt = "left_alt",
    RightAlt = "right_alt",
    LeftSuper = "left_super",
    RightSuper = "right_super",
    Minus = "minus",
    Equals = "equals",
    LeftBracket = "left_bracket",
    RightBracket = "right_bracket",
    Backslash = "backslash",
    Semicolon = "semicolon",
    Apostrophe = "apostrophe",
    Grave = "grave",
    Comma = "comma",
    Period = "period",
    Slash = "slash",
    IsoBackslash = "iso_backslash",
    CapsLock = "caps_lock",
    NumLock = "num_lock",
    ScrollLock = "scroll_lock",
    PrintScreen = "print_screen",
    Pause = "pause",
    Menu = "menu",
    F1 = "f1",
    F2 = "f2",
    F3 = "f3",
    F4 = "f4",
    F5 = "f5",
    F6 = "f6",
    F7 = "f7",
    F8 = "f8",
    F9 = "f9",
    F10 = "f10",
    F11 = "f11",
    F12 = "f12",
    Keypad0 = "keypad_0",
    Keypad1 = "keypad_1",
    Keypad2 = "keypad_2",
    Keypad3 = "keypad_3",
    Keypad4 = "keypad_4",
    Keypad5 = "keypad_5",
    Keypad6 = "keypad_6",
    Keypad7 = "keypad_7",
    Keypad8 = "keypad_8",
    Keypad9 = "keypad_9",
    KeypadPeriod = "keypad_period",
    KeypadPlus = "keypad_plus",
    KeypadMinus = "keypad_minus",
    KeypadMultiply = "keypad_multiply",
    KeypadDivide = "keypad_divide",
    KeypadEnter = "keypad_enter",
});

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum MouseButton {
    /// "left".
    Left,
    /// "right".
    Right,
    /// "middle": the wheel.
    Middle,
    /// "back": the first side button.
    Back,
    /// "forward": the second side button.
    Forward,
}

enumeration!(MouseButton: u8 {
    Left = "left",
    Right = "right",
    Middle = "middle",
    Back = "back",
    Forward = "forward",
});

/// A button of a gamepad, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum GamepadButton {
    /// "south": A on an Xbox pad, cross on a PlayStation pad.
    South,
    /// "east": B, or circle.
    East,
    /// "west": X, or square.
    West,
    /// "north": Y, or triangle.
    North,
    /// "back": also called select.
    Back,
    /// "guide": the maker's logo.
    Guide,
    /// "start".
    Start,
    /// "left_stick": pushing the stick in.
    LeftStick,
    /// "right_stick": pushing the stick in.
    RightStick,
    /// "left_shoulder".
    LeftShoulder,
    /// "right_shoulder".
    RightShoulder,
    /// "dpad_up".
    DpadUp,
    /// "dpad_down".
    DpadDown,
    /// "dpad_left".
    DpadLeft,
    /// "dpad_right".
    DpadRight,
}

enumeration!(GamepadButton: u8 {
    South = "south",
    East = "east",
    West = "west",
    North = "north",
    Back = "back",
    Guide = "guide",
    Start = "start",
    LeftStick = "left_stick",
    RightStick = "right_stick",
    LeftShoulder = "left_shoulder",
    RightShoulder = "right_shoulder",
    DpadUp = "dpad_up",
    DpadDown = "dpad_down",
    DpadLeft = "dpad_left",
    DpadRight = "dpad_right",
});

/// An axis of a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum GamepadAxis {
    /// "left_x": from -1 (left) to 1 (right).
    LeftX,
    /// "left_y": from -1 (up) to 1 (down).
    LeftY,
    /// "right_x": from -1 (left) to 1 (right).
    RightX,
    /// "right_y": from -1 (up) to 1 (down).
    RightY,
    /// "left_trigger": from 0 to 1 (pulled).
    LeftTrigger,
    /// "right_trigger": from 0 to 1 (pulled).
    RightTrigger,
}

enumeration!(GamepadAxis: u8 {
    LeftX = "left_x",
    LeftY = "left_y",
    RightX = "right_x",
    RightY = "right_y",
    LeftTrigger = "left_trigger",
    RightTrigger = "right_trigger",
});

/// The key's lower-case name, such as "left_shift".
#[doc(alias = "karat_key_name")]
#[inline]
#[track_caller]
#[must_use]
pub fn key_name(key: Key) -> String {
    let arena = Arena::new();
    let raw_key = key.to_raw(&arena);
    arena.check().or_panic();
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_key_name(raw_key);
        check().or_panic();
        copy_text(raw)
    }
}

/// The key that has this name, or `Key::Unknown`.
#[doc(alias = "karat_key_from_name")]
#[inline]
pub fn key_from_name(name: &str) -> Result<Key> {
    let arena = Arena::new();
    let raw_name = arena.text(name);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_key_from_name(raw_name);
        check()?;
        Ok(<Key>::from_raw(raw))
    }
}

/// The button's lower-case name, such as "left".
#[doc(alias = "karat_mouse_button_name")]
#[inline]
#[track_caller]
#[must_use]
pub fn mouse_button_name(button: MouseButton) -> String {
    let arena = Arena::new();
    let raw_button = button.to_raw(&arena);
    arena.check().or_panic();
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_mouse_button_name(raw_button);
        check().or_panic();
        copy_text(raw)
    }
}

/// The button's lower-case name, such as "dpad_up".
#[doc(alias = "karat_gamepad_button_name")]
#[inline]
#[track_caller]
#[must_use]
pub fn gamepad_button_name(button: GamepadButton) -> String {
    let arena = Arena::new();
    let raw_button = button.to_raw(&arena);
    arena.check().or_panic();
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_gamepad_button_name(raw_button);
        check().or_panic();
        copy_text(raw)
    }
}

/// The axis's lower-case name, such as "left_x".
#[doc(alias = "karat_gamepad_axis_name")]
#[inline]
#[track_caller]
#[must_use]
pub fn gamepad_axis_name(axis: GamepadAxis) -> String {
    let arena = Arena::new();
    let raw_axis = axis.to_raw(&arena);
    arena.check().or_panic();
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_gamepad_axis_name(raw_axis);
        check().or_panic();
        copy_text(raw)
    }
}
