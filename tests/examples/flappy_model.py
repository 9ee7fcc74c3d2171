"""Flappy's rules, written again without the engine, and an autopilot that searches them.

To make an input script: python flappy_model.py SEED SCORE > run.jsonl
"""

import json
import math
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

BIRD_X, BIRD_RADIUS, LOWEST_Y = 224, 26, 854
GRAVITY, FLAP_SPEED, MAX_FALL_SPEED = 0.625, 12, 18
PIPE_START_X, PIPE_SPEED, PIPE_HALF_WIDTH, HALF_GAP = 832, 4, 64, 128
TICKS_BETWEEN_PIPES = 90
TICKS_TO_PANEL = 60
START_TICK = 30
# No faster than a person can tap.
TICKS_BETWEEN_FLAPS = 7


def pcg32(seed: int) -> Iterator[int]:
    multiplier, increment = 6364136223846793005, 109
    state = seed + increment
    while True:
        state = (state * multiplier + increment) % 2**64
        folded, turn = ((state >> 18 ^ state) >> 27) % 2**32, state >> 59
        yield (folded >> turn | folded << (32 - turn)) % 2**32


def gap_heights(seed: int) -> Iterator[int]:
    low, count = 250, 381
    for bits in pcg32(seed):
        offset, remainder = divmod(bits * count, 2**32)
        if remainder >= 2**32 % count:
            yield low + offset


class Bird(NamedTuple):
    """The bird at the end of a tick."""

    tick: int
    y: float
    velocity: float

    def step(self, flap: bool) -> "Bird":
        velocity = min((-FLAP_SPEED if flap else self.velocity) + GRAVITY, MAX_FALL_SPEED)
        return Bird(self.tick + 1, min(max(self.y + velocity, 0), LOWEST_Y), velocity)


class Course:
    """The first round of a game, begun by a tap at START_TICK."""

    def __init__(self, seed: int):
        self._more_heights = gap_heights(seed)
        self._heights: list[int] = []
        self.first_flap = Bird(START_TICK - 1, 480 + 12 * math.sin(START_TICK / 12), 0).step(True)

    def gap_x(self, index: int, tick: int) -> int:
        return PIPE_START_X - PIPE_SPEED * (tick + 1 - START_TICK - TICKS_BETWEEN_PIPES * index)

    def gap_y(self, index: int) -> int:
        while len(self._heights) <= index:
            self._heights.append(next(self._more_heights))
        return self._heights[index]

    def _gaps_left_of(self, x: int, tick: int) -> int:
        return max((x - self.gap_x(0, tick)) // (PIPE_SPEED * TICKS_BETWEEN_PIPES) + 1, 0)

    def score(self, tick: int) -> int:
        return self._gaps_left_of(BIRD_X, tick)

    def next_gap(self, tick: int) -> int:
        return self._gaps_left_of(BIRD_X - PIPE_HALF_WIDTH - BIRD_RADIUS, tick)

    def crashes(self, bird: Bird, margin: float = 0) -> bool:
        index = self.next_gap(bird.tick)
        dx = max(abs(self.gap_x(index, bird.tick) - BIRD_X) - PIPE_HALF_WIDTH, 0)
        dy = max(HALF_GAP - abs(self.gap_y(index) - bird.y), 0)
        return bird.y >= LOWEST_Y or math.hypot(dx, dy) < BIRD_RADIUS + margin

    def crash_tick(self, flaps: Iterable[int]) -> int:
        bird, flaps = self.first_flap, set(flaps)
        while not self.crashes(bird):
            bird = bird.step(bird.tick + 1 in flaps)
        return bird.tick

    def autopilot(self, score: int) -> list[int]:
        """The ticks at which to flap to reach a score, by a depth-first search."""
        ways, seen = [(self.first_flap, (START_TICK,))], set()
        while True:
            bird, flaps = ways.pop()
            if bird in seen or self.crashes(bird, margin=4):
                continue
            if self.score(bird.tick) >= score:
                return list(flaps)
            seen.add(bird)
            choices = [(bird.step(False), flaps)]
            if bird.tick + 1 - flaps[-1] >= TICKS_BETWEEN_FLAPS:
                is_low = bird.y > self.gap_y(self.next_gap(bird.tick)) + 50
                # The last choice is tried first.
                choices.insert(int(is_low), (bird.step(True), (*flaps, bird.tick + 1)))
            ways += choices


def taps(ticks: Iterable[int], **control) -> list[dict]:
    """Input events that tap a control, by default the space bar."""
    control = control or {"key": "space"}
    return [
        {"tick": tick + delay, **control, "down": delay == 0} for tick in ticks for delay in (0, 3)
    ]


if __name__ == "__main__":
    seed, score = map(int, sys.argv[1:])
    course = Course(seed)
    flaps = course.autopilot(score)
    end = {"tick": course.crash_tick(flaps) + 2 * TICKS_TO_PANEL, "end": True}
    for line in ({"seed": seed}, *taps(flaps), end):
        print(json.dumps(line))
