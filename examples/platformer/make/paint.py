"""What the other scripts paint with: palettes, noise that tiles, dithering and lit clumps."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

type Field = NDArray[np.floating]
type Mask = NDArray[np.bool_]
type Picture = NDArray[np.uint8]
type Clump = tuple[float, float, float]  # Its middle and its radius.

ASSETS = Path(__file__).parent.parent / "assets"
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 + 1 / 32


@dataclass(frozen=True)
class Theme:
    """A level's colours. Each is a ramp from dark to light, but the sky runs from the top down."""

    name: str
    is_night: bool
    sky: str
    clouds: str
    peaks: str
    hills: str
    forest: str
    rock: str
    grass: str
    far_rock: str
    far_grass: str
    leaves: str
    bark: str
    water: str
    flowers: str


VALE = Theme(
    name="vale",
    is_night=False,
    sky="4d5fb0 6470bf 8580c8 ab8cc8 d29ac2 f0aab4 ffbfa4 ffd7a0 ffecb4 fff8d8",
    clouds="a98ac6 cf97c2 f2aab6 ffc9b0 ffe6c4",
    peaks="8f7fc0 9f88c4 c597c0 e6a9b8 ffd9c8",
    hills="6570ae 7079b4 8484ba b092bc",
    forest="34507e 3c5f8a 4a7594 65849f",
    rock="241a36 2e2040 432a4a 653a52 8f5258 bb7560 e0a074",
    grass="1f5552 2f7d52 5aa84c 9ccf4e e2ee7a",
    far_rock="4c4680 55508c 605894 70629c 8870a4 a884ac d0a0b4",
    far_grass="48588c 4c6c8c 588890 74a494 a8c49c",
    leaves="4f2148 8a2c4c c8443f ee7338 ffa845 ffdc78",
    bark="2e2040 4d2c44 764248 a4644e",
    water="27457e 33629c 4a8cba 7fc0d4 e6f6ee",
    flowers="ff7f9c fff4dc ffd45e",
)
SUMMIT = Theme(
    name="summit",
    is_night=True,
    sky="0c0c2a 10133a 151d4c 1b2a5e 213b70 285082 316a92 43889e 68aaac a8d8c8",
    clouds="1b2a5e 24396f 334f86 4c70a0 7fa4c4",
    peaks="213a70 27457c 35608f 4a7ba2 a4d0dc",
    hills="182a5a 1d3464 254472 316086",
    forest="0f1840 132049 1a2f58 234a6e",
    rock="0d0d24 141532 1f2347 2f3a62 465882 6580a4 98b8cc",
    grass="123450 165a64 1f8c7c 48c49a a8f4c4",
    far_rock="141c44 18244e 1d2c5a 233866 2b4874 385c84 4c7898",
    far_grass="1a3058 1c4064 205870 2c7480 48989c",
    leaves="231a4e 3f2672 68389a 9c54bc d480d4 ffc0e8",
    bark="141532 24224a 3c3664 5e5688",
    water="101f4c 183468 24588c 4a94b4 c0ecec",
    flowers="7ff0ff d0a0ff f0fff8",
)


def ramp(colors: str) -> Picture:
    return np.array([ImageColor.getcolor(f"#{c}", "RGBA") for c in colors.split()], np.uint8)


def blank(width: int, height: int) -> Picture:
    return np.zeros((height, width, 4), np.uint8)


def grid(picture: Picture | Mask) -> tuple[Field, Field]:
    """The x and the y of each pixel."""
    y, x = np.indices(picture.shape[:2], np.float64)
    return np.asarray(x), np.asarray(y)


def noise(width: int, height: int, grain: float, seed: int, stretch: float = 1) -> Field:
    """Smooth noise with a deviation of 1, whose opposite edges meet."""
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(height, width)))
    squares = (np.fft.fftfreq(width) * stretch) ** 2 + np.fft.fftfreq(height)[:, None] ** 2
    field = np.fft.ifft2(spectrum * np.exp(-squares * grain**2)).real
    return np.asarray((field - field.mean()) / field.std())


def shade(picture: Picture, mask: Mask, colors: str, light: Field, dither: float = 0) -> None:
    """Paints the ramp's colour number `light`, and dithers that share of each step."""
    x, y = grid(picture)
    threshold = 0.5 + (BAYER[y.astype(int) % 4, x.astype(int) % 4] - 0.5) * dither
    steps = ramp(colors)
    picture[mask] = steps[np.clip(light + threshold, 0, len(steps) - 1).astype(int)[mask]]


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    """Shifts a mask, and repeats its edge in the room that this leaves."""
    rows = np.clip(np.arange(mask.shape[0]) - dy, 0, mask.shape[0] - 1)
    columns = np.clip(np.arange(mask.shape[1]) - dx, 0, mask.shape[1] - 1)
    return mask[rows][:, columns]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def outlined(picture: Picture, color: str) -> Picture:
    filled = picture[..., 3] > 0
    result = picture.copy()
    result[grown(filled) & ~filled] = ramp(color)[0]
    return result


def heap(picture: Picture, clumps: list[Clump], colors: str, rough: float, seed: int) -> None:
    """Paints leaves or cloud: clumps that are lit from the upper right, and darker lower down."""
    x, y = grid(picture)
    height, width = x.shape
    bumps = rough * noise(width, height, 3.2, seed, 1.4)
    top = min(middle - radius for _, middle, radius in clumps)
    bottom = max(middle + radius for _, middle, radius in clumps)
    for middle_x, middle_y, radius in clumps:
        dx, dy = (x - middle_x) / radius / 1.25, (y - middle_y) / radius
        inside = np.hypot(dx, dy) < 1 + bumps / radius
        own = 1 - np.hypot(dx - 0.35, dy + 0.7) / 1.5
        whole = 1 - (y - top) / (bottom - top)
        light = 0.78 * own + 0.5 * whole + 0.05 * bumps - 0.06
        shade(picture, inside, colors, light * (len(colors.split()) - 1))


def drawn(rows: str, inks: dict[str, str]) -> Picture:
    """A picture from rows of letters. Those that are not in `inks` are clear."""
    colors = [" ".join(inks.get(letter, "00000000") for letter in row) for row in rows.split()]
    return np.array([ramp(row) for row in colors])


def stamp(picture: Picture, piece: Picture, x: int, y: int) -> None:
    image = Image.fromarray(picture)
    image.alpha_composite(Image.fromarray(piece), (x, y))
    picture[:] = np.asarray(image)


def sheet(pictures: list[Picture], columns: int) -> Picture:
    """Pictures of one size, row by row."""
    padded = pictures + [np.zeros_like(pictures[0])] * (-len(pictures) % columns)
    return np.vstack(
        [np.hstack(padded[at : at + columns]) for at in range(0, len(padded), columns)]
    )


def save(picture: Picture, name: str) -> None:
    (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(ASSETS / name, optimize=True)
