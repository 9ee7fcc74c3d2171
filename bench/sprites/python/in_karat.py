"""`sprites` in Karat, three ways. The argument is the subject's name."""

import sys

import scene
from scene import HEIGHT, WIDTH

import karat
from karat import Transform2D, columns

# With workers, some of the cost would not be on the measured thread.
game = karat.Game(
    width=WIDTH, height=HEIGHT, tick_rate=scene.TICK_RATE, workers=0, window="headless"
)


class Velocity(karat.Component):
    x: karat.f32 = 0
    y: karat.f32 = 0


def bounce_with_column_operations(dt: float) -> None:
    for place, velocity in game.query(Transform2D, Velocity):
        x, y = place.x, place.y
        columns.add_scaled_points(x, y, velocity.x, velocity.y, dt)
        rows = columns.rows_outside_rect(x, y, (0, 0, WIDTH, HEIGHT))
        for position, speed, limit in (x, velocity.x, WIDTH), (y, velocity.y, HEIGHT):
            speed[rows[columns.rows_outside(position[rows], 0, limit)]] *= -1


def bounce_with_numpy(dt: float) -> None:
    for place, velocity in game.query(Transform2D, Velocity):
        for position, speed, limit in (place.x, velocity.x, WIDTH), (place.y, velocity.y, HEIGHT):
            # NumPy is much quicker on a contiguous array, which the sum is.
            moved = position + speed * dt
            position[:] = moved
            speed[((moved < 0) | (moved > limit)).nonzero()] *= -1


def bounce_each(dt: float) -> None:
    for place, velocity in game.each(Transform2D, Velocity):
        place.x = x = place.x + velocity.x * dt
        place.y = y = place.y + velocity.y * dt
        if x < 0 or x > WIDTH:
            velocity.x = -velocity.x
        if y < 0 or y > HEIGHT:
            velocity.y = -velocity.y


SUBJECTS = {
    "karat-python": bounce_with_column_operations,
    "karat-python-numpy": bounce_with_numpy,
    "karat-python-each": bounce_each,
}

x, y, speed_x, speed_y = scene.make_bouncers()
game.world.spawn_batch(
    scene.COUNT,
    karat.Columns(Transform2D, scene.COUNT, x=x, y=y),
    karat.Columns(Velocity, scene.COUNT, x=speed_x, y=speed_y),
    karat.Sprite(game.graphics.create_texture("ball", scene.make_ball())),
)
game.fixed_update(SUBJECTS[sys.argv[1]])
ms = scene.median_frame_ms(game.step)
assert game.graphics.stats.instances == scene.COUNT, "all must be drawn"
(places,) = game.query(karat.read(Transform2D))
scene.print_result(ms, places.x, places.y)
