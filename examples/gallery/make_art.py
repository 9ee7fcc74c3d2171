"""Makes the pictures and sounds in assets/. Run it with the Python of the project's environment."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

ASSETS = Path(__file__).parent / "assets"
INK = "#221a2b"
# Pictures are drawn this large, and stored at a quarter of it.
SIDE = 384
LINE = 16

Pen = ImageDraw.ImageDraw


def potion(pen: Pen, liquid: str, shine: str) -> None:
    pen.rounded_rectangle((158, 30, 226, 100), 14, "#c98f56", INK, LINE)
    pen.ellipse((68, 116, 316, 360), "#cfe3f5", INK, LINE)
    pen.rectangle((150, 96, 234, 150), INK)
    pen.rectangle((166, 96, 218, 156), "#cfe3f5")
    pen.rounded_rectangle((132, 76, 252, 122), 20, "#eef6ff", INK, LINE)
    pen.chord((92, 140, 292, 336), -22, 202, liquid)
    pen.ellipse((100, 186, 284, 218), shine)
    pen.ellipse((214, 246, 246, 278), shine)
    pen.arc((108, 156, 276, 320), 170, 240, "#ffffff", 14)


def sword(pen: Pen) -> None:
    pen.polygon([(346, 38), (336, 122), (168, 276), (108, 216), (262, 48)], "#dfe8f5", INK, LINE)
    pen.polygon([(324, 60), (320, 114), (168, 254), (150, 234)], "#a4b4d0")
    for color, grow in ((INK, LINE), ("#8a5a3a", 0)):
        pen.line([(128, 256), (66, 318)], color, 26 + 2 * grow)
    for color, grow in ((INK, LINE), ("#f6b93b", 0)):
        pen.line([(82, 196), (188, 302)], color, 24 + 2 * grow)
        for x, y, radius in ((82, 196, 14), (188, 302, 14), (58, 326, 22)):
            pen.circle((x, y), radius + grow, color)


def shield(pen: Pen) -> None:
    rim = [
        (192, 28),
        (330, 76),
        (322, 210),
        (274, 300),
        (192, 358),
        (110, 300),
        (62, 210),
        (54, 76),
    ]
    pen.polygon(rim, "#c7d2e6", INK, LINE)
    face = [(192 + (x - 192) * 0.72, 186 + (y - 186) * 0.74) for x, y in rim]
    pen.polygon(face, "#3f7fe0")
    pen.polygon(face[:5], "#2f62b8")
    pen.polygon([(192, 112), (240, 184), (192, 256), (144, 184)], "#f6d365")


def key(pen: Pen) -> None:
    for color, grow in ((INK, LINE), ("#f6b93b", 0)):
        pen.line([(160, 160), (316, 316)], color, 32 + 2 * grow)
        pen.circle((316, 316), 16 + grow, color)
        for at in (248, 296):
            pen.line([(at, at), (at - 40, at + 40)], color, 26 + 2 * grow)
            pen.circle((at - 40, at + 40), 13 + grow, color)
        pen.circle((124, 124), 74 + grow, color)
    pen.circle((124, 124), 38, INK)
    pen.circle((124, 124), 22, (0, 0, 0, 0))
    pen.arc((62, 62, 186, 186), 170, 270, "#ffe9a8", 12)


def gem(pen: Pen, light: str, middle: str, dark: str) -> None:
    outline = [(108, 66), (276, 66), (356, 160), (192, 344), (28, 160)]
    pen.polygon(outline, middle)
    pen.polygon([(108, 66), (130, 160), (28, 160)], light)
    pen.polygon([(192, 66), (254, 160), (130, 160)], light)
    pen.polygon([(254, 160), (356, 160), (192, 344)], dark)
    pen.polygon([(276, 66), (254, 160), (192, 66)], dark)
    pen.polygon(outline, None, INK, LINE)


def apple(pen: Pen) -> None:
    pen.line([(192, 130), (178, 44)], INK, 24)
    for color, grow in ((INK, LINE), ("#e5484d", 0)):
        for x in (144, 240):
            pen.ellipse((x - 84 - grow, 116 - grow, x + 84 + grow, 338 + grow), color)
    pen.chord((190, 34, 310, 124), 150, 400, "#58c06a", INK, LINE)
    pen.arc((84, 142, 220, 300), 170, 250, "#ffc2c0", 18)


def hero(pen: Pen) -> None:
    pen.circle((192, 192), 190, "#f6b93b")
    pen.circle((192, 192), 176, "#3d4a86")
    pen.chord((16, 16, 368, 368), 38, 142, "#b23a52")
    for side in (-1, 1):
        ear = [(192 + side * 30, 130), (192 + side * 108, 56), (192 + side * 118, 190)]
        pen.polygon(ear, "#f08a3c", INK, 10)
    head = [(192, 108), (290, 146), (326, 226), (192, 322), (58, 226), (94, 146)]
    pen.polygon(head, "#f08a3c")
    for side in (-1, 1):
        pen.polygon(
            [(192 + side * 132, 226), (192 + side * 44, 226), (192, 300), (192, 320)], "#fff4e4"
        )
        pen.circle((192 + side * 52, 200), 14, INK)
    pen.polygon(head, None, INK, 10)
    pen.circle((192, 300), 19, INK)


def frame(pen: Pen) -> None:
    pen.rounded_rectangle((8, 8, 375, 375), 72, "#1a1626", "#b98a35", 14)
    pen.rounded_rectangle((40, 40, 343, 343), 44, None, "#b98a3560", 8)
    for x in (52, 331):
        for y in (52, 331):
            pen.polygon([(x, y - 40), (x + 40, y), (x, y + 40), (x - 40, y)], "#f6c963", INK, 8)


def paper(pen: Pen) -> None:
    pen.rounded_rectangle((0, 0, 383, 383), 48, "#6b4527")
    pen.rounded_rectangle((16, 16, 367, 367), 36, "#e6cf9f")
    pen.rounded_rectangle((36, 36, 347, 347), 24, "#f7ebcd")
    for x in (60, 323):
        for y in (60, 323):
            pen.circle((x, y), 12, "#b98d55")


def plank(pen: Pen) -> None:
    """Pale, so that the theme can tint it."""
    pen.rounded_rectangle((0, 0, 383, 383), 56, "#5c5c5c")
    pen.rounded_rectangle((12, 12, 371, 371), 46, "#a8a8a8")
    pen.rounded_rectangle((12, 12, 371, 343), 46, "#ffffff")
    pen.rounded_rectangle((12, 28, 371, 343), 46, "#dedede")


def sheet(*painters: Callable[[Pen], None]) -> Image.Image:
    side = SIDE // 4
    image = Image.new("RGBA", (side * len(painters), side))
    for index, painter in enumerate(painters):
        large = Image.new("RGBA", (SIDE, SIDE))
        painter(ImageDraw.Draw(large))
        small = large.convert("RGBa").resize((side, side), Image.Resampling.LANCZOS)
        image.paste(small.convert("RGBA"), (side * index, 0))
    return image


def glow(base: str, *lights: str) -> Image.Image:
    """A few soft lights, to be stretched over the screen."""
    dice = random.Random(4)
    image = Image.new("RGB", (96, 54), base)
    for index, light in enumerate(lights):
        centre = (96 * index / (len(lights) - 1), dice.choice((0, 54)))
        ImageDraw.Draw(image).circle(centre, 30, light)
    return image.filter(ImageFilter.GaussianBlur(14))


def write_blip(name: str, hertz: float, seconds: float) -> None:
    rate = 22050
    count = int(rate * seconds)
    samples = (
        math.sin(math.tau * hertz * index / rate) * min(index / 30, 1) * (1 - index / count) ** 3
        for index in range(count)
    )
    with wave.open(str(ASSETS / name), "wb") as file:
        file.setparams((1, 2, rate, count, "NONE", ""))
        file.writeframes(struct.pack(f"<{count}h", *(round(each * 7000) for each in samples)))


if __name__ == "__main__":
    pictures = {
        "icons.png": sheet(
            sword,
            shield,
            lambda pen: potion(pen, "#e0325f", "#ff8aa3"),
            lambda pen: potion(pen, "#3f7fe0", "#8ec5ff"),
            key,
            apple,
            lambda pen: gem(pen, "#b8f5d8", "#3ecf8e", "#1f9c68"),
            lambda pen: gem(pen, "#fff0b8", "#f6b93b", "#d18a1b"),
            hero,
        ),
        "skins.png": sheet(frame, paper, plank),
        "night.png": glow("#0e1019", "#27305e", "#0e1019", "#3d2450"),
        "desk.png": glow("#3a2517", "#6a4426", "#4a2f1b", "#5f3a22"),
    }
    for file_name, picture in pictures.items():
        picture.save(ASSETS / file_name, optimize=True)
    write_blip("click.wav", 660, 0.09)
    write_blip("tick.wav", 1320, 0.03)
