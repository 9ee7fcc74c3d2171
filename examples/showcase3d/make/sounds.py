"""Synthesises the sounds."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

from .shapes import Floats

RATE = 22050
AU_HEADER = b".snd" + np.array([24, -1, 6, RATE, 1], ">i4").tobytes()  # For mono floats.
random = np.random.default_rng(8)


def clock(seconds: float) -> Floats:
    return np.linspace(0, seconds, round(seconds * RATE), endpoint=False)


def hiss(t: Floats, low: float, high: float) -> Floats:
    """Noise between two frequencies, which peaks at 1 and loops with no seam."""
    hertz = np.fft.rfftfreq(len(t), 1 / RATE) + 0.01
    response = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    kept = np.fft.irfft(np.fft.rfft(random.normal(size=len(t))) * response, len(t))
    return np.asarray(kept / np.abs(kept).max())


def bell(t: Floats, hertz: float, ring: float) -> Floats:
    t = np.maximum(t, 0)
    partials = [
        level * np.sin(2 * np.pi * hertz * ratio * t) * np.exp(-t * ratio / ring)
        for ratio, level in ((1, 1), (2, 0.35), (3.01, 0.15), (4.2, 0.08))
    ]
    return np.asarray(np.sum(partials, axis=0) * np.minimum(t / 0.004, 1) * (1 - t / t[-1]))


def fire() -> Floats:
    t = clock(4)
    crackle = np.zeros_like(t)
    for start in random.uniform(0, 4, 70):
        crackle += random.random() ** 3 * np.exp(-((t - start) % 4) / 0.004)
    return 0.3 * hiss(t, 50, 280) * (1 + 0.5 * hiss(t, 0.3, 2)) + 0.7 * crackle * hiss(t, 900, 6000)


def surf() -> Floats:
    t = clock(8)
    swell = np.sin(np.pi * t / 4) ** 2
    wash = np.sin(np.pi * (t - 0.7) / 4) ** 4
    return np.asarray(hiss(t, 90, 600) * (0.15 + 0.35 * swell) + 0.2 * hiss(t, 900, 4000) * wash)


def step() -> Floats:
    t = clock(0.16)
    thud = 0.6 * hiss(t, 80, 400) * np.exp(-t / 0.025)
    scuff = 0.2 * hiss(t, 1200, 4500) * np.exp(-t / 0.035)
    return np.asarray((thud + scuff) * np.minimum(t / 0.003, 1))


def chime() -> Floats:
    t = clock(1.4)
    return 0.3 * bell(t, 659.3, 0.6) + 0.22 * bell(t - 0.09, 987.8, 0.6)


def awakening() -> Floats:
    t = clock(5)
    notes = (164.8, 246.9, 329.6, 415.3, 493.9, 659.3, 740, 987.8)
    return np.sum([0.14 * bell(t - 0.14 * at, note, 2.5) for at, note in enumerate(notes)], axis=0)


def make_sounds(assets: Path) -> None:
    for synthesise in (fire, surf, step, chime, awakening):
        ogg = assets / f"{synthesise.__name__}.ogg"
        with tempfile.NamedTemporaryFile() as draft:
            Path(draft.name).write_bytes(AU_HEADER + synthesise().astype(">f4").tobytes())
            subprocess.run(["sndfile-convert", "-vorbis", draft.name, ogg], check=True)
