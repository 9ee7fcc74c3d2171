"""Paints the pictures in assets/. Run it with the Python of the project's environment."""

import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

ASSETS = Path(__file__).parent / "assets"
INK = "#1d1433"


def bottle() -> Image.Image:
    """Drawn at four times its size, with a margin for the shaders to paint in."""
    image = Image.new("RGBA", (640, 800))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((262, 96, 378, 220), 24, "#c98f56", INK, 14)
    draw.ellipse((100, 290, 540, 730), INK)
    draw.rectangle((244, 200, 396, 330), INK)
    draw.ellipse((114, 304, 526, 716), "#bcd6ee")
    draw.rectangle((258, 200, 382, 340), "#bcd6ee")
    draw.rounded_rectangle((226, 170, 414, 232), 28, "#e2f0fc", INK, 14)
    draw.chord((136, 326, 504, 694), -20, 200, "#e0325f")
    draw.chord((136, 326, 504, 694), 35, 145, "#b81f52")
    draw.ellipse((147, 424, 493, 470), "#ff6f8e")
    for x, y, radius in [(380, 540, 24), (320, 590, 15), (410, 600, 10)]:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), "#ff9db3")
    draw.arc((160, 350, 480, 670), 165, 245, "#ffffff", 22)
    return image.convert("RGBa").resize((160, 200), Image.Resampling.LANCZOS).convert("RGBA")


def noise() -> Image.Image:
    """Clouds that repeat without a seam."""
    side = 128
    dice = random.Random(3)
    total = Image.new("L", (side, side))
    for cells, weight in [(6, 135), (12, 75), (32, 45)]:
        tile = Image.new("L", (cells, cells))
        tile.putdata([dice.randrange(weight) for _ in range(cells * cells)])
        tiled = Image.new("L", (cells * 3, cells * 3))
        for index in range(9):
            tiled.paste(tile, (index % 3 * cells, index // 3 * cells))
        smooth = tiled.resize((side * 3, side * 3), Image.Resampling.BICUBIC)
        total = ImageChops.add(total, smooth.crop((side, side, side * 2, side * 2)))
    return total


if __name__ == "__main__":
    bottle().save(ASSETS / "bottle.png", optimize=True)
    noise().save(ASSETS / "noise.png", optimize=True)
