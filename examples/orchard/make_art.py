"""Paints the pictures in assets/art. Run it with the Python of the project's environment."""

import json
import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

ART = Path(__file__).parent / "assets" / "art"
WIDTH, HEIGHT, GROUND = 320, 180, 160
INK, LEAF, STEM = "#3b2136", "#6fb84a", "#7a4a2b"
FRAME = 40


def outlined(size: int, paint: Callable[[ImageDraw.ImageDraw], None]) -> Image.Image:
    picture = Image.new("RGBA", (size, size))
    paint(ImageDraw.Draw(picture))
    result = Image.new("RGBA", picture.size)
    result.paste(INK, mask=picture.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    result.alpha_composite(picture)
    return result


def hedgehog(bob: int, stride: int, blinks: bool = False) -> Image.Image:
    def paint(draw: ImageDraw.ImageDraw) -> None:
        y = 22 - bob
        for x in 14 + stride, 23 - stride:
            draw.rectangle((x, 34, x + 2, 38 - bob), "#d98f6a")
        for step in range(8):
            angle = math.radians(95 + step * 15)
            tip = (18 + 15 * math.cos(angle), y + 11 - 13 * math.sin(angle))
            draw.polygon([tip, (20, y + 3), (16, y + 13)], "#6b4534")
        draw.ellipse((8, y, 28, y + 14), "#8a5a3c")
        for x, dy in (12, 6), (16, 3), (15, 9), (20, 6), (11, 10):
            draw.line((x, y + dy, x + 2, y + dy + 1), "#b9855a")
        draw.ellipse((21, y + 4, 31, y + 14), "#f6d7a7")
        draw.polygon([(29, y + 6), (35, y + 10), (28, y + 13)], "#f6d7a7")
        draw.rectangle((34, y + 9, 35, y + 10), INK)
        draw.line((28, y + (8 if blinks else 7), 28 + blinks, y + 8), INK)
        draw.rectangle((25, y + 10, 26, y + 10), "#f08f85")
        draw.polygon([(8, y - 8), (30, y - 8), (26, y + 1), (12, y + 1)], "#d9a044")
        for x in range(13, 27, 3):
            draw.line((x, y - 6, x, y), "#b0742e")
        draw.rectangle((7, y - 9, 31, y - 7), "#f2c868")

    return outlined(FRAME, paint)


def export_hedgehog() -> None:
    """Writes a trimmed strip and its JSON, as Aseprite's Export Sprite Sheet does."""
    poses = [(hedgehog(0, 0), 1400), (hedgehog(0, 0, blinks=True), 120)]
    poses += [(hedgehog(bob, stride), 80) for bob, stride in ((0, 3), (1, 0), (0, -3), (2, 0))]
    strip = Image.new("RGBA", (FRAME * len(poses), FRAME))
    frames = {}
    x = 0
    for number, (pose, duration) in enumerate(poses):
        left, top, right, bottom = pose.getbbox() or (0, 0, 1, 1)
        size = {"w": right - left, "h": bottom - top}
        strip.paste(pose.crop((left, top, right, bottom)), (x, 0))
        frames[f"hedgehog {number}.aseprite"] = {
            "frame": {"x": x, "y": 0, **size},
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": {"x": left, "y": top, **size},
            "sourceSize": {"w": FRAME, "h": FRAME},
            "duration": duration,
        }
        x += size["w"]
    basket = {"frame": 0, "bounds": {"x": 5, "y": 8, "w": 30, "h": 12}}
    meta = {
        "image": "hedgehog.png",
        "size": {"w": x, "h": FRAME},
        "scale": "1",
        "frameTags": [
            {"name": "idle", "from": 0, "to": 1, "direction": "forward"},
            {"name": "run", "from": 2, "to": 5, "direction": "forward"},
        ],
        "slices": [{"name": "basket", "keys": [basket]}],
    }
    strip.crop((0, 0, x, FRAME)).save(ART / "hedgehog.png")
    text = json.dumps({"frames": frames, "meta": meta}, indent=1)
    (ART / "hedgehog.json").write_text(text + "\n", encoding="utf-8")


def berry(draw: ImageDraw.ImageDraw, box: tuple[int, int, int, int], skin: str, shade: str) -> None:
    left, top, right, bottom = box
    draw.ellipse(box, shade)
    draw.ellipse((left, top, right - 1, bottom - 2), skin)
    draw.line((left + 2, top + 2, left + 2, top + 3), "#fff4dc")


def apple(draw: ImageDraw.ImageDraw) -> None:
    berry(draw, (3, 5, 12, 13), "#ee4b3e", "#b52c3c")
    draw.line((8, 3, 8, 5), STEM)
    draw.line((9, 3, 11, 2), LEAF)


def pear(draw: ImageDraw.ImageDraw) -> None:
    berry(draw, (4, 7, 12, 14), "#e4dc52", "#a9b13c")
    draw.ellipse((6, 3, 10, 9), "#e4dc52")
    draw.line((8, 1, 8, 3), STEM)


def plum(draw: ImageDraw.ImageDraw) -> None:
    berry(draw, (4, 5, 11, 13), "#9a5fd0", "#673c9c")
    draw.line((8, 4, 10, 3), LEAF)


def cherries(draw: ImageDraw.ImageDraw) -> None:
    draw.line([(4, 9), (9, 2), (11, 9)], LEAF)
    berry(draw, (1, 8, 6, 13), "#ff5f7e", "#c22f5c")
    berry(draw, (8, 9, 13, 14), "#ff5f7e", "#c22f5c")


def chestnut(draw: ImageDraw.ImageDraw) -> None:
    for step in range(12):
        angle = step * math.pi / 6
        draw.line((8, 8, 8.5 + 6 * math.cos(angle), 8.5 + 6 * math.sin(angle)), "#d5e8b0")
    berry(draw, (4, 4, 12, 12), "#7c9a45", "#55703a")


def landscape() -> Image.Image:
    dice = random.Random(4)
    picture = Image.new("RGB", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(picture)
    for band, color in enumerate(("#8fd0e0", "#a9dde0", "#c9e8d8", "#ecf0cc", "#fde9b8")):
        draw.rectangle((0, 20 + band * 20 if band else 0, WIDTH, HEIGHT), color)
    draw.ellipse((214, 78, 250, 114), "#fffbe6")
    for level, height, length, color in (112, 9, 41, "#a8cfa0"), (130, 6, 29, "#86bb7c"):
        for x in range(WIDTH):
            draw.line((x, level + height * math.sin(x / length + level), x, HEIGHT), color)
    for x in range(24, WIDTH, 39):
        y = 134 + dice.randrange(8)
        draw.rectangle((x - 1, y, x + 1, y + 12), "#6c8f5e")
        draw.ellipse((x - 9, y - 13, x + 9, y + 4), "#69a468")
    draw.rectangle((0, GROUND - 4, WIDTH, HEIGHT), "#5fa04a")
    draw.rectangle((0, GROUND + 6, WIDTH, HEIGHT), "#468040")
    for _ in range(90):
        x, y = dice.randrange(WIDTH), dice.randrange(GROUND - 4, HEIGHT)
        draw.line((x, y, x, y - 2), dice.choice(("#7cbf58", "#7cbf58", "#38693c", "#ffe98a")))
    for x, lean in (8, 1), (WIDTH - 9, -1):
        draw.line((x, 80, x + 50 * lean, 20), "#5d3a2a", 6)
        draw.polygon([(x - 6, 0), (x + 6, 0), (x + 8, GROUND), (x - 9, GROUND)], STEM)
        draw.line((x - 3, 40, x - 4, GROUND), "#96613a", 2)
    for depth, color in (22, "#2f5d3e"), (14, "#3f7d43"), (4, "#58a04a"):
        for x in range(0, WIDTH + 1, 13):
            y = depth + dice.randrange(8) + (x - WIDTH // 2) ** 2 // 1400
            draw.ellipse((x - 12, y - 12, x + 12, y + 8), color)
            draw.rectangle((x - 12, -12, x + 12, y), color)
    return picture


def main() -> None:
    (ART / "fruit").mkdir(parents=True, exist_ok=True)
    export_hedgehog()
    for paint in apple, pear, plum, cherries, chestnut:
        outlined(16, paint).save(ART / "fruit" / f"{paint.__name__}.png")
    landscape().save(ART / "landscape.png")


if __name__ == "__main__":
    main()
