"""The first level of Lamplighter. The arrows run, Space jumps, Down drops and Esc pauses."""

import menus
from tour import game

import karat

game.input.bind_key("run", "left", -1)
game.input.bind_key("run", "right")
game.input.bind_gamepad_axis("run", "left_x")
game.input.bind_key("jump", "space")
game.input.bind_gamepad_button("jump", "south")
game.input.bind_key("drop", "down")
game.input.bind_gamepad_axis("drop", "left_y")
game.input.bind_key("pause", "escape")
game.input.bind_gamepad_button("pause", "start")


def draw_iris(frame: karat.TransitionFrame) -> None:
    """A circle that closes on the middle of the screen, and opens again."""
    reach = (frame.size.x + frame.size.y) / 2
    game.draw.circle(frame.size / 2, reach, color="#241A36", outline=max(reach * frame.cover, 0.01))


game.scenes.define_transition("iris", draw_iris)
game.scenes.go_to(menus.title.name, transition="fade", cover_ticks=0)
game.run()
