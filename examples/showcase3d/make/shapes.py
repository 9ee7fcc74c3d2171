"""Coloured triangle meshes, and ways to make and place them. Lengths are metres, with y up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Floats = NDArray[np.float64]
type Point = tuple[float, float, float]


def linear(color: str) -> Floats:
    """The light of an sRGB colour that is written in hexadecimal."""
    return (np.array(list(bytes.fromhex(color))) / 255) ** 2.2


def ramp(low: float, high: float, value: ArrayLike) -> Floats:
    """Rises smoothly from 0 at `low` to 1 at `high`."""
    share = np.clip((np.asarray(value) - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(first: Floats, second: Floats, share: Floats) -> Floats:
    return first + (second - first) * share[..., None]


def noise(points: Floats, seed: int) -> Floats:
    """Rolls between about -1 and 1, with a hill every few units."""
    random = np.random.default_rng(seed)
    waves = random.normal(size=(points.shape[-1], 12))
    return np.asarray(np.sin(points @ waves + random.uniform(0, 7, 12)).sum(axis=-1) / 4)


@dataclass(frozen=True)
class Shape:
    points: Floats
    triangles: NDArray[np.int64]
    colors: Floats

    def moved(self, x: float, y: float, z: float) -> Self:
        return replace(self, points=self.points + np.array([x, y, z]))

    def scaled(self, x: float, y: float, z: float) -> Self:
        return replace(self, points=self.points * np.array([x, y, z]))

    def turned(self, axis: str, angle: float) -> Self:
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        turn = np.eye(3)
        turn[first, first] = turn[second, second] = np.cos(angle)
        turn[first, second], turn[second, first] = np.sin(angle), -np.sin(angle)
        return replace(self, points=self.points @ turn)

    def roughened(self, amount: float, seed: int) -> Self:
        """Points that coincide move together, so no cracks open."""
        offsets = [noise(self.points * 5, 3 * seed + axis) for axis in range(3)]
        return replace(self, points=self.points + amount * np.stack(offsets, axis=-1))

    def tinted(self, color: str, share: Floats) -> Self:
        return replace(self, colors=mix(self.colors, linear(color), share))

    def normals(self) -> Floats:
        a, b, c = (self.points[corner] for corner in self.triangles.T)
        sums = np.zeros_like(self.points)
        for corner in self.triangles.T:
            np.add.at(sums, corner, np.cross(b - a, c - a))
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))


def painted(points: ArrayLike, triangles: ArrayLike, color: str) -> Shape:
    points = np.array(points, float)
    return Shape(points, np.array(triangles, np.int64), np.tile(linear(color), (len(points), 1)))


def join(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    starts = np.cumsum([0, *(len(part.points) for part in parts[:-1])])
    return Shape(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.triangles + at for part, at in zip(parts, starts, strict=True)]),
        np.concatenate([part.colors for part in parts]),
    )


def lathe(
    profile: Sequence[tuple[float, float]], sides: int, color: str, twist: float = 0
) -> Shape:
    """Spins (radius, height) pairs about y. Each ring is `twist` of a side ahead of the last."""
    points: list[Point] = []
    rings = []
    for row, (radius, height) in enumerate(profile):
        count = sides if radius > 0 else 1
        rings.append([len(points) + side % count for side in range(sides + 1)])
        angles = (np.arange(count) + row * twist) * 2 * np.pi / sides
        points += [(radius * np.sin(angle), height, radius * np.cos(angle)) for angle in angles]
    triangles = []
    for row in range(len(rings) - 1):
        below, above = rings[row], rings[row + 1]
        for side in range(sides):
            triangles.append((below[side], below[side + 1], above[side]))
            triangles.append((below[side + 1], above[side + 1], above[side]))
    return painted(points, [each for each in triangles if len(set(each)) == 3], color)


def ball(radius: float, color: str, sides: int = 14, twist: float = 0) -> Shape:
    angles = np.linspace(0, np.pi, sides // 2 + 2)[1:-1]
    rings = [(radius * np.sin(angle), -radius * np.cos(angle)) for angle in angles]
    return lathe([(0, -radius), *rings, (0, radius)], sides, color, twist)


def block(width: float, height: float, depth: float, color: str, bevel: float = 0.04) -> Shape:
    """A box that stands on the origin, with its top edges cut off."""
    unit = lathe([(0, 0), (1, 0), (1, height - bevel), (1, height), (0, height)], 4, color)
    box = unit.turned("y", np.pi / 4).scaled(width * 0.5**0.5, 1, depth * 0.5**0.5)
    box.points[9:13] *= [1 - 2 * bevel / width, 1, 1 - 2 * bevel / depth]
    return box


def bent(shape: Shape, radius: float) -> Shape:
    """Wraps a shape around y: its x runs along a circle of this radius, and its z outward."""
    x, y, z = shape.points.T
    points = [(radius + z) * np.sin(x / radius), y, (radius + z) * np.cos(x / radius)]
    return replace(shape, points=np.stack(points, axis=-1))
