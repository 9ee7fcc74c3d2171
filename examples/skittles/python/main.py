"""Skittles: five frames of nine-pin bowling, on the Earth or the Moon. The keys are on the screen.

Start it with KARAT_ATTACH=1, and coach.py can join it and find a throw for you.
"""

from karat import Key

import alley
import effects
import panel
import rules
import view
from engine import game

SLOW_MOTION = 0.2
AXES = {"turn": (Key.LEFT, Key.RIGHT), "step": (Key.A, Key.D), "spin": (Key.DOWN, Key.UP)}

for action, (less, more) in AXES.items():
    game.input.bind_key(action, less, -1)
    game.input.bind_key(action, more, 1)
alley.set_up_pins()

game.fixed_update(rules.play)
game.fixed_update(effects.follow_play)
game.fixed_update(view.chase_ball)
game.update(view.light_lane)
game.update(panel.work)
game.render(view.show)
game.render(panel.show_panel)


@game.update
def control_time(dt: float) -> None:
    if game.input.pressed("s"):
        game.debugger.set_time_scale(SLOW_MOTION)
    if game.input.released("s"):
        game.debugger.set_time_scale(1)
    if game.input.pressed("escape"):
        game.quit()


game.run()
