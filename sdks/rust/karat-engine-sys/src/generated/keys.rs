// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A key, by its place on a US keyboard: W, A, S and D are the same four keys under any layout. Use
/// `Input::text` for what the player typed.
pub type karat_Key = u8;
/// No key, or one that has no name here.
pub const KARAT_KEY_UNKNOWN: karat_Key = 0;
/// "a".
pub const KARAT_KEY_A: karat_Key = 1;
/// "b".
pub const KARAT_KEY_B: karat_Key = 2;
/// "c".
pub const KARAT_KEY_C: karat_Key = 3;
/// "d".
pub const KARAT_KEY_D: karat_Key = 4;
/// "e".
pub const KARAT_KEY_E: karat_Key = 5;
/// "f".
pub const KARAT_KEY_F: karat_Key = 6;
/// "g".
pub const KARAT_KEY_G: karat_Key = 7;
/// "h".
pub const KARAT_KEY_H: karat_Key = 8;
/// "i".
pub const KARAT_KEY_I: karat_Key = 9;
/// "j".
pub const KARAT_KEY_J: karat_Key = 10;
/// "k".
pub const KARAT_KEY_K: karat_Key = 11;
/// "l".
pub const KARAT_KEY_L: karat_Key = 12;
/// "m".
pub const KARAT_KEY_M: karat_Key = 13;
/// "n".
pub const KARAT_KEY_N: karat_Key = 14;
/// "o".
pub const KARAT_KEY_O: karat_Key = 15;
/// "p".
pub const KARAT_KEY_P: karat_Key = 16;
/// "q".
pub const KARAT_KEY_Q: karat_Key = 17;
/// "r".
pub const KARAT_KEY_R: karat_Key = 18;
/// "s".
pub const KARAT_KEY_S: karat_Key = 19;
/// "t".
pub const KARAT_KEY_T: karat_Key = 20;
/// "u".
pub const KARAT_KEY_U: karat_Key = 21;
/// "v".
pub const KARAT_KEY_V: karat_Key = 22;
/// "w".
pub const KARAT_KEY_W: karat_Key = 23;
/// "x".
pub const KARAT_KEY_X: karat_Key = 24;
/// "y".
pub const KARAT_KEY_Y: karat_Key = 25;
/// "z".
pub const KARAT_KEY_Z: karat_Key = 26;
/// "0".
pub const KARAT_KEY_DIGIT0: karat_Key = 27;
/// "1".
pub const KARAT_KEY_DIGIT1: karat_Key = 28;
/// "2".
pub const KARAT_KEY_DIGIT2: karat_Key = 29;
/// "3".
pub const KARAT_KEY_DIGIT3: karat_Key = 30;
/// "4".
pub const KARAT_KEY_DIGIT4: karat_Key = 31;
/// "5".
pub const KARAT_KEY_DIGIT5: karat_Key = 32;
/// "6".
pub const KARAT_KEY_DIGIT6: karat_Key = 33;
/// "7".
pub const KARAT_KEY_DIGIT7: karat_Key = 34;
/// "8".
pub const KARAT_KEY_DIGIT8: karat_Key = 35;
/// "9".
pub const KARAT_KEY_DIGIT9: karat_Key = 36;
/// "space".
pub const KARAT_KEY_SPACE: karat_Key = 37;
/// "enter".
pub const KARAT_KEY_ENTER: karat_Key = 38;
/// "escape".
pub const KARAT_KEY_ESCAPE: karat_Key = 39;
/// "tab".
pub const KARAT_KEY_TAB: karat_Key = 40;
/// "backspace".
pub const KARAT_KEY_BACKSPACE: karat_Key = 41;
/// "left".
pub const KARAT_KEY_LEFT: karat_Key = 42;
/// "right".
pub const KARAT_KEY_RIGHT: karat_Key = 43;
/// "up".
pub const KARAT_KEY_UP: karat_Key = 44;
/// "down".
pub const KARAT_KEY_DOWN: karat_Key = 45;
/// "insert".
pub const KARAT_KEY_INSERT: karat_Key = 46;
/// "delete".
pub const KARAT_KEY_DELETE: karat_Key = 47;
/// "home".
pub const KARAT_KEY_HOME: karat_Key = 48;
/// "end".
pub const KARAT_KEY_END: karat_Key = 49;
/// "page_up".
pub const KARAT_KEY_PAGE_UP: karat_Key = 50;
/// "page_down".
pub const KARAT_KEY_PAGE_DOWN: karat_Key = 51;
/// "left_shift".
pub const KARAT_KEY_LEFT_SHIFT: karat_Key = 52;
/// "right_shift".
pub const KARAT_KEY_RIGHT_SHIFT: karat_Key = 53;
/// "left_ctrl".
pub const KARAT_KEY_LEFT_CTRL: karat_Key = 54;
/// "right_ctrl".
pub const KARAT_KEY_RIGHT_CTRL: karat_Key = 55;
/// "left_alt".
pub const KARAT_KEY_LEFT_ALT: karat_Key = 56;
/// "right_alt".
pub const KARAT_KEY_RIGHT_ALT: karat_Key = 57;
/// "left_super": the left Windows or Command key.
pub const KARAT_KEY_LEFT_SUPER: karat_Key = 58;
/// "right_super": the right Windows or Command key.
pub const KARAT_KEY_RIGHT_SUPER: karat_Key = 59;
/// "minus".
pub const KARAT_KEY_MINUS: karat_Key = 60;
/// "equals".
pub const KARAT_KEY_EQUALS: karat_Key = 61;
/// "left_bracket".
pub const KARAT_KEY_LEFT_BRACKET: karat_Key = 62;
/// "right_bracket".
pub const KARAT_KEY_RIGHT_BRACKET: karat_Key = 63;
/// "backslash".
pub const KARAT_KEY_BACKSLASH: karat_Key = 64;
/// "semicolon".
pub const KARAT_KEY_SEMICOLON: karat_Key = 65;
/// "apostrophe".
pub const KARAT_KEY_APOSTROPHE: karat_Key = 66;
/// "grave": the key left of 1.
pub const KARAT_KEY_GRAVE: karat_Key = 67;
/// "comma".
pub const KARAT_KEY_COMMA: karat_Key = 68;
/// "period".
pub const KARAT_KEY_PERIOD: karat_Key = 69;
/// "slash".
pub const KARAT_KEY_SLASH: karat_Key = 70;
/// "iso_backslash": the extra key beside left shift on ISO keyboards.
pub const KARAT_KEY_ISO_BACKSLASH: karat_Key = 71;
/// "caps_lock".
pub const KARAT_KEY_CAPS_LOCK: karat_Key = 72;
/// "num_lock".
pub const KARAT_KEY_NUM_LOCK: karat_Key = 73;
/// "scroll_lock".
pub const KARAT_KEY_SCROLL_LOCK: karat_Key = 74;
/// "print_screen".
pub const KARAT_KEY_PRINT_SCREEN: karat_Key = 75;
/// "pause".
pub const KARAT_KEY_PAUSE: karat_Key = 76;
/// "menu".
pub const KARAT_KEY_MENU: karat_Key = 77;
/// "f1".
pub const KARAT_KEY_F1: karat_Key = 78;
/// "f2".
pub const KARAT_KEY_F2: karat_Key = 79;
/// "f3".
pub const KARAT_KEY_F3: karat_Key = 80;
/// "f4".
pub const KARAT_KEY_F4: karat_Key = 81;
/// "f5".
pub const KARAT_KEY_F5: karat_Key = 82;
/// "f6".
pub const KARAT_KEY_F6: karat_Key = 83;
/// "f7".
pub const KARAT_KEY_F7: karat_Key = 84;
/// "f8".
pub const KARAT_KEY_F8: karat_Key = 85;
/// "f9".
pub const KARAT_KEY_F9: karat_Key = 86;
/// "f10".
pub const KARAT_KEY_F10: karat_Key = 87;
/// "f11".
pub const KARAT_KEY_F11: karat_Key = 88;
/// "f12".
pub const KARAT_KEY_F12: karat_Key = 89;
/// "keypad_0".
pub const KARAT_KEY_KEYPAD0: karat_Key = 90;
/// "keypad_1".
pub const KARAT_KEY_KEYPAD1: karat_Key = 91;
/// "keypad_2".
pub const KARAT_KEY_KEYPAD2: karat_Key = 92;
/// "keypad_3".
pub const KARAT_KEY_KEYPAD3: karat_Key = 93;
/// "keypad_4".
pub const KARAT_KEY_KEYPAD4: karat_Key = 94;
/// "keypad_5".
pub const KARAT_KEY_KEYPAD5: karat_Key = 95;
/// "keypad_6".
pub const KARAT_KEY_KEYPAD6: karat_Key = 96;
/// "keypad_7".
pub const KARAT_KEY_KEYPAD7: karat_Key = 97;
/// "keypad_8".
pub const KARAT_KEY_KEYPAD8: karat_Key = 98;
/// "keypad_9".
pub const KARAT_KEY_KEYPAD9: karat_Key = 99;
/// "keypad_period".
pub const KARAT_KEY_KEYPAD_PERIOD: karat_Key = 100;
/// "keypad_plus".
pub const KARAT_KEY_KEYPAD_PLUS: karat_Key = 101;
/// "keypad_minus".
pub const KARAT_KEY_KEYPAD_MINUS: karat_Key = 102;
/// "keypad_multiply".
pub const KARAT_KEY_KEYPAD_MULTIPLY: karat_Key = 103;
/// "keypad_divide".
pub const KARAT_KEY_KEYPAD_DIVIDE: karat_Key = 104;
/// "keypad_enter".
pub const KARAT_KEY_KEYPAD_ENTER: karat_Key = 105;

/// A button of the mouse.
pub type karat_MouseButton = u8;
/// "left".
pub const KARAT_MOUSE_BUTTON_LEFT: karat_MouseButton = 0;
/// "right".
pub const KARAT_MOUSE_BUTTON_RIGHT: karat_MouseButton = 1;
/// "middle": the wheel.
pub const KARAT_MOUSE_BUTTON_MIDDLE: karat_MouseButton = 2;
/// "back": the first side button.
pub const KARAT_MOUSE_BUTTON_BACK: karat_MouseButton = 3;
/// "forward": the second side button.
pub const KARAT_MOUSE_BUTTON_FORWARD: karat_MouseButton = 4;

/// A button of a gamepad, by its place.
pub type karat_GamepadButton = u8;
/// "south": A on an Xbox pad, cross on a PlayStation pad.
pub const KARAT_GAMEPAD_BUTTON_SOUTH: karat_GamepadButton = 0;
/// "east": B, or circle.
pub const KARAT_GAMEPAD_BUTTON_EAST: karat_GamepadButton = 1;
/// "west": X, or square.
pub const KARAT_GAMEPAD_BUTTON_WEST: karat_GamepadButton = 2;
/// "north": Y, or triangle.
pub const KARAT_GAMEPAD_BUTTON_NORTH: karat_GamepadButton = 3;
/// "back": also called select.
pub const KARAT_GAMEPAD_BUTTON_BACK: karat_GamepadButton = 4;
/// "guide": the maker's logo.
pub const KARAT_GAMEPAD_BUTTON_GUIDE: karat_GamepadButton = 5;
/// "start".
pub const KARAT_GAMEPAD_BUTTON_START: karat_GamepadButton = 6;
/// "left_stick": pushing the stick in.
pub const KARAT_GAMEPAD_BUTTON_LEFT_STICK: karat_GamepadButton = 7;
/// "right_stick": pushing the stick in.
pub const KARAT_GAMEPAD_BUTTON_RIGHT_STICK: karat_GamepadButton = 8;
/// "left_shoulder".
pub const KARAT_GAMEPAD_BUTTON_LEFT_SHOULDER: karat_GamepadButton = 9;
/// "right_shoulder".
pub const KARAT_GAMEPAD_BUTTON_RIGHT_SHOULDER: karat_GamepadButton = 10;
/// "dpad_up".
pub const KARAT_GAMEPAD_BUTTON_DPAD_UP: karat_GamepadButton = 11;
/// "dpad_down".
pub const KARAT_GAMEPAD_BUTTON_DPAD_DOWN: karat_GamepadButton = 12;
/// "dpad_left".
pub const KARAT_GAMEPAD_BUTTON_DPAD_LEFT: karat_GamepadButton = 13;
/// "dpad_right".
pub const KARAT_GAMEPAD_BUTTON_DPAD_RIGHT: karat_GamepadButton = 14;

/// An axis of a gamepad.
pub type karat_GamepadAxis = u8;
/// "left_x": from -1 (left) to 1 (right).
pub const KARAT_GAMEPAD_AXIS_LEFT_X: karat_GamepadAxis = 0;
/// "left_y": from -1 (up) to 1 (down).
pub const KARAT_GAMEPAD_AXIS_LEFT_Y: karat_GamepadAxis = 1;
/// "right_x": from -1 (left) to 1 (right).
pub const KARAT_GAMEPAD_AXIS_RIGHT_X: karat_GamepadAxis = 2;
/// "right_y": from -1 (up) to 1 (down).
pub const KARAT_GAMEPAD_AXIS_RIGHT_Y: karat_GamepadAxis = 3;
/// "left_trigger": from 0 to 1 (pulled).
pub const KARAT_GAMEPAD_AXIS_LEFT_TRIGGER: karat_GamepadAxis = 4;
/// "right_trigger": from 0 to 1 (pulled).
pub const KARAT_GAMEPAD_AXIS_RIGHT_TRIGGER: karat_GamepadAxis = 5;

unsafe extern "C" {
    /// The key's lower-case name, such as "left_shift".
    pub fn karat_key_name(key: karat_Key) -> karat_TextView;
    /// The key that has this name, or `Key::Unknown`.
    pub fn karat_key_from_name(name: *const c_char) -> karat_Key;
    /// The button's lower-case name, such as "left".
    pub fn karat_mouse_button_name(button: karat_MouseButton) -> karat_TextView;
    /// The button's lower-case name, such as "dpad_up".
    pub fn karat_gamepad_button_name(button: karat_GamepadButton) -> karat_TextView;
    /// The axis's lower-case name, such as "left_x".
    pub fn karat_gamepad_axis_name(axis: karat_GamepadAxis) -> karat_TextView;
}
