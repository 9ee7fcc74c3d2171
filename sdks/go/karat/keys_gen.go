// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Key is a key, by its place on a US keyboard: W, A, S and D are the same four keys under any
// layout. Use Input.Text for what the player typed.
type Key uint8

// The values of [Key].
const (
	// No key, or one that has no name here.
	KeyUnknown Key = iota
	// "a".
	KeyA
	// "b".
	KeyB
	// "c".
	KeyC
	// "d".
	KeyD
	// "e".
	KeyE
	// "f".
	KeyF
	// "g".
	KeyG
	// "h".
	KeyH
	// "i".
	KeyI
	// "j".
	KeyJ
	// "k".
	KeyK
	// "l".
	KeyL
	// "m".
	KeyM
	// "n".
	KeyN
	// "o".
	KeyO
	// "p".
	KeyP
	// "q".
	KeyQ
	// "r".
	KeyR
	// "s".
	KeyS
	// "t".
	KeyT
	// "u".
	KeyU
	// "v".
	KeyV
	// "w".
	KeyW
	// "x".
	KeyX
	// "y".
	KeyY
	// "z".
	KeyZ
	// "0".
	KeyDigit0
	// "1".
	KeyDigit1
	// "2".
	KeyDigit2
	// "3".
	KeyDigit3
	// "4".
	KeyDigit4
	// "5".
	KeyDigit5
	// "6".
	KeyDigit6
	// "7".
	KeyDigit7
	// "8".
	KeyDigit8
	// "9".
	KeyDigit9
	// "space".
	KeySpace
	// "enter".
	KeyEnter
	// "escape".
	KeyEscape
	// "tab".
	KeyTab
	// "backspace".
	KeyBackspace
	// "left".
	KeyLeft
	// "right".
	KeyRight
	// "up".
	KeyUp
	// "down".
	KeyDown
	// "insert".
	KeyInsert
	// "delete".
	KeyDelete
	// "home".
	KeyHome
	// "end".
	KeyEnd
	// "page_up".
	KeyPageUp
	// "page_down".
	KeyPageDown
	// "left_shift".
	KeyLeftShift
	// "right_shift".
	KeyRightShift
	// "left_ctrl".
	KeyLeftCtrl
	// "right_ctrl".
	KeyRightCtrl
	// "left_alt".
	KeyLeftAlt
	// "right_alt".
	KeyRightAlt
	// "left_super": the left Windows or Command key.
	KeyLeftSuper
	// "right_super": the right Windows or Command key.
	KeyRightSuper
	// "minus".
	KeyMinus
	// "equals".
	KeyEquals
	// "left_bracket".
	KeyLeftBracket
	// "right_bracket".
	KeyRightBracket
	// "backslash".
	KeyBackslash
	// "semicolon".
	KeySemicolon
	// "apostrophe".
	KeyApostrophe
	// "grave": the key left of 1.
	KeyGrave
	// "comma".
	KeyComma
	// "period".
	KeyPeriod
	// "slash".
	KeySlash
	// "iso_backslash": the extra key beside left shift on ISO keyboards.
	KeyISOBackslash
	// "caps_lock".
	KeyCapsLock
	// "num_lock".
	KeyNumLock
	// "scroll_lock".
	KeyScrollLock
	// "print_screen".
	KeyPrintScreen
	// "pause".
	KeyPause
	// "menu".
	KeyMenu
	// "f1".
	KeyF1
	// "f2".
	KeyF2
	// "f3".
	KeyF3
	// "f4".
	KeyF4
	// "f5".
	KeyF5
	// "f6".
	KeyF6
	// "f7".
	KeyF7
	// "f8".
	KeyF8
	// "f9".
	KeyF9
	// "f10".
	KeyF10
	// "f11".
	KeyF11
	// "f12".
	KeyF12
	// "keypad_0".
	KeyKeypad0
	// "keypad_1".
	KeyKeypad1
	// "keypad_2".
	KeyKeypad2
	// "keypad_3".
	KeyKeypad3
	// "keypad_4".
	KeyKeypad4
	// "keypad_5".
	KeyKeypad5
	// "keypad_6".
	KeyKeypad6
	// "keypad_7".
	KeyKeypad7
	// "keypad_8".
	KeyKeypad8
	// "keypad_9".
	KeyKeypad9
	// "keypad_period".
	KeyKeypadPeriod
	// "keypad_plus".
	KeyKeypadPlus
	// "keypad_minus".
	KeyKeypadMinus
	// "keypad_multiply".
	KeyKeypadMultiply
	// "keypad_divide".
	KeyKeypadDivide
	// "keypad_enter".
	KeyKeypadEnter
)

var namesOfKey = []string{
	"unknown",
	"a",
	"b",
	"c",
	"d",
	"e",
	"f",
	"g",
	"h",
	"i",
	"j",
	"k",
	"l",
	"m",
	"n",
	"o",
	"p",
	"q",
	"r",
	"s",
	"t",
	"u",
	"v",
	"w",
	"x",
	"y",
	"z",
	"0",
	"1",
	"2",
	"3",
	"4",
	"5",
	"6",
	"7",
	"8",
	"9",
	"space",
	"enter",
	"escape",
	"tab",
	"backspace",
	"left",
	"right",
	"up",
	"down",
	"insert",
	"delete",
	"home",
	"end",
	"page_up",
	"page_down",
	"left_shift",
	"right_shift",
	"left_ctrl",
	"right_ctrl",
	"left_alt",
	"right_alt",
	"left_super",
	"right_super",
	"minus",
	"equals",
	"left_bracket",
	"right_bracket",
	"backslash",
	"semicolon",
	"apostrophe",
	"grave",
	"comma",
	"period",
	"slash",
	"iso_backslash",
	"caps_lock",
	"num_lock",
	"scroll_lock",
	"print_screen",
	"pause",
	"menu",
	"f1",
	"f2",
	"f3",
	"f4",
	"f5",
	"f6",
	"f7",
	"f8",
	"f9",
	"f10",
	"f11",
	"f12",
	"keypad_0",
	"keypad_1",
	"keypad_2",
	"keypad_3",
	"keypad_4",
	"keypad_5",
	"keypad_6",
	"keypad_7",
	"keypad_8",
	"keypad_9",
	"keypad_period",
	"keypad_plus",
	"keypad_minus",
	"keypad_multiply",
	"keypad_divide",
	"keypad_enter",
}

// String returns the value's name, as files spell it.
func (v Key) String() string {
	return enumName("Key", namesOfKey, int(v))
}

// MouseButton is a button of the mouse.
type MouseButton uint8

// The values of [MouseButton].
const (
	// "left".
	MouseButtonLeft MouseButton = iota
	// "right".
	MouseButtonRight
	// "middle": the wheel.
	MouseButtonMiddle
	// "back": the first side button.
	MouseButtonBack
	// "forward": the second side button.
	MouseButtonForward
)

var namesOfMouseButton = []string{
	"left",
	"right",
	"middle",
	"back",
	"forward",
}

// String returns the value's name, as files spell it.
func (v MouseButton) String() string {
	return enumName("MouseButton", namesOfMouseButton, int(v))
}

// GamepadButton is a button of a gamepad, by its place.
type GamepadButton uint8

// The values of [GamepadButton].
const (
	// "south": A on an Xbox pad, cross on a PlayStation pad.
	GamepadButtonSouth GamepadButton = iota
	// "east": B, or circle.
	GamepadButtonEast
	// "west": X, or square.
	GamepadButtonWest
	// "north": Y, or triangle.
	GamepadButtonNorth
	// "back": also called select.
	GamepadButtonBack
	// "guide": the maker's logo.
	GamepadButtonGuide
	// "start".
	GamepadButtonStart
	// "left_stick": pushing the stick in.
	GamepadButtonLeftStick
	// "right_stick": pushing the stick in.
	GamepadButtonRightStick
	// "left_shoulder".
	GamepadButtonLeftShoulder
	// "right_shoulder".
	GamepadButtonRightShoulder
	// "dpad_up".
	GamepadButtonDpadUp
	// "dpad_down".
	GamepadButtonDpadDown
	// "dpad_left".
	GamepadButtonDpadLeft
	// "dpad_right".
	GamepadButtonDpadRight
)

var namesOfGamepadButton = []string{
	"south",
	"east",
	"west",
	"north",
	"back",
	"guide",
	"start",
	"left_stick",
	"right_stick",
	"left_shoulder",
	"right_shoulder",
	"dpad_up",
	"dpad_down",
	"dpad_left",
	"dpad_right",
}

// String returns the value's name, as files spell it.
func (v GamepadButton) String() string {
	return enumName("GamepadButton", namesOfGamepadButton, int(v))
}

// GamepadAxis is an axis of a gamepad.
type GamepadAxis uint8

// The values of [GamepadAxis].
const (
	// "left_x": from -1 (left) to 1 (right).
	GamepadAxisLeftX GamepadAxis = iota
	// "left_y": from -1 (up) to 1 (down).
	GamepadAxisLeftY
	// "right_x": from -1 (left) to 1 (right).
	GamepadAxisRightX
	// "right_y": from -1 (up) to 1 (down).
	GamepadAxisRightY
	// "left_trigger": from 0 to 1 (pulled).
	GamepadAxisLeftTrigger
	// "right_trigger": from 0 to 1 (pulled).
	GamepadAxisRightTrigger
)

var namesOfGamepadAxis = []string{
	"left_x",
	"left_y",
	"right_x",
	"right_y",
	"left_trigger",
	"right_trigger",
}

// String returns the value's name, as files spell it.
func (v GamepadAxis) String() string {
	return enumName("GamepadAxis", namesOfGamepadAxis, int(v))
}

// KeyName returns the key's lower-case name, such as "left_shift".
func KeyName(key Key) string {
	engine := beginCall()
	defer engine.end()
	result := engine.karatKeyName(key)
	return result.toGo()
}

// KeyFromName returns the key that has this name, or Key.Unknown.
func KeyFromName(name string) (Key, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatKeyFromName(stringToC(name, engine))
	return result, engine.takeError()
}

// MouseButtonName returns the button's lower-case name, such as "left".
func MouseButtonName(button MouseButton) string {
	engine := beginCall()
	defer engine.end()
	result := engine.karatMouseButtonName(button)
	return result.toGo()
}

// GamepadButtonName returns the button's lower-case name, such as "dpad_up".
func GamepadButtonName(button GamepadButton) string {
	engine := beginCall()
	defer engine.end()
	result := engine.karatGamepadButtonName(button)
	return result.toGo()
}

// GamepadAxisName returns the axis's lower-case name, such as "left_x".
func GamepadAxisName(axis GamepadAxis) string {
	engine := beginCall()
	defer engine.end()
	result := engine.karatGamepadAxisName(axis)
	return result.toGo()
}
