"""Paints the pictures in assets/. Run it with the Python of the project's environment."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

ASSETS = Path(__file__).parent / "assets"
TILE = 56
# Pillow draws hard edges, so everything is drawn this many times too large, and then shrunk.
LARGE = 4


class Canvas:
    def __init__(self, width: int = TILE, height: int = TILE, color: str = "#00000000") -> None:
        self.image = Image.new("RGBA", (width * LARGE, height * LARGE), color)
        self.draw = ImageDraw.Draw(self.image)

    def oval(self, x: float, y: float, across: float, down: float, color: str) -> None:
        box = (x - across, y - down, x + across, y + down)
        self.draw.ellipse([side * LARGE for side in box], color)

    def with_shadow(self) -> Image.Image:
        shadow = Image.new("RGBA", self.image.size, "#2a170c")
        shadow.putalpha(self.image.getchannel("A").filter(ImageFilter.GaussianBlur(1.6 * LARGE)))
        return Image.alpha_composite(shadow, self.image).reduce(LARGE)


def earth(open_sides: int) -> Canvas:
    """The bits say which of its sides face the floor: left, top, right and bottom."""
    left, top, right, bottom = (bool(open_sides >> bit & 1) for bit in range(4))
    canvas, far = Canvas(), 2 * TILE
    for inset, rise, color in ((0, 0, "#9c7048"), (1, 4, "#2e1d14"), (1, 14, "#4a3122")):
        box = (
            inset if left else -far,
            inset if top else -far,
            TILE - inset if right else far,
            TILE - rise if bottom else far,
        )
        canvas.draw.rounded_rectangle([side * LARGE for side in box], 16 * LARGE, color)
    dice = random.Random(open_sides)
    for _ in range(4):
        size = dice.uniform(1.5, 3.5)
        canvas.oval(dice.uniform(10, 46), dice.uniform(8, 36), size * 1.3, size, "#573b29")
    return canvas


def floor(shade: int) -> Canvas:
    canvas, dice = Canvas(color=("#c79a66", "#c0925e")[shade]), random.Random(shade)
    for _ in range(6):
        canvas.oval(dice.uniform(5, 51), dice.uniform(5, 51), 1.8, 1.2, "#b38553")
    return canvas


def tiles() -> Image.Image:
    """One row: the sixteen shapes of earth, and then two of floor."""
    canvases = [*map(earth, range(16)), floor(0), floor(1)]
    sheet = Image.new("RGBA", (TILE * len(canvases), TILE))
    for index, canvas in enumerate(canvases):
        sheet.paste(canvas.image.reduce(LARGE), (index * TILE, 0))
    return sheet


def rabbit() -> Image.Image:
    canvas = Canvas(64, 64)
    canvas.oval(11, 45, 6, 6, "#ffffff")
    canvas.oval(28, 45, 17, 13, "#e6ddd2")
    for x in (35, 45):
        canvas.oval(x, 17, 4.5, 13, "#f8f2ea")
        canvas.oval(x, 17, 2, 9, "#f2a9b0")
    for x in (24, 40):
        canvas.oval(x, 56, 7, 3, "#f8f2ea")
    canvas.oval(42, 35, 13, 11.5, "#f8f2ea")
    for x in (39, 49):
        canvas.oval(x, 34, 1.7, 2.3, "#2e1d14")
    canvas.oval(45, 39, 2, 1.4, "#e8788a")
    return canvas.with_shadow()


def stone() -> Image.Image:
    canvas = Canvas()
    canvas.oval(28, 29, 24, 22, "#6b727e")
    canvas.oval(27, 25, 21, 17, "#939ba6")
    canvas.oval(21, 18, 8, 4, "#b6bdc6")
    canvas.oval(37, 30, 3, 2, "#7d8590")
    return canvas.with_shadow()


def snake(canvas: Canvas, spine: list[tuple[float, float]]) -> Image.Image:
    """The spine runs from the tail to the head."""
    for index, (x, y) in enumerate(spine):
        radius = 1.2 + 5 * math.sin(index / len(spine) * 2.1)
        canvas.oval(x, y, radius, radius, "#3f9455")
    for x, y in spine[14::8]:
        canvas.oval(x, y, 2.2, 2.2, "#e5e070")
    x, y = spine[-1]
    canvas.oval(x + 11, y, 5, 1, "#d8384a")
    canvas.oval(x, y, 10, 8, "#4dab62")
    for side in (-4, 4):
        canvas.oval(x + 3, y + side, 2.7, 2.7, "#fff7d0")
        canvas.oval(x + 3.6, y + side, 1.4, 1.4, "#1c2414")
    return canvas.with_shadow()


def adder() -> Image.Image:
    """Straight, with its head to the right. lua/adders.lua puts bones in it."""
    return snake(Canvas(112, 32), [(x, 16) for x in range(6, 92)])


def coil() -> Image.Image:
    turns = [(-step / 15, 19 - step / 7) for step in range(100)]
    spiral = [(28 + math.cos(angle) * far, 28 + math.sin(angle) * far) for angle, far in turns]
    return snake(Canvas(), spiral)


if __name__ == "__main__":
    for painter in (tiles, rabbit, stone, adder, coil):
        painter().save(ASSETS / f"{painter.__name__}.png", optimize=True)
