"""The pictures of the gallery and the tutorial, which the games themselves draw."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from dev.build import build
from dev.docs_blocks import DOCS
from dev.docs_games import tutorial_folder
from dev.examples import EXAMPLES, example_command
from dev.language import Command
from dev.process import announce, output

IMAGES = DOCS / "images"
WIDTH = 800

type Event = Mapping[str, object]


@dataclass(frozen=True)
class Moment:
    tick: int
    # What leads there. With none, the example's demo.jsonl does, if it has one.
    events: Sequence[Event] = ()
    seed: int = 3
    # Drawing only some ticks is kinder to a software renderer.
    frame_ticks: int = 10


def _hold(key: str, first: int, ticks: int = 2) -> list[Event]:
    return [{"tick": first + later, "key": key, "down": not later} for later in (0, ticks)]


def _click(tick: int, x: int, y: int) -> list[Event]:
    place = {"mouse": "left", "x": x, "y": y}
    return [{"tick": tick + later, "down": not later, **place} for later in (0, 2)]


def _play_cells(tick: int, cells: range) -> list[Event]:
    """The first that is a legal move counts."""
    return [{"tick": tick, "command": "move", "data": str(cell)} for cell in cells]


def _walk(tick: int, route: str) -> list[Event]:
    arrows = {"L": "left", "R": "right", "U": "up", "D": "down"}
    steps = enumerate(route)
    return [event for count, step in steps for event in _hold(arrows[step], tick + 4 * count)]


_BURROW_ROUTE = "RRRRRRRUULURDDDRRRRRRRRRUUURRRDDDUUURRRDDRRDDDLLLLLLRRRRRRUURRRRUURRURDLDRRRU"

EXAMPLE_MOMENTS = {
    "arena": Moment(260, _hold("enter", 10)),
    "asteroids": Moment(240, [*_hold("space", 0, 300), *_hold("right", 0, 300)]),
    "beats": Moment(80),
    "burrow": Moment(407, [*_hold("enter", 10), *_walk(40, _BURROW_ROUTE)], frame_ticks=1),
    "campfire": Moment(200, [*_click(90, 220, 130), *_click(110, 720, 100)]),
    "crates": Moment(60, [*_hold("n", 0), *_hold("n", 10), *_hold("n", 20), *_hold("n", 30)]),
    "fireflies": Moment(940),
    "flappy": Moment(600),
    "fox": Moment(80, [*_hold("right", 0, 90), *_hold("space", 66, 20)]),
    "gallery": Moment(30),
    "koi": Moment(300, _click(200, 480, 270)),
    "marbles3d": Moment(150, _hold("up", 50, 134)),
    "meadow": Moment(
        150, [{"tick": 1, "text": "Ada"}, *_hold("enter", 9), *_hold("right", 20, 60)]
    ),
    "mobile": Moment(420, [*_hold("space", 5), *_hold("right", 20, 400)]),
    "mole": Moment(120, [*_hold("down", 0, 16), *_hold("right", 18, 32), *_hold("down", 52, 24)]),
    "orchard": Moment(600, _hold("left", 560, 60)),
    "platformer": Moment(900),
    "potions": Moment(90),
    "putt": Moment(60, [*_hold("right", 0, 4), *_hold("up", 0, 30), *_click(40, 250, 166)]),
    "reversi": Moment(
        750, [event for turn in range(7) for event in _play_cells(10 + 105 * turn, range(10, 56))]
    ),
    "rpg": Moment(500),
    "showcase3d": Moment(420),
    "skittles": Moment(130, [*_hold("right", 0, 3), *_hold("space", 4, 56)], frame_ticks=2),
    "topple": Moment(60, _hold("x", 5)),
    "tour": Moment(1500),
}
# By name, with the step that each shows.
TUTORIAL_MOMENTS = {
    "ball": (3, Moment(40, _hold("space", 1))),
    "bricks": (4, Moment(70, _hold("space", 1))),
    "score": (5, Moment(10)),
    "finished": (6, Moment(60, _hold("space", 1), seed=41)),
}


def _take(command: Command, moment: Moment, demo: Path, *pictures: Path) -> None:
    announce(f"Taking {pictures[0].relative_to(DOCS)}")
    with tempfile.TemporaryDirectory() as scratch:
        typed, shot = Path(scratch) / "input.jsonl", Path(scratch) / "shot.png"
        events = [{"seed": moment.seed}, *moment.events]
        typed.write_text("".join(json.dumps(event) + "\n" for event in events))
        controls = {
            "HEADLESS": 1,
            "INPUT": demo if demo.exists() and not moment.events else typed,
            "FRAME_TICKS": moment.frame_ticks,
            "FRAMES": moment.tick // moment.frame_ticks,
            "SCREENSHOT": shot,
        }
        output("env", *(f"KARAT_{name}={value}" for name, value in controls.items()), *command)
        image = Image.open(shot).convert("RGB")
    # Pixel art grows by whole pixels, and anything larger is then smoothed down.
    zoom = -(-WIDTH // max(image.size))
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    image.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    for picture in pictures:
        picture.parent.mkdir(parents=True, exist_ok=True)
        image.save(picture, optimize=True, quality=85)


def take_pictures() -> None:
    for name, moment in EXAMPLE_MOMENTS.items():
        pictures = [IMAGES / "examples" / f"{name}.jpg"]
        if name == "showcase3d":  # It is also shown large, in the README and the page on 3D.
            pictures.append(IMAGES / "showcase3d.png")
        _take(example_command(name), moment, EXAMPLES / name / "demo.jsonl", *pictures)
    karat = build("karat_command") / "karat"
    for name, (step, moment) in TUTORIAL_MOMENTS.items():
        with tutorial_folder(step) as game:
            picture = IMAGES / "first-game" / f"{name}.png"
            _take([karat, "run", game], moment, game / "demo.jsonl", picture)
