// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A key, by its place on a US keyboard: W, A, S and D are the same four keys under any layout. Use
/// `Input.text` for what the player typed.
public enum Key: UInt8, EnumField {
    /// No key, or one that has no name here.
    case unknown
    /// "a".
    case a
    /// "b".
    case b
    /// "c".
    case c
    /// "d".
    case d
    /// "e".
    case e
    /// "f".
    case f
    /// "g".
    case g
    /// "h".
    case h
    /// "i".
    case i
    /// "j".
    case j
    /// "k".
    case k
    /// "l".
    case l
    /// "m".
    case m
    /// "n".
    case n
    /// "o".
    case o
    /// "p".
    case p
    /// "q".
    case q
    /// "r".
    case r
    /// "s".
    case s
    /// "t".
    case t
    /// "u".
    case u
    /// "v".
    case v
    /// "w".
    case w
    /// "x".
    case x
    /// "y".
    case y
    /// "z".
    case z
    /// "0".
    case digit0
    /// "1".
    case digit1
    /// "2".
    case digit2
    /// "3".
    case digit3
    /// "4".
    case digit4
    /// "5".
    case digit5
    /// "6".
    case digit6
    /// "7".
    case digit7
    /// "8".
    case digit8
    /// "9".
    case digit9
    /// "space".
    case space
    /// "enter".
    case enter
    /// "escape".
    case escape
    /// "tab".
    case tab
    /// "backspace".
    case backspace
    /// "left".
    case left
    /// "right".
    case right
    /// "up".
    case up
    /// "down".
    case down
    /// "insert".
    case insert
    /// "delete".
    case delete
    /// "home".
    case home
    /// "end".
    case end
    /// "page_up".
    case pageUp
    /// "page_down".
    case pageDown
    /// "left_shift".
    case leftShift
    /// "right_shift".
    case rightShift
    /// "left_ctrl".
    case leftCtrl
    /// "right_ctrl".
    case rightCtrl
    /// "left_alt".
    case leftAlt
    /// "right_alt".
    case rightAlt
    /// "left_super": the left Windows or Command key.
    case leftSuper
    /// "right_super": the right Windows or Command key.
    case rightSuper
    /// "minus".
    case minus
    /// "equals".
    case equals
    /// "left_bracket".
    case leftBracket
    /// "right_bracket".
    case rightBracket
    /// "backslash".
    case backslash
    /// "semicolon".
    case semicolon
    /// "apostrophe".
    case apostrophe
    /// "grave": the key left of 1.
    case grave
    /// "comma".
    case comma
    /// "period".
    case period
    /// "slash".
    case slash
    /// "iso_backslash": the extra key beside left shift on ISO keyboards.
    case isoBackslash
    /// "caps_lock".
    case capsLock
    /// "num_lock".
    case numLock
    /// "scroll_lock".
    case scrollLock
    /// "print_screen".
    case printScreen
    /// "pause".
    case pause
    /// "menu".
    case menu
    /// "f1".
    case f1
    /// "f2".
    case f2
    /// "f3".
    case f3
    /// "f4".
    case f4
    /// "f5".
    case f5
    /// "f6".
    case f6
    /// "f7".
    case f7
    /// "f8".
    case f8
    /// "f9".
    case f9
    /// "f10".
    case f10
    /// "f11".
    case f11
    /// "f12".
    case f12
    /// "keypad_0".
    case keypad0
    /// "keypad_1".
    case keypad1
    /// "keypad_2".
    case keypad2
    /// "keypad_3".
    case keypad3
    /// "keypad_4".
    case keypad4
    /// "keypad_5".
    case keypad5
    /// "keypad_6".
    case keypad6
    /// "keypad_7".
    case keypad7
    /// "keypad_8".
    case keypad8
    /// "keypad_9".
    case keypad9
    /// "keypad_period".
    case keypadPeriod
    /// "keypad_plus".
    case keypadPlus
    /// "keypad_minus".
    case keypadMinus
    /// "keypad_multiply".
    case keypadMultiply
    /// "keypad_divide".
    case keypadDivide
    /// "keypad_enter".
    case keypadEnter
}

/// A button of the mouse.
public enum MouseButton: UInt8, EnumField {
    /// "left".
    case left
    /// "right".
    case right
    /// "middle": the wheel.
    case middle
    /// "back": the first side button.
    case back
    /// "forward": the second side button.
    case forward
}

/// A button of a gamepad, by its place.
public enum GamepadButton: UInt8, EnumField {
    /// "south": A on an Xbox pad, cross on a PlayStation pad.
    case south
    /// "east": B, or circle.
    case east
    /// "west": X, or square.
    case west
    /// "north": Y, or triangle.
    case north
    /// "back": also called select.
    case back
    /// "guide": the maker's logo.
    case guide
    /// "start".
    case start
    /// "left_stick": pushing the stick in.
    case leftStick
    /// "right_stick": pushing the stick in.
    case rightStick
    /// "left_shoulder".
    case leftShoulder
    /// "right_shoulder".
    case rightShoulder
    /// "dpad_up".
    case dpadUp
    /// "dpad_down".
    case dpadDown
    /// "dpad_left".
    case dpadLeft
    /// "dpad_right".
    case dpadRight
}

/// An axis of a gamepad.
public enum GamepadAxis: UInt8, EnumField {
    /// "left_x": from -1 (left) to 1 (right).
    case leftX
    /// "left_y": from -1 (up) to 1 (down).
    case leftY
    /// "right_x": from -1 (left) to 1 (right).
    case rightX
    /// "right_y": from -1 (up) to 1 (down).
    case rightY
    /// "left_trigger": from 0 to 1 (pulled).
    case leftTrigger
    /// "right_trigger": from 0 to 1 (pulled).
    case rightTrigger
}

/// The key's lower-case name, such as "left_shift".
public func keyName(_ key: Key) throws -> String {
    let result = karat_key_name(key.rawValue)
    try Engine.check()
    return Engine.text(result)
}

/// The key that has this name, or `Key.Unknown`.
public func keyFromName(_ name: String) throws -> Key {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_key_from_name(scratch.text(name))
    try Engine.check()
    return try Key(c: result)
}

/// The button's lower-case name, such as "left".
public func mouseButtonName(_ button: MouseButton) throws -> String {
    let result = karat_mouse_button_name(button.rawValue)
    try Engine.check()
    return Engine.text(result)
}

/// The button's lower-case name, such as "dpad_up".
public func gamepadButtonName(_ button: GamepadButton) throws -> String {
    let result = karat_gamepad_button_name(button.rawValue)
    try Engine.check()
    return Engine.text(result)
}

/// The axis's lower-case name, such as "left_x".
public func gamepadAxisName(_ axis: GamepadAxis) throws -> String {
    let result = karat_gamepad_axis_name(axis.rawValue)
    try Engine.check()
    return Engine.text(result)
}
