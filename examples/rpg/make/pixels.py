"""What the painters share: a palette, and pictures that are typed as letters."""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

ASSETS = Path(__file__).parent.parent / "assets"
INK = "#221a2e"
SHADOW = "#1a123050"

PALETTE = {
    "i": INK,
    "w": "#fff8e8",
    "g": "#c3c8d9",
    "G": "#7f86a3",
    "y": "#ffd75e",
    "Y": "#d9922e",
    "o": "#ff8c3a",
    "r": "#ec4a5a",
    "R": "#a52a4a",
    "n": "#b07a48",
    "N": "#6e452e",
    "v": "#8a63c9",
    "V": "#54398c",
}


def blank(width: int, height: int, fill: str = "#0000") -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height), fill)
    return image, ImageDraw.Draw(image)


def typed(letters: str, **colors: str) -> Image.Image:
    """Each word is a row, and each letter a colour. A full stop is nothing."""
    rows = letters.split()
    image, draw = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                draw.point((x, y), (PALETTE | colors)[letter])
    return image


def outlined(picture: Image.Image) -> Image.Image:
    """With a line of ink around it, and so two pixels wider and higher."""
    image, _ = blank(picture.width + 2, picture.height + 2)
    for corner in ((0, 1), (2, 1), (1, 0), (1, 2)):
        image.paste(INK, corner, picture)
    image.alpha_composite(picture, (1, 1))
    return image


def over(base: Image.Image, picture: Image.Image, x: int = 0, y: int = 0) -> Image.Image:
    image = base.copy()
    image.alpha_composite(picture, (x, y))
    return image


def within(shape: Image.Image, paint: Image.Image) -> Image.Image:
    """A shape, painted over only where it is not transparent."""
    image = over(shape, paint)
    image.putalpha(ImageChops.darker(image.getchannel("A"), shape.getchannel("A")))
    return image


def grounded(picture: Image.Image, height: int = 0) -> Image.Image:
    """Outlined, and standing on its shadow or flying above it."""
    figure = outlined(picture)
    image, draw = blank(figure.width, figure.height + height + 1)
    inset = figure.width // 4 if height else 1
    depth = max(4, figure.width // 5)
    draw.ellipse((inset, image.height - depth, image.width - 1 - inset, image.height - 1), SHADOW)
    return over(image, figure)
