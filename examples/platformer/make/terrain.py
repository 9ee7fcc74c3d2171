"""Paints a level's ground, water and plants, as tiles."""

import random
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from .paint import (
    Field,
    Mask,
    Picture,
    Theme,
    blank,
    drawn,
    grid,
    grown,
    moved,
    noise,
    outlined,
    ramp,
    shade,
    stamp,
)

TILE = 16
PERIOD = 2 * TILE  # The rock's pattern repeats after this many pixels, so that tiles do.
FRAMES = 4

# The outline of each kind of ground, by its letter in a level's plan.
SHAPES = {
    "#": [(0, 0), (16, 0), (16, 16), (0, 16)],
    "/": [(0, 16), (16, 0), (16, 16)],
    "\\": [(0, 0), (16, 16), (0, 16)],
    "1": [(0, 16), (16, 8), (16, 16)],
    "2": [(0, 8), (16, 0), (16, 16), (0, 16)],
    "3": [(0, 0), (16, 8), (16, 16), (0, 16)],
    "4": [(0, 8), (16, 16), (0, 16)],
}


@cache
def cell_mask(letter: str) -> Mask:
    image = Image.new("L", (4 * TILE, 4 * TILE))
    if letter in SHAPES:
        ImageDraw.Draw(image).polygon([(4 * x, 4 * y) for x, y in SHAPES[letter]], 255)
    return np.asarray(image.reduce(4)) > 120


def stones() -> Field:
    """Light on a pattern of rounded stones: -1 in the cracks, and up to 1 on their upper rims."""
    x, y = grid(blank(PERIOD, PERIOD))
    middles = [(5, 3), (20, 1), (29, 9), (13, 12), (2, 18), (23, 19), (12, 24), (29, 27)]
    half = PERIOD / 2
    reaches = [
        np.hypot((x - at_x + half) % PERIOD - half, 1.3 * ((y - at_y + half) % PERIOD - half))
        for at_x, at_y in middles
    ]
    nearest, second = np.sort(reaches, axis=0)[:2]
    crack = (second - nearest < 1.3) | (nearest > 8.6)
    face = np.array([0, 0.3, -0.25, 0.15, -0.1, 0, 0.3, -0.3])[np.argmin(reaches, axis=0)]
    rims = 0.9 * np.roll(crack, (1, -1), (0, 1)) - 0.5 * np.roll(crack, (-2, 1), (0, 1))
    return np.asarray(np.where(crack, -1.2, face + rims))


def ground(rows: list[str], rock: str, grass: str) -> Picture:
    """All of a layer at once. Rock darkens away from the air, and turf grows on top of it."""
    solid = np.block([[cell_mask(letter) for letter in row] for row in rows])
    height, width = solid.shape

    def repeated(field: Field) -> Field:
        return np.tile(field, (height // len(field) + 1, width // PERIOD + 1))[:height, :width]

    pattern = repeated(stones())
    under_air = np.zeros(solid.shape)
    covered = solid
    for step in range(1, 16):
        under_air += covered
        covered = covered & moved(solid, 0, step)
    solid = solid & ~(grown(~solid) & (pattern < -1) & (under_air > 8))

    depth, reached = np.zeros(solid.shape), ~solid
    for step in range(TILE):
        depth += ~reached
        reached = grown(reached) if step % 2 else reached | grown(moved(reached, 0, 1))
    lit = 1 - depth / TILE
    light = 1 + 3.3 * lit**0.8 + pattern * (0.75 + 0.75 * lit)
    light += 1.0 * ~moved(solid, -1, 0) - 2.0 * ~moved(solid, 1, 0) - 2.5 * ~moved(solid, 0, -1)

    fringe = repeated(6.5 + np.round(1.3 * noise(PERIOD, 1, 3.5, 4)))
    picture = blank(width, height)
    shade(picture, solid, rock, np.where(under_air <= fringe + 2, 1.7, light))
    blades = 0.45 * repeated(noise(PERIOD, 1, 1.6, 7))
    turf = np.where(under_air == 1, 4, 3.9 - 3.3 * under_air / fringe + blades)
    shade(picture, solid & (under_air <= fringe), grass, turf)
    return picture


def ledge(is_first: bool, is_last: bool) -> Picture:
    """A wooden platform that can be jumped through, with a bracket under each end."""
    inks = dict(zip("abcde", ["241a36", "653a52", "8f5258", "bb7560", "e8b07c"], strict=True))
    rows = "eeeeeeeeeeeeeeed dddddddddcdddddb dbddcccdddddddbb cccccccccccccccb aaaaaaaaaaaaaaaa"
    picture = blank(TILE, TILE)
    picture[:5] = drawn(rows, inks)
    bracket = drawn("abbbbba acdcba. acba... .aa....", inks)
    if is_first:
        picture[5:9, 2:9] = bracket
    if is_last:
        picture[5:9, 7:14] = bracket[:, ::-1]
    return picture


def tuft(theme: Theme, seed: int, frame: int) -> Picture:
    """Grass in the wind. Every other seed has flowers."""
    chance = random.Random(seed)
    picture = blank(TILE, TILE)
    greens, wind = ramp(theme.grass), (0, 0.7, 1.4, 0.7)[frame]
    for blade, x in enumerate(chance.sample(range(2, 13), 7)):
        is_flower = seed % 2 == 1 and blade > 4
        tall, lean = chance.randint(2, 5) + 3 * is_flower, chance.uniform(-1, 0.6) + wind
        for up in range(tall):
            tip = x + round(lean * (up / tall) ** 2)
            picture[TILE - 1 - up, tip] = greens[2 if is_flower else 3 + blade % 2]
        if is_flower:
            y, petal = TILE - tall, ramp(theme.flowers)[seed // 2 % 3]
            picture[y, tip - 1 : tip + 2] = picture[y - 1 : y + 2, tip] = petal
            picture[y, tip] = ramp("ffb03c")[0]
    return picture


def vine(theme: Theme, seed: int) -> Picture:
    chance = random.Random(seed)
    picture, greens = blank(TILE, TILE), ramp(theme.far_grass)
    for x in chance.sample(range(2, 14, 4), 2):
        for y in range(4, chance.randint(11, 16)):
            picture[y, x] = greens[2]
            if y % 3 == 1:
                side = x + 1 if y % 2 else x - 2
                picture[y, side : side + 2] = greens[3]
    return picture


def crystals(theme: Theme, seed: int) -> Picture:
    rows = ("..b.. .cba. .cba. cbbaa .bba. ..a..", ".b.... cba... cba.b. .bacba .a..a.")[seed % 2]
    picture = blank(TILE, TILE)
    piece = drawn(rows, dict(zip("abc", theme.leaves.split()[1:4], strict=True)))
    stamp(picture, outlined(np.pad(piece, ((1, 1), (1, 1), (0, 0))), theme.rock[:6]), 2 * seed, 4)
    return picture


def lake(theme: Theme, is_surface: bool, frame: int) -> Picture:
    picture = blank(TILE, TILE)
    x, y = grid(picture)
    turn = 2 * np.pi * frame / FRAMES
    depth = y - 4.5 - 0.62 * np.sin(2 * np.pi * x / TILE + turn) + TILE * (not is_surface)
    glints = (y % 5 == 4) & (np.sin(2 * np.pi * x / TILE + y * 2.2 + np.sin(turn + y)) > 0.65)
    light = np.where(
        depth < 1, 4, np.maximum(2.9 - np.abs(depth) ** 0.6 / 2.4, 0) + glints * (depth < 18)
    )
    shade(picture, depth >= 0, theme.water, light, 0.5)
    picture[depth >= 1, 3] = 222
    return picture


def waterfall(theme: Theme, frame: int) -> Picture:
    picture = blank(TILE, TILE)
    ripples = np.roll(noise(TILE, TILE, 14, 3, 0.1), frame * TILE // FRAMES, 0)
    light = 3.05 + 0.34 * noise(TILE, 1, 2.5, 5) + 0.26 * ripples
    shade(picture, light > 0, theme.water, light)
    picture[..., 3] = 225
    return picture
