"""The things that stand on the island. Each is made at the origin."""

from dataclasses import replace

import numpy as np

from .shapes import Shape, ball, block, join, lathe, ramp

STONE = "d4cab4"
BARK = "5a4038"
COLUMN_HEIGHT = 3.7


def column(height: float, seed: int) -> Shape:
    """One that is lower than COLUMN_HEIGHT is broken off."""
    parts = [
        block(0.95, 0.2, 0.95, STONE),
        lathe([(0.44, 0.2), (0.46, 0.28), (0.34, 0.4)], 12, STONE),
    ]
    joints = np.linspace(0.38, height - 0.2, max(2, round(height / 0.8) + 1))
    for index in range(len(joints) - 1):
        low, high = joints[index], joints[index + 1]
        radius = 0.35 - 0.015 * index
        profile = [(radius - 0.04, low), (radius, low + 0.03), (radius - 0.01, high - 0.03)]
        drum = lathe([*profile, (radius - 0.05, high), (0, high)], 24, STONE)
        drum.points[:-1:2] *= [0.88, 1, 0.88]  # Flutes.
        parts.append(drum)
    if height < COLUMN_HEIGHT:
        top = parts[-1].points
        top[48:, 1] += 0.6 * top[48:, 0] + 0.1 * np.sin(14 * top[48:, 2])
    else:
        parts.append(lathe([(0.27, height - 0.4), (0.45, height - 0.2)], 12, STONE))
        parts.append(block(0.95, 0.2, 0.95, STONE).moved(0, height - 0.2, 0))
    return join(parts).roughened(0.012, seed)


def altar() -> Shape:
    profile = [(0.9, 0), (0.9, 0.18), (0.6, 0.26), (0.42, 0.7), (0.75, 0.95), (0.75, 1.08)]
    return lathe([*profile, (0.6, 1.08), (0, 0.95)], 8, STONE)


def brazier() -> Shape:
    foot = lathe([(0.34, 0), (0.34, 0.14), (0.2, 0.24), (0.15, 0.8), (0.24, 0.88)], 8, STONE)
    bowl = lathe([(0.15, 0.86), (0.38, 0.98), (0.46, 1.2), (0.4, 1.2), (0, 1.08)], 10, "6b4a34")
    return join([foot, bowl])


def rock(seed: int) -> Shape:
    return ball(1, "aaa49c", 7, 0.5).roughened(0.17, seed).scaled(1, 0.75, 0.9)


def leafy_tree(dark: str, light: str, seed: int) -> Shape:
    random = np.random.default_rng(seed)
    trunk = lathe([(0.45, -0.4), (0.26, 0.35), (0.2, 1.3), (0.17, 2.3), (0.06, 3.8)], 7, BARK)
    trunk.points[:, 0] += 0.18 * np.sin(trunk.points[:, 1] * 1.6)
    parts, clumps = [trunk], [ball(1.15, dark, 9, 0.5).moved(0, 4.3, 0)]
    for index in range(15):
        angle, reach = index * 2.4, 1.9 - 0.075 * index
        clump = ball(random.uniform(0.6, 0.9), dark, 7, 0.5).scaled(1, 0.75, 1)
        clumps.append(clump.moved(reach, 3 + 0.115 * index, 0).turned("y", angle))
        if index < 5:
            branch = lathe([(0.12, 0), (0.04, 2.1)], 5, BARK).turned("z", -0.95)
            parts.append(branch.moved(0, 1.6 + 0.1 * index, 0).turned("y", angle))
    crown = join(clumps).roughened(0.1, seed)
    return join([*parts, crown.tinted(light, ramp(2.6, 5, crown.points[:, 1]))])


def pine() -> Shape:
    parts = [lathe([(0.24, -0.5), (0.13, 1.6)], 6, BARK)]
    for tier in range(6):
        radius, low = 1.5 - 0.22 * tier, 1.1 + 0.75 * tier
        cone = lathe([(0, low + 0.25), (radius, low), (0, low + 1.5)], 9, "246054")
        cone = cone.turned("y", tier).roughened(0.08, tier)
        parts.append(cone.tinted("58a468", ramp(0.2, 1.4, cone.points[:, 1] - low)))
    return join(parts)


def lamp_post() -> Shape:
    """Its lantern hangs at (0, 2.6, 0.9)."""
    brace = block(0.07, 0.8, 0.07, BARK, 0.01).turned("x", 0.8).moved(0, 2.5, 0)
    roof = lathe([(0, 2.76), (0.24, 2.76), (0.02, 2.94), (0.02, 3.08)], 6, "33302f")
    arm = block(0.11, 0.11, 1.25, BARK, 0.01).moved(0, 3.05, 0.45)
    return join([block(0.16, 3.3, 0.16, BARK), arm, brace, roof.moved(0, 0, 0.9)])


def crate() -> Shape:
    """A cube of side 1 about the origin."""
    parts = [block(0.9, 0.9, 0.9, "b98752", 0.01).moved(0, -0.45, 0)]
    post = block(0.14, 1, 0.14, "7d5233", 0.01).moved(0.43, -0.5, 0.43)
    brace = block(0.12, 1.1, 0.06, "8f613b", 0.01).moved(0, -0.55, 0.46).turned("z", np.pi / 4)
    for angle in np.arange(4) * np.pi / 2:
        upright = post.turned("y", angle)
        rail = upright.scaled(1, 0.72, 1)
        parts += [upright, rail.turned("x", np.pi / 2), rail.turned("z", np.pi / 2)]
        parts.append(brace.turned("y", angle))
    return join(parts)


def crystal() -> Shape:
    return lathe([(0, -0.5), (0.2, -0.18), (0.24, 0.16), (0, 0.5)], 6, "ffffff", 0.5)


def boat() -> Shape:
    profile = [(0, -0.25), (0.7, -0.15), (1, 0.35), (0.9, 0.35), (0.7, 0.08), (0, 0.06)]
    hull = lathe(profile, 12, "a5523a")
    x, y, z = hull.points.T
    points = np.stack([x * (0.7 - 0.3 * z * z), y + 0.25 * z**4, z * 1.6], axis=-1)
    seats = [block(0.95, 0.06, 0.25, "c79a62", 0.01).moved(0, 0.22, z) for z in (-0.45, 0.45)]
    return join([replace(hull, points=points), *seats])
