"""Paints the pictures in assets/. Run it with the Python of the project's environment."""

import math
import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

type Point = tuple[float, float]

ASSETS = Path(__file__).parent / "assets"
FONT = Path(sys.prefix) / "fonts" / "Ubuntu-B.ttf"
WIDTH, HEIGHT = 768, 1024
INK, CREAM, GOLD, CORAL = "#3a2449", "#fff6df", "#ffc93c", "#ff6b4a"
OVERSAMPLING = 4


class Canvas:
    """Pillow draws hard edges, so this draws large and shrinks the result."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
        self.draw = ImageDraw.Draw(self.image)

    @staticmethod
    def _large(*numbers: float) -> list[float]:
        return [number * OVERSAMPLING for number in numbers]

    def oval(self, center: Point, rx: float, ry: float, fill: str, edge: float = 0) -> None:
        if edge:
            self.oval(center, rx + edge, ry + edge, INK)
        x, y = center
        self.draw.ellipse(self._large(x - rx, y - ry, x + rx, y + ry), fill)

    def box(self, low: Point, high: Point, fill: str, radius: float = 0, edge: int = 0) -> None:
        """The edge lies inside the box."""
        corners = self._large(*low, *high)
        self.draw.rounded_rectangle(
            corners, radius * OVERSAMPLING, fill, INK if edge else None, edge * OVERSAMPLING
        )

    def line(self, points: Sequence[Point], width: float, fill: str = INK) -> None:
        large = [number for point in points for number in self._large(*point)]
        self.draw.line(large, fill, round(width * OVERSAMPLING))
        for point in points:
            self.oval(point, width / 2, width / 2, fill)

    def polygon(self, points: Sequence[Point], fill: str, edge: float = 0) -> None:
        if edge:
            self.line([*points, points[0]], 2 * edge)
        self.draw.polygon([number for point in points for number in self._large(*point)], fill)

    def text(self, center: Point, text: str, size: int, fill: str, edge: int = 0) -> None:
        """With an edge, it also has a shadow."""
        font = ImageFont.truetype(FONT, size * OVERSAMPLING)
        for drop, color in [(edge * 0.8, INK), (0, fill)] if edge else [(0, fill)]:
            x, y = self._large(center[0], center[1] + drop)
            self.draw.text(
                (x, y), text, color, font, "mm", stroke_width=edge * OVERSAMPLING, stroke_fill=INK
            )

    def finish(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLING)


def sheet(frames: Sequence[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    result = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        result.paste(frame, (width * index, 0))
    return result


def tiled(x: float) -> list[float]:
    """Where to draw something so that the strip has no seam."""
    return [x - WIDTH, x, x + WIDTH]


def sky() -> Image.Image:
    stops = ["#3d9be9", "#5fb8f0", "#9adcf2", "#fdeccb", "#ffc9a3"]
    column = Image.new("RGBA", (1, len(stops)))
    for y, color in enumerate(stops):
        column.paste(color, (0, y, 1, y + 1))
    image = column.resize((WIDTH, 880), Image.Resampling.BICUBIC)
    sun = Canvas(400, 400)
    for radius, color in ((170, "#fff8dc28"), (125, "#fff8dc58"), (84, "#fffbe8")):
        sun.oval((200, 200), radius, radius, color)
    image.alpha_composite(sun.finish(), (360, 380))
    return image


def clouds() -> Image.Image:
    canvas = Canvas(WIDTH, 420)
    for middle, base, size in ((120, 130, 1.0), (450, 84, 0.6), (640, 250, 0.85), (300, 390, 0.55)):
        for x in tiled(middle):
            for drop, color in ((0, "#d9effcf0"), (-8 * size, "#fffffff0")):
                y = base + drop
                canvas.box((x - 110 * size, y - 44 * size), (x + 110 * size, y), color, 22 * size)
                for dx, radius in ((-48, 34), (4, 52), (56, 30)):
                    center = (x + dx * size, y - (radius + 10) * size)
                    canvas.oval(center, radius * size, radius * size, color)
    return canvas.finish()


def mountains() -> Image.Image:
    canvas = Canvas(WIDTH, 360)
    for middle, top in ((330, 90), (700, 130), (110, 10), (500, 150)):
        for x in tiled(middle):
            reach = (360 - top) * 0.9
            canvas.polygon([(x - reach, 360), (x, top), (x + reach, 360)], "#b3b2e2")
            canvas.polygon([(x - reach, 360), (x, top), (x - reach / 5, 360)], "#9b9fd6")
            snow = [(0, 0), (54, 60), (28, 50), (10, 72), (-12, 50), (-32, 64), (-45, 50)]
            canvas.polygon([(x + dx, top + dy) for dx, dy in snow], "#fbf3f6")
            shade = [(0, 0), (-9, 53), *snow[4:]]
            canvas.polygon([(x + dx, top + dy) for dx, dy in shade], "#dcdaf3")
    return canvas.finish()


def forest() -> Image.Image:
    canvas = Canvas(WIDTH, 164)
    chance = random.Random(3)
    for middle in range(0, WIDTH, 32):
        top = chance.uniform(4, 64)
        for x in tiled(middle):
            for y, reach in ((top, 20), (top + 24, 28), (top + 52, 38)):
                canvas.polygon([(x, y), (x + reach, y + 56), (x - reach, y + 56)], "#5fa9ae")
    canvas.box((0, 108), (WIDTH, 164), "#5fa9ae")
    for color, base in (("#4fb790", 142), ("#73cf85", 172)):
        for middle in range(0, WIDTH, 48):
            radius, y = chance.uniform(30, 42), base + chance.uniform(-8, 6)
            for x in tiled(middle):
                canvas.oval((x, y), radius, radius, color)
    return canvas.finish()


def ground() -> Image.Image:
    canvas = Canvas(WIDTH, 144)
    canvas.box((0, 0), (WIDTH, 144), "#e9b872")
    chance = random.Random(5)
    for index in range(24):
        y, radius = chance.uniform(70, 134), chance.uniform(4, 10)
        for x in tiled(index * 32 + chance.uniform(-8, 8)):
            canvas.oval((x, y), radius * 1.5, radius, "#f6d398" if index % 3 else "#d19a58")
    for color, y in (("#cf9655", 36), ("#4da647", 27), ("#93dc55", 19)):
        for x in range(0, WIDTH + 1, 48):
            canvas.oval((x, y), 27, 18, color)
    canvas.box((0, 0), (WIDTH, 12), "#c2f277")
    canvas.box((0, 0), (WIDTH, 5), INK)
    return canvas.finish()


def pipe() -> Image.Image:
    canvas = Canvas(128, 560)
    bands = ((0, "#2c9a5f"), (0.14, "#3fbf68"), (0.56, "#6fdc78"), (0.7, "#c5f7a4"))
    for left, top, right, bottom in ((7, 40, 121, 600), (0, 0, 128, 58)):
        canvas.box((left, top), (right, bottom), INK, 10)
        for start, color in (*bands, (0.8, "#6fdc78")):
            x = left + 5 + start * (right - left - 10)
            canvas.box((x, top + 5), (right - 5, bottom - 5), color, 5)
        if top:
            canvas.box((left + 5, 50), (right - 5, 68), "#23794f")
    return canvas.finish()


def bird_frame(wing_angle: float, dazed: bool = False) -> Image.Image:
    canvas = Canvas(112, 96)
    canvas.polygon([(30, 42), (10, 32), (14, 45), (9, 54), (30, 58)], CORAL, 4)
    canvas.polygon([(46, 24), (42, 10), (54, 16), (60, 8), (66, 24)], CORAL, 4)
    canvas.oval((56, 48), 31, 28, GOLD, 4)
    canvas.oval((60, 62), 20, 13, "#ffeaa7")
    canvas.polygon([(81, 43), (102, 52), (80, 61)], CORAL, 3.5)
    canvas.line([(82, 52), (100, 52)], 2.5)
    canvas.oval((69, 37), 11, 12, "white", 3)
    if dazed:
        canvas.line([(64, 32), (74, 42)], 3.5)
        canvas.line([(74, 32), (64, 42)], 3.5)
    else:
        canvas.oval((73, 38), 5, 6.5, INK)
        canvas.oval((74.5, 35), 1.8, 1.8, "white")
    wing = Canvas(112, 96)
    wing.oval((34, 52), 17, 10, CREAM, 3.5)
    shoulder = (50 * OVERSAMPLING, 52 * OVERSAMPLING)
    canvas.image.alpha_composite(wing.image.rotate(wing_angle, center=shoulder))
    return canvas.finish()


def bird() -> Image.Image:
    return sheet([*map(bird_frame, (-45, 0, 45, 0)), bird_frame(-60, dazed=True)])


def digits() -> Image.Image:
    canvases = [Canvas(96, 128) for _ in range(10)]
    for digit, canvas in enumerate(canvases):
        canvas.text((48, 60), str(digit), 112, "white", 8)
    return sheet([canvas.finish() for canvas in canvases])


def medal(face: str, shine: str) -> Image.Image:
    canvas = Canvas(160, 160)
    canvas.oval((80, 80), 70, 70, shine, 5)
    canvas.oval((80, 80), 58, 58, face)
    rays = [(20 if index % 2 else 44, index * math.pi / 5) for index in range(10)]
    canvas.polygon([(80 + r * math.sin(a), 82 - r * math.cos(a)) for r, a in rays], shine)
    return canvas.finish()


def medals() -> Image.Image:
    """An empty socket, then bronze, silver and gold."""
    socket = Canvas(160, 160)
    socket.oval((80, 80), 72, 72, "#efdfbb")
    socket.text((80, 64), "10", 52, "#c9ac78")
    socket.text((80, 104), "to earn", 26, "#c9ac78")
    metals = (("#c4763c", "#f0b27a"), ("#9fadc2", "#eef3fa"), ("#f5a81c", "#ffe680"))
    return sheet([socket.finish(), *(medal(*metal) for metal in metals)])


def button(canvas: Canvas, y: float, label: str) -> None:
    canvas.box((110, y - 34), (530, y + 50), INK, 42)
    canvas.box((110, y - 42), (530, y + 42), CORAL, 42, 6)
    canvas.text((320, y - 2), label, 38, "white")


def title() -> Image.Image:
    canvas = Canvas(640, 620)
    canvas.text((320, 90), "Flappy", 170, GOLD, 12)
    button(canvas, 490, "Tap or press Space")
    return canvas.finish()


def panel() -> Image.Image:
    canvas = Canvas(640, 620)
    canvas.text((320, 66), "Game Over", 108, CORAL, 10)
    canvas.box((50, 170), (590, 470), INK, 36)
    canvas.box((50, 160), (590, 458), CREAM, 36, 6)
    for center, label in (((186, 222), "MEDAL"), ((436, 204), "SCORE"), ((436, 334), "BEST")):
        canvas.text(center, label, 30, "#d9803f")
    button(canvas, 550, "Play again")
    return canvas.finish()


PICTURES: Sequence[Callable[[], Image.Image]] = (
    *(sky, clouds, mountains, forest, ground),
    *(pipe, bird, digits, medals, title, panel),
)

if __name__ == "__main__":
    for paint in PICTURES:
        paint().save(ASSETS / f"{paint.__name__}.png", optimize=True)
