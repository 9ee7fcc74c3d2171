"""Paints the game's tiles, and those of the winter mod."""

import random
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent / "assets"
SIDE = 16
INK = "#2a1f2d"

type Shades = tuple[str, str, str]


@dataclass(frozen=True)
class Season:
    """Each has a dark, a middle and a light shade."""

    outside: Shades
    floor: Shades
    wall: Shades
    crate: Shades
    hat: str


SUMMER = Season(
    outside=("#4c8f4a", "#58a052", "#74b85e"),
    floor=("#cdb68c", "#dcc79e", "#e6d4ae"),
    wall=("#5e3438", "#a3523f", "#c4744f"),
    crate=("#7d4e30", "#c48a48", "#e8b86a"),
    hat="#f2c84b",
)
WINTER = Season(
    outside=("#c6d8ec", "#e2edf8", "#ffffff"),
    floor=("#7c93b4", "#8ba3c2", "#9ab2ce"),
    wall=("#3c5a8c", "#8fc8ec", "#d4f0ff"),
    crate=("#7a2438", "#cc4452", "#f5e6d0"),
    hat="#e0484d",
)


def canvas(fill: str | None = None) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (SIDE, SIDE), fill or (0, 0, 0, 0))
    return image, ImageDraw.Draw(image)


def outside(shades: Shades) -> Image.Image:
    image, draw = canvas(shades[1])
    chance = random.Random(4)
    for color in [shades[0], shades[2]] * 4:
        x, y = chance.randrange(SIDE), chance.randrange(SIDE - 1)
        draw.line((x, y, x, y + 1), color)
    return image


def floor(shades: Shades) -> Image.Image:
    image, draw = canvas(shades[0])
    draw.rectangle((0, 0, 14, 14), shades[1])
    draw.line((0, 14, 0, 0, 14, 0), shades[2])
    return image


def wall(shades: Shades) -> Image.Image:
    image, draw = canvas(shades[0])
    for row in range(4):
        for left in range(-4 * (row % 2), SIDE, 8):
            draw.rectangle((left, 4 * row, left + 6, 4 * row + 2), shades[1])
            draw.line((left, 4 * row, left + 6, 4 * row), shades[2])
    return image


def goal() -> Image.Image:
    image, draw = canvas()
    draw.ellipse((3, 3, 11, 11), "#f4fff0", "#2f9a58", 2)
    return image


def crate(shades: Shades) -> Image.Image:
    image, draw = canvas()
    draw.rectangle((0, 0, 14, 14), shades[2], INK)
    draw.rectangle((3, 3, 11, 11), shades[1], shades[0])
    draw.line((3, 3, 11, 11), shades[2])
    draw.line((3, 11, 11, 3), shades[2])
    return image


def keeper(hat: str) -> Image.Image:
    image, draw = canvas()
    draw.rectangle((4, 9, 11, 14), "#4468d8", INK)
    draw.ellipse((3, 2, 12, 10), "#f6c9a0", INK)
    draw.pieslice((3, 0, 12, 9), 180, 360, hat, INK)
    draw.line((1, 4, 14, 4), hat)
    for x in (6, 9):
        draw.line((x, 6, x, 7), INK)
        draw.line((x - 1, 15, x + 1, 15), INK)
    return image


def sheet(season: Season) -> Image.Image:
    pictures = [outside(season.outside), floor(season.floor), wall(season.wall), goal()]
    pictures += [crate(season.crate), crate(("#1f6a40", "#3fae62", "#9be08a")), keeper(season.hat)]
    image = Image.new("RGBA", (SIDE * len(pictures), SIDE))
    for index, picture in enumerate(pictures):
        image.paste(picture, (SIDE * index, 0))
    return image


if __name__ == "__main__":
    sheet(SUMMER).save(ASSETS / "tiles.png", optimize=True)
    sheet(WINTER).save(ASSETS / "mods" / "winter" / "tiles.png", optimize=True)
