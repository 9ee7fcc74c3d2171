"""A panorama of the sky at sunset."""

from pathlib import Path

import numpy as np
from PIL import Image

from .shapes import Floats, linear, mix, noise, ramp

WIDTH, HEIGHT = 2048, 1024
TOWARD_SUN = np.array([-0.56, 0.16, -0.81])  # As in scenery.cpp.


def gradient(height: Floats, colors: dict[float, str]) -> Floats:
    stops = np.array([linear(color) for color in colors.values()])
    return np.stack([np.interp(height, list(colors), channel) for channel in stops.T], axis=-1)


def clouds(place: Floats) -> Floats:
    return np.sum([noise(place * 2.1**level, level) * 0.56**level for level in range(6)], axis=0)


def make_sky(assets: Path) -> None:
    around, down = np.meshgrid(
        ((np.arange(WIDTH) + 0.5) / WIDTH - 0.5) * 2 * np.pi,
        (np.arange(HEIGHT) + 0.5) / HEIGHT * np.pi,
    )
    up = np.cos(down)
    direction = np.stack([np.sin(down) * np.sin(around), up, -np.sin(down) * np.cos(around)], -1)
    from_sun = np.linalg.norm(direction - TOWARD_SUN, axis=-1)

    cool = {-0.3: "39405a", 0: "e8a0a0", 0.07: "a884b0", 0.18: "5464a8", 0.4: "3c4c94", 1: "28387a"}
    warm = {-0.3: "4a4454", 0: "ffb068", 0.1: "ffa874", 0.22: "d87c80", 0.4: "6864a8", 1: "28387a"}
    sky = mix(gradient(up, cool), gradient(up, warm), ramp(0.95, 0.05, from_sun))
    sky = mix(sky, linear("ffe2a0"), 0.9 * np.exp(-from_sun * 7))

    # Clouds lie on a ceiling, and are bright on the side where they thin out toward the sun.
    ceiling = direction[..., ::2] / (np.abs(up) + 0.13)[..., None] * [0.9, 1.3]
    thickness = clouds(ceiling)
    lit = ramp(-0.25, 0.3, thickness - clouds(ceiling + 0.14 * TOWARD_SUN[::2]))
    bright = mix(linear("f0989c"), linear("ffd8a0"), ramp(1.1, 0.2, from_sun))
    shaded = mix(linear("5c548c"), linear("b87080"), ramp(1.1, 0.1, from_sun))
    cover = 0.85 * ramp(0.15, 0.85, thickness) * ramp(0.02, 0.12, up)
    sky = mix(sky, mix(shaded, bright, lit), cover)

    pixels = np.round(255 * sky ** (1 / 2.2)).astype(np.uint8)
    Image.fromarray(pixels).save(assets / "sky.jpg", quality=94, subsampling=0, optimize=True)
