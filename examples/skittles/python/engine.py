"""The game, and the state that its parts share."""

from dataclasses import field
from enum import IntEnum

import karat

WIDTH, HEIGHT = 960, 540
FRAMES = 5

# Its modules spawn as they are imported, which a reload would do again.
game = karat.Game(title="Skittles", width=WIDTH, height=HEIGHT, hot_reload=False)
world, physics = game.world, game.physics_3d


class Phase(IntEnum):
    AIMING = 0
    ROLLING = 1
    COUNTED = 2


class Throw(karat.Component):
    place: float = 0  # Metres to the right of the lane's middle.
    angle: float = 0  # Radians to the right.
    spin: float = 0  # From -1, which hooks to the left, to 1.
    power: float = 0  # From 0 to 1.


class Match(karat.Component):
    phase: Phase = Phase.AIMING
    ticks_left: int = 0  # Of the phase.
    second_ball: bool = False
    felled: int = 0  # By the latest ball.
    points: int = 0  # In this frame.
    frames: list[int] = field(default_factory=list)  # The points of the finished ones.
    verdict: str = ""


class Pin(karat.Component):
    spot: int = 0


throw, match = world.set_resource(Throw), world.set_resource(Match)


def place_of(entity: karat.Entity) -> karat.Vec3:
    transform = entity.read(karat.Transform3D)
    return karat.Vec3(transform.x, transform.y, transform.z)
