"""Paints and synthesises assets/. Run it from the root: python -m examples.arena.make_assets"""

from pathlib import Path

import numpy as np
from examples.flappy.make_sounds import Samples, add, envelope, noise, note, sweep, times, write_wav
from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent / "assets"
CANVAS = 384  # Pixels, before it is scaled down.
INK = "#1B1830"


def puck() -> Image.Image:
    """Grey, so that a tint colours it. It faces right."""
    picture = Image.new("RGBA", (CANVAS, CANVAS))
    pen = ImageDraw.Draw(picture)
    middle = CANVAS / 2
    for radius, fill in (190, INK), (172, "#B4B4B4"), (140, "#FFFFFF"):
        pen.circle((middle, middle), radius, fill)
    for side in -1, 1:
        pen.circle((middle + 72, middle + side * 56), 34, INK)
        pen.circle((middle + 84, middle + side * 50), 11, "#FFFFFF")
        brow = (middle + 6, middle + side * 96, middle + 34, middle + side * 20)
        pen.line(brow, INK, width=20)
    return picture.resize((96, 96), Image.Resampling.LANCZOS)


def crate() -> Image.Image:
    picture = Image.new("RGBA", (CANVAS, CANVAS))
    pen = ImageDraw.Draw(picture)
    last = CANVAS - 1
    pen.rounded_rectangle((0, 0, last, last), 40, INK)
    pen.rounded_rectangle((22, 22, last - 22, last - 22), 24, "#C08A4E")
    pen.rectangle((76, 76, last - 76, last - 76), "#8F5F33")
    for start, end in ((60, 60), (last - 60, last - 60)), ((60, last - 60), (last - 60, 60)):
        pen.line((start, end), "#C08A4E", width=48)
    return picture.resize((72, 72), Image.Resampling.LANCZOS)


def fanfare() -> Samples:
    track = np.zeros_like(times(1))
    for index, semitones in enumerate((7, 12, 16, 19)):
        add(track, 0.09 * index, 0.2 * note(semitones, 0.7, {1: 1, 2: 0.4, 3: 0.2}, 0.25))
    return track


def sounds() -> dict[str, Samples]:
    return {
        "bump": (0.5 * sweep(0.2, 260, 70) + 0.1 * noise(0.2, 6)) * envelope(0.2, 0.002, 0.05),
        "dash": (0.12 * noise(0.25, 14) + 0.1 * sweep(0.25, 200, 620)) * envelope(0.25, 0.04, 0.1),
        "fall": 0.28 * sweep(0.6, 900, 140) * envelope(0.6, 0.01, 0.4),
        "count": 0.3 * note(7, 0.2, {1: 1, 2: 0.3}, 0.1),
        "go": 0.3 * note(19, 0.5, {1: 1, 2: 0.3}, 0.25),
        "point": fanfare(),
    }


if __name__ == "__main__":
    for paint in puck, crate:
        paint().save(ASSETS / f"{paint.__name__}.png", optimize=True)
    for name, samples in sounds().items():
        write_wav(ASSETS / f"{name}.wav", samples)
