"""Makes the platformer's pictures, maps and sounds: `python -m examples.platformer.make`.

Name `levels`, `sprites`, `lettering` or `sounds` to make only those.
"""

import sys

from .lettering import write_lettering
from .levels import Level, write_level
from .paint import SUMMIT, VALE
from .sounds import write_sounds
from .sprites import write_sprites

LEVELS = [
    Level(
        VALE,
        rows=18,
        goal="beacon",
        hints=[
            "Arrows to run",
            "Space to jump.\nHold it to go higher",
            "Jump on beetles",
            "Crates can be pushed",
            "Bounce!",
        ],
    ),
    Level(
        SUMMIT,
        rows=24,
        goal="lighthouse",
        hints=["The lighthouse\nis at the top"],
    ),
]


def write_levels() -> None:
    for level in LEVELS:
        write_level(level)


PARTS = {
    "levels": write_levels,
    "sprites": write_sprites,
    "lettering": write_lettering,
    "sounds": write_sounds,
}

for part in sys.argv[1:] or PARTS:
    PARTS[part]()
