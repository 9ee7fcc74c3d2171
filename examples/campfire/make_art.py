"""Paints the pictures in assets/. Run it with the Python of the project's environment."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

ASSETS = Path(__file__).parent / "assets"
WIDTH, HEIGHT = 960, 540
OVERSAMPLING = 3


def glow() -> Image.Image:
    image = Image.new("RGBA", (64, 64))
    for y in range(64):
        for x in range(64):
            nearness = max(0.0, 1 - math.hypot(x - 31.5, y - 31.5) / 32)
            image.putpixel((x, y), (255, 255, 255, round(255 * nearness**2)))
    return image


def sky() -> Image.Image:
    fade = Image.linear_gradient("L").resize((WIDTH, HEIGHT))
    return ImageOps.colorize(fade, "#060a1e", "#54406e", mid="#171d48")


def land() -> Image.Image:
    image = Image.new("RGBA", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING))
    draw = ImageDraw.Draw(image)
    dice = random.Random(5)

    def polygon(color: str, *points: tuple[float, float]) -> None:
        draw.polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points], color)

    def hills(color: str, level: float, swell: float, phase: float) -> None:
        ridge = [
            (x, level + swell * (math.sin(x / 130 + phase) + 0.4 * math.sin(x / 47 + phase * 3)))
            for x in range(0, WIDTH + 1, 4)
        ]
        polygon(color, *ridge, (WIDTH, HEIGHT), (0, HEIGHT))

    def pine(color: str, x: float, foot: float, height: float) -> None:
        for tier in range(5):
            y, reach = foot - height * tier * 0.17, height * (0.24 - tier * 0.04)
            polygon(color, (x - reach, y), (x + reach, y), (x, y - height * 0.36))

    hills("#1d1f47", 350, 26, 1)
    hills("#141736", 400, 14, 4)
    for x in range(0, WIDTH, 22):
        pine("#0e1129", x + dice.uniform(-8, 8), 452, dice.uniform(45, 95))
    hills("#0b0d1c", 445, 3, 2)
    for x, height in [(40, 300), (135, 210), (850, 230), (930, 320)]:
        pine("#05060f", x, 490, height)

    polygon("#59384a", (215, 478), (290, 385), (365, 478))
    polygon("#35253d", (215, 478), (290, 385), (232, 392), (160, 470))
    polygon("#120c1a", (268, 478), (290, 410), (312, 478))
    polygon("#3c2118", (436, 484), (440, 494), (522, 472), (517, 462))
    polygon("#54301e", (524, 484), (520, 494), (438, 472), (443, 462))
    for x in range(424, 540, 19):
        y = 490 + 9 * math.sin((x - 424) / 114 * math.pi)
        draw.ellipse([side * OVERSAMPLING for side in (x - 10, y - 6, x + 10, y + 6)], "#3a3340")
    return image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    for paint in (glow, sky, land):
        paint().save(ASSETS / f"{paint.__name__}.png", optimize=True)
