"""Makes pictures, and looks at what a game draws."""

import csv
import io

import numpy as np
import pytest
from PIL import Image

import karat
from dev.paths import ROOT

CORPUS = ROOT.parent / "shared" / "corpus"


def corpus_rows(name):
    """The rows of a set's expected.tsv, as parameters of a test."""
    table = CORPUS / name / "expected.tsv"
    if not table.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason=f"{table.parent} is absent"))]
    rows = csv.DictReader(table.read_text().splitlines(), delimiter="\t")
    return [pytest.param(row, id=row["file"]) for row in rows]


def studio(width=64, height=48, **config):
    """A headless game on black."""
    config = {"window": "headless", "renderer": "wgpu", "run_controls": False} | config
    game = karat.Game(width=width, height=height, **config)
    game.graphics.set_clear_color("#000000")
    return game


def errors_of(game):
    """A list that gathers the errors that the engine logs."""
    errors = []
    game.engine_log.set_listener(
        lambda level, message: errors.append(message) if level == karat.LogLevel.ERROR else None
    )
    return errors


def noise(width, height, seed=1):
    pixels = np.random.default_rng(seed).integers(1, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def png(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()


def read_picture(path):
    return np.asarray(Image.open(path).convert("RGBA"))


def shoot(game):
    game.step()
    return np.asarray(game.graphics.screenshot())[..., :3].astype(int)


def on_black(game, pixels, left=0, top=0):
    """What the screen shows when it has only these pixels."""
    width, height = map(int, game.window.logical_size)
    screen = np.zeros((height, width, 3), int)
    colors = np.rint(pixels[..., :3] * (pixels[..., 3:] / 255))
    screen[top : top + pixels.shape[0], left : left + pixels.shape[1]] = colors
    return screen


def difference(found, expected):
    return np.abs(np.asarray(found).astype(int) - expected).max()


def mutations(data, count, seed=1):
    """Truncated copies, and copies with a few bytes changed, mostly near the start."""
    random = np.random.default_rng(seed)
    for _ in range(count):
        yield data[: random.integers(len(data))]
        damaged = bytearray(data)
        for _ in range(random.integers(1, 4)):
            place = int(random.random() ** 2 * len(data))
            damaged[place] = random.choice([0, 255, random.integers(256), random.integers(45, 58)])
        yield bytes(damaged)
