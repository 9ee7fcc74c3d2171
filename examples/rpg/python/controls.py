"""The actions, and what works them."""

import karat

from engine import game

KEYS: dict[str, list[karat.KeyName]] = {
    "left": ["left", "a"],
    "right": ["right", "d"],
    "up": ["up", "w"],
    "down": ["down", "s"],
    "act": ["space", "enter"],
    "bag": ["i"],
    "pause": ["escape"],
    "quick save": ["f5"],
    "quick load": ["f9"],
}
BUTTONS: dict[str, karat.GamepadButtonName] = {
    "left": "dpad_left",
    "right": "dpad_right",
    "up": "dpad_up",
    "down": "dpad_down",
    "act": "south",
    "bag": "north",
    "pause": "start",
}


def bind() -> None:
    for action, keys in KEYS.items():
        for key in keys:
            game.input.bind_key(action, key)
    for action, button in BUTTONS.items():
        game.input.bind_gamepad_button(action, button)
    game.input.bind_gamepad_axis("left", "left_x", -1)
    game.input.bind_gamepad_axis("right", "left_x")
    game.input.bind_gamepad_axis("up", "left_y", -1)
    game.input.bind_gamepad_axis("down", "left_y")
