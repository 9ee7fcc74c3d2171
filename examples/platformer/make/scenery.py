"""Paints what lies behind a level: the layers of its sky and distance, and its trees."""

import random

import numpy as np
from PIL import Image, ImageDraw

from .paint import Field, Picture, Theme, blank, drawn, grid, heap, noise, ramp, shade, stamp

WIDTH, HEIGHT = 384, 216
STRIP = 512  # The width after which a layer repeats.
PROP = 112  # The side of a prop's picture.


def sky(theme: Theme) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    x, y = grid(picture)
    orb_x, orb_y, radius = (290, 48, 17) if theme.is_night else (262, 76, 19)
    away = np.hypot(x - orb_x, y - orb_y)
    light = y / 19 + 3.4 * np.exp(-away / 44) + 0.14 * noise(WIDTH, HEIGHT, 7, 1, 14)
    shade(picture, y >= 0, theme.sky, np.minimum(light, 8), 0.45)
    if not theme.is_night:
        shade(picture, away < radius + 3, "fff3c6 fffdf0", (away < radius) * 1.0)
        return picture

    hem = 62 + 16 * np.sin(x / 53 + 1) + 7 * np.sin(x / 19) - x / 12
    rays = 1 + 0.22 * noise(WIDTH, 1, 4, 2) + 0.2 * noise(WIDTH, 1, 30, 3)
    curtain = np.exp(-np.abs(y - hem) / np.where(y < hem, 24 * rays, 3)) * np.exp(-((x / 230) ** 4))
    aurora = blank(WIDTH, HEIGHT)
    shade(aurora, y >= 0, "00000000 7a50d020 4890c838 38d0b050 60f0b878", curtain * 4, 0.9)
    stamp(picture, aurora, 0, 0)
    chance = random.Random(4)
    for star in range(150):
        at_x, at_y = chance.randrange(2, WIDTH - 2), 2 + int(130 * chance.random() ** 1.5)
        if star % 14 == 0:
            picture[at_y - 1 : at_y + 2, at_x] = picture[at_y, at_x - 1 : at_x + 2] = ramp("6f8cc8")
        picture[at_y, at_x] = ramp("fff8e0 6f8cc8")[star % 2]
    seas = 1.7 + 0.55 * noise(WIDTH, HEIGHT, 8, 5) + (x - orb_x) / 40
    shade(picture, away < radius, "a8ccd8 d0e8e4 f6fff0", seas)
    return picture


def clouds(theme: Theme) -> Picture:
    picture = blank(STRIP, HEIGHT)
    chance = random.Random(8)
    banks = [(-6, 66, 130), (150, 38, 64), (330, 70, 104), (384, 30, 84), (170, 104, 50)]
    for left, base, length in banks[2 * theme.is_night :]:
        cloud = blank(length + 40, 56)
        clumps = []
        for _ in range(length // 3):
            along = chance.random()
            bulk = np.sin(np.pi * along) ** 1.5 * length / 5
            clumps.append((20 + along * length, 50 - chance.random() * bulk, 3 + bulk * 0.36))
        heap(cloud, sorted(clumps, key=lambda clump: clump[1]), theme.clouds, 0.25, left + 9)
        _, y = grid(cloud)
        cloud[y > 50 + noise(length + 40, 1, 30, 3)] = 0
        stamp(picture, cloud, left, base - 50)
    return picture


def peaks(theme: Theme) -> Picture:
    """Each mountain is lit to the right of a ridge that wanders down from its summit."""
    picture = blank(STRIP, HEIGHT)
    x, y = grid(picture)
    summits = [(40, 92), (205, 104), (420, 78), (118, 70), (350, 102), (486, 104), (268, 122)]
    for seed, (summit_x, summit_y) in enumerate(summits):
        dx = (x - summit_x + STRIP / 2) % STRIP - STRIP / 2
        crags = noise(STRIP, 1, 26, seed) * 2.4 + noise(STRIP, 1, 6, seed) * 0.7
        inside = y > summit_y + np.abs(dx) ** 0.9 * 1.15 + crags * np.minimum(np.abs(dx) / 12, 1)
        drop = y - summit_y
        gullies = noise(STRIP, HEIGHT, 13, seed, 0.45)
        ridge = noise(1, HEIGHT, 16, seed) * 3 + gullies * 3.5 + drop / 6
        is_lit = dx > ridge * np.clip(drop / 20, 0, 1)
        is_snow = y < 96 + 5 * gullies
        light = np.where(is_snow, 2 + 2 * is_lit, 2 * is_lit + (gullies > 0.9))
        mist = np.clip((y - 114) / 36, 0, 1)
        shade(picture, inside, theme.peaks, light * (1 - mist) + 2.6 * mist, 0.7)
    return picture


def wooded_ridge(colors: str, level: Field, tree: int, seed: int) -> Picture:
    """Firs along a skyline, which fade into mist below it."""
    picture = blank(STRIP, HEIGHT)
    x, y = grid(picture)
    chance = random.Random(seed)
    light = np.ones_like(x)
    filled = y > level
    for _ in range(STRIP * 6 // tree):
        trunk, tall = chance.randrange(STRIP), tree * chance.uniform(0.5, 1.1)
        dx = (x - trunk + STRIP / 2) % STRIP - STRIP / 2
        drop = y - (level[0, trunk] - tall + chance.choice([0, 2, 0.8 * tree]))
        tier = tree // 9 + 2
        reach = drop * 0.2 + drop % tier * 0.42
        inside = (drop > 0) & (drop < tall + 4) & (np.abs(dx) < reach)
        light = np.where(inside, (dx > -reach * 0.3) + 1.0 * (dx > reach - 2) * (dx > 0), light)
        filled |= inside
    mist = np.clip((y - level.mean() - 4) / 30, 0, 1)
    shade(picture, filled, colors, light * (1 - mist) + 3 * mist, 0.7)
    return picture


def distance(theme: Theme) -> dict[str, tuple[Picture, float]]:
    """Each layer from the back, with its parallax factor."""
    hills = wooded_ridge(theme.hills, 140 + 7 * noise(STRIP, 1, 110, 3), 13, 1)
    forest = wooded_ridge(theme.forest, 172 + 8 * noise(STRIP, 1, 100, 6), 38, 2)
    return {
        "sky": (sky(theme), 0),
        "clouds": (clouds(theme), 0.04),
        "peaks": (peaks(theme), 0.1),
        "hills": (hills, 0.22),
        "forest": (forest, 0.45),
    }


def tree(theme: Theme, tall: int, seed: int) -> Picture:
    chance = random.Random(seed)
    middle, spread = PROP // 2, tall * 0.36
    crown_y = PROP - tall * 0.68
    wood = Image.new("1", (PROP, PROP))
    draw = ImageDraw.Draw(wood)
    for step in range(int(tall * 0.6)):
        sway, half = 3 * np.sin(step / 11 + seed), tall / 30 + 5 * np.exp(-step / 3.5)
        draw.line((middle + sway - half, PROP - step, middle + sway + half, PROP - step), 1)
    for side in (-1, 1):
        fork = PROP - tall * chance.uniform(0.22, 0.34)
        limb = [
            (middle, fork),
            (middle + side * spread / 2, fork - 10),
            (middle + side * spread * 0.7, crown_y),
        ]
        draw.line(limb, 1, 3)
    picture, mask = blank(PROP, PROP), np.asarray(wood)
    _, y = grid(picture)
    grain = 0.35 * noise(PROP, PROP, 9, seed, 0.2) - np.clip((PROP - y) / tall * 5 - 1.2, 0, 2)
    rim = 1.0 * ~np.roll(mask, -2, 1) - 1.0 * ~np.roll(mask, 1, 1)
    shade(picture, mask, theme.bark, 1.6 + rim + grain)

    clumps = []
    for index in range(26):
        angle, out = index * 2.4, (index / 26) ** 0.5
        rise = np.sin(angle) * out * tall * 0.19
        radius = tall * chance.uniform(0.085, 0.125)
        clumps.append((middle + np.cos(angle) * out * spread, crown_y + rise, radius))
    heap(picture, sorted(clumps, key=lambda clump: -clump[1]), theme.leaves, 1.1, seed)
    return picture


def bush(colors: str, seed: int) -> Picture:
    picture = blank(PROP, PROP)
    clumps = [(0, 10, 8), (-11, 5, 7), (11, 5, 7), (-2, 1, 7), (19, 1, 4)]
    heap(picture, [(PROP / 2 + dx, PROP - up, r) for dx, up, r in clumps], colors, 0.9, seed)
    return picture


def arch(theme: Theme) -> Picture:
    """A ruin, with ivy on it."""
    picture = blank(PROP, PROP)
    x, y = grid(picture)
    dx, up = x - PROP / 2 + 0.5, PROP - y
    out = np.hypot(dx, np.maximum(up - 34, 0))
    along = np.where(up > 34, 34 + np.arctan2(up - 34, np.abs(dx)) * 20, up)
    inside = (out > 15) & (out < 24 + 2 * (along % 34 < 4)) & ~((dx > 9) & (up > 41 + dx % 5))
    light = 4.2 + 0.4 * noise(PROP, PROP, 5, 2) + 1.2 * ~np.roll(inside, (1, -1), (0, 1))
    shade(picture, inside, theme.rock, light - 1.6 * (along % 8.5 < 1) - ~np.roll(inside, 2, 1))
    ivy = [(-8, 56, 5), (-17, 51, 5), (-22, 43, 3.5), (-24, 35, 2.5), (20, 3, 5), (24, 11, 3)]
    heap(picture, [(PROP / 2 + dx, PROP - up, r) for dx, up, r in ivy], theme.grass, 0.9, 3)
    return picture


def fence(theme: Theme) -> Picture:
    rows = """
        .dd......... cbd......... cbd......... cbdddddddddd cbabbbbbbbbb cbd.........
        cbd......... cbdddddddddd cbabbbbbbbbb cbd......... cbd......... cbd........."""
    piece = drawn(rows, dict(zip("acbd", theme.bark.split(), strict=True)))
    whole = np.hstack([piece, piece, piece[:, :3]])
    picture = blank(PROP, PROP)
    stamp(picture, whole, PROP // 2 - 13, PROP - len(whole))
    return picture


def props(theme: Theme) -> dict[str, Picture]:
    """By their letters in a level's plan."""
    return {
        "T": tree(theme, 98, 1),
        "Y": tree(theme, 78, 5),
        "y": tree(theme, 56, 3),
        "b": bush(theme.grass, 1),
        "r": bush(theme.leaves, 2),
        "A": arch(theme),
        "f": fence(theme),
    }
