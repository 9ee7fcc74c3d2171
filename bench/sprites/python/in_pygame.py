"""`sprites` in pygame-ce: NumPy moves them, and one `fblits` call draws a converted surface.

The time includes pygame's software blits, since it has no other way to submit a sprite. As for the
other subjects, clearing and presenting are left out.
"""

import os
from itertools import repeat

import pygame
import scene
from scene import HEIGHT, SIDE, WIDTH

os.environ["SDL_VIDEODRIVER"] = "dummy"
screen = pygame.display.set_mode((WIDTH, HEIGHT))
ball = pygame.image.frombytes(scene.make_ball().tobytes(), (SIDE, SIDE), "RGBA").convert_alpha()
x, y, speed_x, speed_y = scene.make_bouncers()


def frame() -> None:
    for position, speed, limit in (x, speed_x, WIDTH), (y, speed_y, HEIGHT):
        position += speed / scene.TICK_RATE
        speed[(position < 0) | (position > limit)] *= -1
    corners = zip((x - SIDE / 2).tolist(), (y - SIDE / 2).tolist(), strict=True)
    screen.fblits(zip(repeat(ball), corners))


scene.print_result(scene.median_frame_ms(frame), x, y)
