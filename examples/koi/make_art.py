"""Paints the pictures in assets/. Run it with the Python of the project's environment."""

import math
import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

type Point = tuple[float, float]

ASSETS = Path(__file__).parent / "assets"
# Pillow draws hard edges, so everything is drawn this many times too large, and then shrunk.
LARGE = 4


def sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * LARGE, height * LARGE), "#ffffff00")
    return image, ImageDraw.Draw(image)


def large(*points: Point) -> list[Point]:
    return [(x * LARGE, y * LARGE) for x, y in points]


def disc(draw: ImageDraw.ImageDraw, center: Point, radius: float, color: str) -> None:
    draw.circle(large(center)[0], radius * LARGE, color)


def with_shadow(image: Image.Image) -> Image.Image:
    shadow = Image.new("RGBA", image.size, "#04222b")
    shadow.putalpha(image.getchannel("A").filter(ImageFilter.GaussianBlur(4 * LARGE)))
    return Image.alpha_composite(shadow, image).reduce(LARGE)


def fin(draw: ImageDraw.ImageDraw, root: Point, angle: float, spread: float, length: float) -> None:
    def tip(share: float) -> Point:
        turn, reach = angle + spread * share, length * (1 - 0.3 * share**4)
        return root[0] + math.cos(turn) * reach, root[1] + math.sin(turn) * reach

    draw.polygon(large(root, *(tip(step / 12) for step in range(-12, 13))), "#f4ece0a8")
    for step in range(-2, 3):
        draw.line(large(root, tip(step / 2.5)), "#fffaf0d8", 3)


def koi() -> Image.Image:
    """From above, with its nose to the right. assets/koi.skin.toml puts bones on it."""
    image, draw = sheet(256, 128)
    for side in (-1, 1):
        fin(draw, (70, 64), math.pi + side * 0.27, 0.3, 58)
        fin(draw, (196, 64 + side * 18), side * 2.05, 0.45, 38)
        fin(draw, (136, 64 + side * 13), side * 2.6, 0.3, 24)

    body, paint = sheet(256, 128)
    for x in range(62, 226):
        disc(paint, (x, 64), 3.5 + 19 * math.sin((x - 62) / 164 * 2.2) ** 1.3, "#fbf5ea")
    outline = body.getchannel("A")
    dice = random.Random(2)
    for x, y, size, color in (
        (222, 64, 9, "#f0502a"),
        (174, 57, 14, "#f0502a"),
        (122, 69, 11, "#f0502a"),
        (147, 52, 4, "#2b2a38"),
        (92, 62, 3, "#2b2a38"),
    ):
        for _ in range(9):
            spot = (x + dice.uniform(-size, size), y + dice.uniform(-size, size) / 2)
            disc(paint, spot, size * 0.7, color)
    for side in (-1, 1):
        disc(paint, (229, 64 + side * 12), 2.4, "#1d1c28")
    paint.line(large((118, 64), (186, 64)), "#ffe3d0", 5)
    roundness = outline.filter(ImageFilter.GaussianBlur(5 * LARGE)).point(lambda v: 110 + v * 0.6)
    shaded = ImageChops.multiply(body.convert("RGB"), roundness.convert("RGB"))
    image.paste(shaded.convert("RGBA"), mask=outline)
    return with_shadow(image)


def lily() -> Image.Image:
    image, draw = sheet(160, 160)
    draw.pieslice(large((14, 14), (146, 146)), 12, 352, "#4c9a52", "#7cc46a", 2 * LARGE)
    for degrees in range(35, 350, 30):
        angle = math.radians(degrees)
        edge = (80 + 58 * math.cos(angle), 80 + 58 * math.sin(angle))
        draw.line(large((79, 80), edge), "#68b260", LARGE + 1)
    return with_shadow(image)


def ripple() -> Image.Image:
    image, draw = sheet(192, 192)
    for radius, color in ((92, "#ffffff"), (70, "#ffffff70")):
        draw.circle(large((96, 96))[0], radius * LARGE, outline=color, width=2 * LARGE)
    return image.reduce(LARGE)


def crumb() -> Image.Image:
    image, draw = sheet(24, 24)
    disc(draw, (12, 12), 5, "#e9b665")
    return with_shadow(image)


def pond() -> Image.Image:
    """At half size, since it is blurred anyway."""
    dice = random.Random(1)
    bed = Image.new("RGB", (480, 300), "#17606b")
    draw = ImageDraw.Draw(bed)
    for _ in range(420):
        x, y, size = dice.uniform(-20, 480), dice.uniform(-20, 300), dice.uniform(8, 30)
        color = dice.choice(["#1a6a72", "#155966", "#1f7478", "#186670"])
        draw.ellipse((x, y, x + size * 1.3, y + size), color, "#135260")
    depth = Image.radial_gradient("L").resize(bed.size).point(lambda v: v * 0.75)
    bed.paste("#082c3c", mask=depth)
    return bed.filter(ImageFilter.GaussianBlur(1.5))


if __name__ == "__main__":
    for painter in (koi, lily, ripple, crumb, pond):
        painter().save(ASSETS / f"{painter.__name__}.png", optimize=True)
