"""Synthesises the sounds in assets/. Run it in the project's environment."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

type Signal = NDArray[np.float64]

RATE = 22050
AU_HEADER = b".snd" + np.array([24, -1, 6, RATE, 1], ">i4").tobytes()  # For mono floats.
random = np.random.default_rng(5)


def clock(seconds: float) -> Signal:
    return np.linspace(0, seconds, round(seconds * RATE), endpoint=False)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps what lies between two frequencies, and peaks at 1. The result loops with no seam."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE) + 1
    response = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    kept = np.fft.irfft(np.fft.rfft(signal) * response, len(signal))
    return np.asarray(kept / np.abs(kept).max())


def hiss(t: Signal, low: float, high: float) -> Signal:
    return band(random.normal(size=len(t)), low, high)


def crackle(t: Signal, each_second: float) -> Signal:
    sparks = (random.random(len(t)) < each_second / RATE) * random.random(len(t)) ** 3
    tails = np.fft.irfft(np.fft.rfft(sparks) * np.fft.rfft(np.exp(-t / 0.004)), len(t))
    return band(tails * random.normal(size=len(t)), 900, 6000)


def fire() -> Signal:
    t = clock(5)
    return 0.2 * hiss(t, 50, 260) * (1 + 0.5 * hiss(t, 0.3, 2)) + 0.6 * crackle(t, 22)


def crickets() -> Signal:
    t = clock(4)
    night = 0.03 * hiss(t, 80, 400)
    for hertz, period, level in ((4300, 0.5, 0.09), (3800, 0.8, 0.06), (4750, 4 / 7, 0.04)):
        chirp = (t + 1000 / hertz) % period
        pulses = np.sin(np.pi * chirp / 0.035) ** 2 * (chirp < 4 * 0.035)
        night += level * pulses * np.sin(2 * np.pi * hertz * t)
    return night


def whistle() -> Signal:
    t = clock(0.7)
    rising = np.sin(2 * np.pi * (1100 * t + 700 * t**2 + np.sin(2 * np.pi * 25 * t)))
    return np.asarray((0.06 * rising + 0.12 * hiss(t, 1500, 4000)) * np.sin(np.pi * t / 0.7) ** 2)


def bang() -> Signal:
    t = clock(1.4)
    boom = 0.75 * hiss(t, 40, 420) * np.exp(-t / 0.16) * np.minimum(t / 0.002, 1)
    return np.asarray(boom * (1 - t / 1.4) + 0.25 * crackle(t, 90) * np.sin(np.pi * t / 1.4) ** 2)


if __name__ == "__main__":
    for synthesise in (fire, crickets, whistle, bang):
        ogg = Path(__file__).parent / "assets" / f"{synthesise.__name__}.ogg"
        with tempfile.NamedTemporaryFile() as draft:
            Path(draft.name).write_bytes(AU_HEADER + synthesise().astype(">f4").tobytes())
            subprocess.run(["sndfile-convert", "-vorbis", draft.name, ogg], check=True)
