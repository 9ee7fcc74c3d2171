"""Synthesises the sounds in assets/. Run it in the project's environment."""

import struct
import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

type Samples = NDArray[np.float64]

ASSETS = Path(__file__).parent / "assets"
RATE = 22050
EIGHTH = 0.25  # Seconds.

# A bar is a chord and eight eighths. Notes are semitones from middle C, and a dot is a rest.
CHORDS = {"C": (0, 4, 7), "Am": (-3, 0, 4), "F": (-7, -3, 0), "G": (-5, -1, 2)}
BARS = (
    ("C", "16 . 19 . 21 19 16 ."),
    ("Am", "12 . 16 . 14 12 9 ."),
    ("F", "9 12 17 . 16 . 12 ."),
    ("G", "14 . . 11 14 . 19 ."),
    ("C", "16 . 19 . 24 . 21 19"),
    ("Am", "21 . 16 . 19 16 12 ."),
    ("F", "17 . 21 . 19 17 16 12"),
    ("G", "14 . 19 . 11 . 14 ."),
)


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def envelope(seconds: float, attack: float, decay: float) -> Samples:
    """Rises from nothing and ends at nothing, so that it does not click."""
    t = times(seconds)
    ends = np.minimum(t / attack, 1) * np.minimum((seconds - t) / 0.03, 1)
    return np.asarray(ends * np.exp(-t / decay))


def note(semitones: int, seconds: float, partials: dict[int, float], decay: float) -> Samples:
    """Higher partials die sooner, as those of a struck bar do."""
    phase = 2 * np.pi * 261.63 * 2 ** (semitones / 12) * times(seconds)
    waves = [
        level * np.sin(multiple * phase) * envelope(seconds, 0.004, decay / multiple)
        for multiple, level in partials.items()
    ]
    return np.asarray(np.sum(waves, axis=0))


def sweep(seconds: float, start: float, end: float) -> Samples:
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, len(times(seconds)))) / RATE)


def noise(seconds: float, smoothing: int) -> Samples:
    white = np.random.default_rng(1).normal(size=len(times(seconds)))
    window = np.hanning(smoothing)
    return np.asarray(np.convolve(white, window / np.linalg.norm(window), "same"))


def add(track: Samples, seconds: float, sound: Samples) -> None:
    """What passes the end comes in at the start, so that a loop has no seam."""
    track[(round(seconds * RATE) + np.arange(len(sound))) % len(track)] += sound


def flap() -> Samples:
    return (0.3 * sweep(0.14, 280, 760) + 0.1 * noise(0.14, 12)) * envelope(0.14, 0.02, 0.06)


def score() -> Samples:
    chime = np.zeros_like(times(0.5))
    add(chime, 0, 0.22 * note(19, 0.2, {1: 1, 2: 0.3}, 0.1))
    add(chime, 0.08, 0.26 * note(24, 0.42, {1: 1, 2: 0.3, 3: 0.15}, 0.16))
    return chime


def hit() -> Samples:
    thud = (0.45 * sweep(0.6, 170, 35) + 0.14 * noise(0.6, 8)) * envelope(0.6, 0.002, 0.07)
    add(thud, 0.12, 0.14 * sweep(0.48, 700, 180) * envelope(0.48, 0.03, 0.3))
    return thud


def tune() -> Samples:
    track = np.zeros_like(times(len(BARS) * 8 * EIGHTH))
    for bar, (chord, melody) in enumerate(BARS):
        root, _, fifth = CHORDS[chord]
        for eighth, name in enumerate(melody.split()):
            start = (bar * 8 + eighth) * EIGHTH
            if name != ".":
                add(track, start, 0.26 * note(int(name), 1, {1: 1, 4: 0.2}, 0.25))
            if eighth % 4 == 0:
                bass = (root if eighth == 0 else fifth) - 12
                add(track, start, 0.24 * note(bass, 0.9, {1: 1, 2: 0.5, 3: 0.2}, 0.45))
            elif eighth % 4 == 2:
                for tone in CHORDS[chord]:
                    add(track, start, 0.07 * note(tone, 0.45, {1: 1, 2: 0.4, 3: 0.3}, 0.18))
    return track + 0.2 * np.roll(track, round(1.5 * EIGHTH * RATE))


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


def write_ogg(path: Path, samples: Samples) -> None:
    """By way of an AU file of floats, since the converter would make integers louder."""
    with tempfile.NamedTemporaryFile(buffering=0) as plain:
        plain.write(struct.pack(">4s5i", b".snd", 24, -1, 6, RATE, 1))
        plain.write(samples.astype(">f4").tobytes())
        subprocess.run(["sndfile-convert", "-vorbis", plain.name, path], check=True)


if __name__ == "__main__":
    for make in (flap, score, hit):
        write_wav(ASSETS / f"{make.__name__}.wav", make())
    write_ogg(ASSETS / "tune.ogg", tune())
