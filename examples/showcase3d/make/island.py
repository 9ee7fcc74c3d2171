"""The island and its shrine. Empty nodes tell the game where colliders, fires and crystals go."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from . import props
from .gltf import Gltf, quaternion
from .shapes import Floats, Point, Shape, ball, bent, block, join, lathe, noise, painted, ramp

MEADOW_HEIGHT, MEADOW_RADIUS = 0.6, 10
SHRINE_Z = -2
STEP_RADII = (5.4, 4.95, 4.5, 4.05)
STEP_HEIGHT = 0.22
FLOOR_HEIGHT = MEADOW_HEIGHT + STEP_HEIGHT * len(STEP_RADII)
COLUMN_RING = 3.4
WHOLE = props.COLUMN_HEIGHT
COLUMNS = (1.0, 2.6, WHOLE, WHOLE, WHOLE, WHOLE, WHOLE, 1.15)

CRYSTALS = ((-3.2, 8.4), (-8.0, 3.4), (7.6, 5.4), (6.9, 1.6))
ROUTE = (
    (1.0, 8.6),
    *CRYSTALS[:2],
    (-2.6, 5.9),
    *CRYSTALS[2:],
    (4.2, 4.7),
    (0.0, 5.4),
    (0.0, -0.3),
    (0.0, 5.0),
)
CRATES = ((3.6, 0, 5.45), (3.7, 0, 6.15), (3.65, 1, 5.8), (4.9, 0, 6.6))
random = np.random.default_rng(4)


def land_height(x: Floats, z: Floats) -> Floats:
    """Level over the meadow. Beyond it a beach falls away, with a knoll to either side behind."""
    place = np.stack([x, z], axis=-1)
    radius = np.hypot(x, z)
    beyond = np.maximum(radius - MEADOW_RADIUS - 0.8 - 0.7 * noise(place * 0.3, 1), 0)
    knolls = 2.4 * np.exp(-((x - 9) ** 2 + (z + 9) ** 2) / 14)
    knolls += 1.3 * np.exp(-((x + 6) ** 2 + (z + 11) ** 2) / 12)
    wild = ramp(MEADOW_RADIUS, MEADOW_RADIUS + 2, radius)
    return np.asarray(MEADOW_HEIGHT - 0.45 * beyond + wild * (knolls + 0.07 * noise(place, 2)))


def on_land(x: float, z: float, lift: float = 0) -> Point:
    return x, float(land_height(np.array(x), np.array(z))) + lift, z


def greened(shape: Shape) -> Shape:
    place = shape.points[:, ::2]
    shape = shape.tinted("8cac44", ramp(-0.5, 0.9, noise(place * 0.6, 3)))
    return shape.tinted("3f7448", 0.8 * ramp(0.1, 0.9, noise(place * 0.9, 4)))


def land() -> Shape:
    disc = lathe([(radius, 0) for radius in np.linspace(17, 0, 36)], 88, "5c9848", 0.5)
    x, _, z = disc.points.T
    disc.points[:, 1] = height = land_height(x, z)
    disc = greened(disc).tinted("ffe4a8", ramp(0.52, 0.36, height))
    disc = disc.tinted("b09468", ramp(0.16, 0, height))
    return disc.tinted("9c8358", 0.85 * ramp(1.5, 0.7, np.abs(x)) * ramp(0, 3, z) * (height > 0.4))


def sea() -> Shape:
    radii = [900, 300, 100, 50, 30, 24, *np.linspace(20, 10, 21)]
    return lathe([(radius, 0) for radius in radii], 72, "ffffff")


def meadow_spots(count: int) -> Floats:
    """Places in patches, clear of the beach, the shrine and the path."""
    x, z = random.uniform(-12, 12, (2, count))
    height = land_height(x, z)
    is_open = (height > 0.5) & (np.hypot(x, z - SHRINE_Z) > 5.45) & ((np.abs(x) > 1.2) | (z < 0))
    is_lush = noise(np.stack([x, z], axis=-1), 5) > random.uniform(-0.9, 0.7, count)
    return np.asarray(np.stack([x, height, z], axis=-1)[is_open & is_lush])


def tuft() -> Shape:
    blades = []
    for index in range(12):
        root = random.uniform(0.02, 0.2)
        tip = (random.normal(0, 0.04), random.uniform(0.14, 0.32), root + random.uniform(0, 0.15))
        blade = painted([(-0.03, 0, root), (0.03, 0, root), tip], [(0, 1, 2), (0, 2, 1)], "5c9044")
        blades.append(blade.tinted("bcd468", np.array([0, 0, 0.7])).turned("y", index * 2.4))
    return join(blades)


def flowers() -> Shape:
    stem = lathe([(0.012, 0), (0, 0.25)], 3, "5c9044")
    return join(
        join([stem, lathe([(0, 0.21), (0.06, 0.24), (0, 0.265)], 5, color)]).moved(*spot)
        for color in ("fff4e0", "ffd04a", "ff8fb0", "b9a0ff")
        for spot in meadow_spots(220)
    )


def weathered(shape: Shape) -> Shape:
    shape = shape.roughened(0.014, int(random.integers(1000)))
    return replace(shape, colors=shape.colors * random.uniform(0.68, 1))


def ring_of_slabs(radius: float, depth: float, count: int) -> Shape:
    middle = radius - depth / 2
    slab = bent(block(2 * np.pi * middle / count - 0.03, STEP_HEIGHT, depth, props.STONE), middle)
    return join(
        weathered(slab.turned("y", (at / count * 2 * np.pi) + radius)) for at in range(count)
    )


def paving() -> Shape:
    parts = []
    for index, radius in enumerate(STEP_RADII):
        parts.append(ring_of_slabs(radius, 0.7, 26).moved(0, index * STEP_HEIGHT, 0))
    top = FLOOR_HEIGHT - MEADOW_HEIGHT
    for radius, count in ((3.33, 20), (2.48, 14), (1.63, 9)):
        parts.append(ring_of_slabs(radius, 0.83, count).moved(0, top - STEP_HEIGHT, 0))
    parts.append(lathe([(3.9, 0), (3.9, top - 0.05), (0, top - 0.05)], 24, "3c4a2e"))
    for row, z in enumerate(np.arange(5.9, 12.4, 0.72)):
        for side in (-1, 1):
            slab = block(random.uniform(0.6, 0.8), 0.08, 0.6, "b5a999", 0.03)
            slab = slab.turned("y", random.normal(0, 0.12))
            parts.append(weathered(slab.moved(0.42 * side + 0.12 * (-1) ** row, -0.04, z)))
    return join(parts).moved(0, MEADOW_HEIGHT, SHRINE_Z)


def column_angle(index: float) -> float:
    return (index + 0.5) * 2 * np.pi / len(COLUMNS)


def ruin() -> Shape:
    parts = [props.altar()]
    for index, height in enumerate(COLUMNS):
        column = props.column(height, index).moved(0, 0, COLUMN_RING)
        parts.append(column.turned("y", column_angle(index)))
    span = 2 * np.pi * COLUMN_RING / len(COLUMNS)
    courses = ((0, 0.45, 0.7, (2, 3, 4, 5)), (0.45, 0.22, 1.0, (3, 4, 5)), (0.67, 0.4, 0.6, (4,)))
    for lift, height, depth, bays in courses:
        stone = bent(block(span / 2 - 0.02, height, depth, props.STONE), COLUMN_RING)
        for place in (bay + half for bay in bays for half in (0.25, 0.75)):
            parts.append(
                weathered(stone.turned("y", column_angle(place)).moved(0, WHOLE + lift, 0))
            )
    return join(parts).moved(0, FLOOR_HEIGHT, SHRINE_Z)


def ivy() -> Shape:
    leaves = []
    for place in (2.1, 2.5, 3.4, 4.3, 4.6, 5.3, 5.75, 6):
        for drop in np.arange(0, random.uniform(0.9, 2.2), 0.11):
            leaf = ball(0.2 - 0.055 * drop, ("3f7440", "5c9444")[random.integers(2)], 4, 0.5)
            leaf = leaf.moved(random.normal(0, 0.07), WHOLE + 0.5 - drop, COLUMN_RING - 0.42)
            leaves.append(leaf.turned("y", column_angle(place)))
    return join(leaves).moved(0, FLOOR_HEIGHT, SHRINE_Z)


def far_isles() -> Shape:
    peaks = []
    for index, bearing in enumerate(np.repeat([0.3, 1.1, 2, 2.85, 3.52, 4.1, 4.9, 5.6], 4)):
        height, width = random.uniform(5, 17), random.uniform(14, 26)
        profile = [(1.2, -0.1), (0.75, 0.25), (0.4, 0.5), (0.16, 0.8), (0, 1.1)]
        peak = lathe(profile, 9, "303868", 0.5).roughened(0.08, index).scaled(width, height, width)
        angle = bearing + random.normal(0, 0.07)
        peaks.append(peak.moved(0, 0, random.uniform(190, 330)).turned("y", angle))
    return join(peaks)


class Level(Gltf):
    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()
        self.matt = self.material("Matt", 1)

    def put(
        self, kind: str, at: Point, size: float | Point = 1, turn: float = 0, **more: Any
    ) -> None:
        """The nodes of each kind are numbered from 0, as in "Tree.3"."""
        more["translation"] = np.round(at, 3).tolist()
        more["rotation"] = quaternion("y", turn).round(6).tolist()
        more["scale"] = np.broadcast_to(size, 3).round(3).tolist()
        self.node(f"{kind}.{self.counts[kind]}", **more)
        self.counts[kind] += 1

    def prop(self, name: str, shape: Shape, **attributes: int) -> int:
        return self.mesh(name, shape, self.matt, None, **attributes)

    def solid(self, at: Point, radius: float, height: float) -> None:
        """An upright cylinder, which stands on `at`."""
        self.put("Solid", at, (radius, height, radius))


def add_ground(level: Level) -> None:
    origin = (0, 0, 0)
    level.put("Land", origin, mesh=level.prop("Land", land()))
    level.solid((0, MEADOW_HEIGHT - 2, 0), MEADOW_RADIUS + 0.8, 2)
    level.put("Isles", origin, mesh=level.prop("Isles", far_isles()))
    # The sea's shader reads its depth from u.
    water = sea()
    depth = -land_height(water.points[:, 0], water.points[:, 2])
    uvs = level.accessor(np.stack([depth, np.zeros_like(depth)], axis=-1))
    level.put("Sea", origin, mesh=level.prop("Sea", water, TEXCOORD_0=uvs))
    # Blades are lit as the ground is, so that they melt into it.
    blades = tuft()
    upward = level.accessor(np.tile([0, 1, 0], (len(blades.points), 1)))
    grass = level.prop("Tuft", blades, NORMAL=upward)
    for x, y, z in meadow_spots(3000):
        level.put("Grass", (x, y, z), random.uniform(0.6, 1.2), turn=9 * x, mesh=grass)
    level.put("Grass", origin, mesh=level.prop("Flowers", flowers()))


def add_shrine(level: Level) -> None:
    for kind, shape in (("Paving", paving()), ("Stone", ruin()), ("Ivy", ivy())):
        level.put(kind, (0, 0, 0), mesh=level.prop(kind, shape))
    for index, radius in enumerate(STEP_RADII):
        level.solid((0, MEADOW_HEIGHT, SHRINE_Z), radius, (index + 1) * STEP_HEIGHT)
    for index, height in enumerate(COLUMNS):
        x, z = COLUMN_RING * np.sin(column_angle(index)), COLUMN_RING * np.cos(column_angle(index))
        level.solid((x, FLOOR_HEIGHT, SHRINE_Z + z), 0.45, height)
    level.solid((0, FLOOR_HEIGHT, SHRINE_Z), 0.85, 1.1)
    level.put("Heart", (0, FLOOR_HEIGHT + 2.3, SHRINE_Z), 1.8)

    brazier = level.prop("Brazier", props.brazier())
    for side in (-1, 1):
        for x, y, z in (on_land(2.1 * side, 3.9), (2.2 * side, FLOOR_HEIGHT, SHRINE_Z - 0.9)):
            level.put("Stone", (x, y, z), mesh=brazier)
            level.solid((x, y, z), 0.36, 1.2)
            level.put("Fire" if z > 0 else "ShrineFire", (x, y + 1.2, z))
    fallen = props.column(2.2, 9).turned("z", 1.5).moved(1, 0.35, 0)
    level.put("Stone", on_land(-9.3, 6.4, -0.1), turn=0.7, mesh=level.prop("Fallen", fallen))
    sunken = level.prop("Sunken", props.column(3.2, 10).turned("z", 0.14))
    for x, y, z in ((-14, -0.7, 1), (-13, -1.3, -8), (-19, -1.9, -7)):
        level.put("Stone", (x, y, z), 1.15, turn=x, mesh=sunken)


def add_woods(level: Level) -> None:
    maple = level.prop("Maple", props.leafy_tree("b8322c", "ff9a3c", 1))
    cherry = level.prop("Cherry", props.leafy_tree("d05c86", "ffc4cf", 2))
    pine = level.prop("Pine", props.pine())
    trees = (
        (maple, 7.6, -4.6, 1.35),
        (cherry, -7.6, -2.6, 1.0),
        (cherry, 11.0, -1.0, 0.8),
        (pine, 9.5, -9.5, 1.15),
        (pine, 5.6, -10.2, 1.25),
        (pine, 11.6, -6.0, 0.9),
        (pine, 2.6, -10.8, 0.85),
        (pine, -7.8, -9.4, 0.8),
    )
    for mesh, x, z, size in trees:
        level.put("Tree", on_land(x, z), size, turn=x, mesh=mesh)
        level.solid(on_land(x, z), 0.3 * size, 2)
    rocks = [level.prop(f"Rock{seed}", props.rock(seed)) for seed in range(3)]
    for index in range(46):
        angle = random.uniform(0.3, 5.95)
        # Those in front stay small, to keep the meadow in view.
        size = 0.22 + (0.8 - 0.45 * np.cos(angle)) * random.random() ** 3
        radius = random.uniform(11.2, 13.4)
        place = on_land(radius * np.sin(angle), radius * np.cos(angle), 0.2 * size)
        level.put("Stone", place, size, turn=index, mesh=rocks[index % 3])


def add_landing(level: Level) -> None:
    parts = [
        weathered(block(1.5, 0.07, 0.3, "a87c52", 0.01).moved(0, 0.5, z))
        for z in np.arange(0, 4, 0.34)
    ]
    pile = lathe([(0.1, -1), (0.09, 0.85), (0, 0.87)], 7, props.BARK)
    parts += [pile.moved(x, 0, z) for x in (-0.75, 0.75) for z in (1.3, 3.6)]
    level.put("Jetty", (0, 0, 10.7), mesh=level.prop("Jetty", join(parts)))
    level.put("Boat", (-3.0, 0, 13.1), 0.85, turn=-1.2, mesh=level.prop("Boat", props.boat()))
    x, y, z = on_land(6.6, 7.6)
    level.put("Post", (x, y, z), turn=-np.pi / 2, mesh=level.prop("Post", props.lamp_post()))
    level.solid((x, y, z), 0.12, 3)
    level.put("Lantern", (x - 0.9, y + 2.6, z))


def make_island(assets: Path) -> None:
    level = Level()
    for add in (add_ground, add_shrine, add_woods, add_landing):
        add(level)
    for x, z in CRYSTALS:
        level.put("Crystal", on_land(x, z, 0.85))
    for x, z in ROUTE:
        level.put("Route", on_land(x, z))
    for x, tier, z in CRATES:
        level.put("Crate", on_land(x, z, 0.3 + 0.6 * tier), 0.6, turn=0.2 * x + 0.4 * tier)
    level.save(assets / "island.glb")

    for name, shape in (("crate", props.crate()), ("crystal", props.crystal())):
        model = Level()
        model.node(name, mesh=model.prop(name, shape))
        model.save(assets / f"{name}.glb")
