"""Joins a running game of Skittles, tries throws from where it stands, and plays the best.

    KARAT_ATTACH=1 python main.py &
    python coach.py

It leaves coach.png and coach.jsonl, a recording for KARAT_INPUT, in the working directory.
"""

import argparse
import json
import sys
from itertools import product
from typing import NamedTuple

import karat

RESOURCES = ""
AIMING, COUNTED = "Match.phase == 0", "Match.phase == 2"
TICKS_OF_SWING = 55
# The reach of a full spin's hook at the pins, in metres to the side.
HOOK = 0.55


class Throw(NamedTuple):
    place: float
    angle: float
    spin: float


def join(process: int | None) -> karat.Playtest:
    running = karat.attachable_games()
    if process is None and len(running) == 1:
        process = running[0]
    if process is None or process not in running:
        sys.exit(f"Start one game with KARAT_ATTACH=1, or name one of several. Found: {running}")
    game = karat.Playtest(process=process)
    if (title := game.status().title) != "Skittles":
        sys.exit(f"Process {process} is {title}, not Skittles")
    return game


def ideas(game: karat.Playtest) -> list[Throw]:
    """Throws at either cheek of the nearest pin, from several places, with and without a hook."""
    pins = [[game.number(pin, f"Transform3D.{axis}") for axis in "xz"] for pin in game.find("Pin")]
    x, z = max(pins, key=lambda pin: pin[1])
    return [
        Throw(place, (x + cheek - spin * HOOK - place) / -z, spin)
        for spin, place, cheek in product((0, -1, 1), (0, 0.6, -0.6), (0.05, -0.05, 0.12, -0.12))
    ]


def bowl(game: karat.Playtest, throw: Throw) -> None:
    game.restore("ready")
    for name, value in throw._asdict().items():
        game.set_number(RESOURCES, f"Throw.{name}", value)
    game.hold("space")
    game.step(TICKS_OF_SWING)
    game.release("space")


def find_best(game: karat.Playtest) -> Throw:
    standing, felled = len(game.find("Pin")), {}
    for throw in ideas(game):
        bowl(game, throw)
        game.run_until(COUNTED)
        felled[throw] = int(game.number(RESOURCES, "Match.felled"))
        if felled[throw] == standing:
            break
    best = max(felled, key=lambda throw: felled[throw])
    print(f"The best of {len(felled)} throws fells {felled[best]} of {standing}: {best}")
    return best


def demonstrate(game: karat.Playtest, throw: Throw) -> None:
    bowl(game, throw)
    start, pins = game.status().tick, game.find("Pin")
    game.run_until("Pin and Body3D.velocity.z < -1", max_ticks=300)
    game.step(10)
    karat.write_png("coach.png", game.screenshot())
    game.run_until(COUNTED)
    changes = game.compare(start, game.status().tick)
    moved = {change.entity for change in changes if change.field == "Transform3D.z"}
    print(f"{game.text(RESOURCES, 'Match.verdict')} {len(moved.intersection(pins))} pins moved.")
    game.save_recording("coach.jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description="Finds and plays a throw in Skittles.")
    parser.add_argument("process", type=int, nargs="?", help="the game's, if several are running")
    parser.add_argument("--moon", action="store_true", help="press M first")
    arguments = parser.parse_args()
    with join(arguments.process) as game:
        game.pause()
        game.run_until(AIMING)
        if arguments.moon:
            game.tap("m")
        game.step(2)
        game.snapshot("ready")
        demonstrate(game, find_best(game))
        slowest = json.loads(game.call("profile", '{"limit": 1}'))["zones"][0]
        print(f"The game's slowest part is '{slowest['name']}', at {slowest['ms']} ms a frame.")
        game.resume()


if __name__ == "__main__":
    main()
