"""Effects and music, from a small synthesiser that reads note names."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .pixels import ASSETS

type Wave = NDArray[np.float64]

RATE = 22050
SCALE = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"]


class Instrument(NamedTuple):
    harmonics: tuple[float, ...]
    attack: float  # Seconds.
    fading: float  # Each second, it falls to e to the power of minus this.
    vibrato: float = 0


FLUTE = Instrument((1, 0.25, 0.12, 0.03), 0.04, 0.8, 0.006)
HARP = Instrument((1, 0.45, 0.2, 0.1, 0.05), 0.004, 5)
BELL = Instrument((1, 0, 0, 0.3, 0, 0, 0.08), 0.003, 3)
BASS = Instrument((1, 0.4, 0.18), 0.01, 1.5)
REED = Instrument((1, 0.1, 0.4, 0.05, 0.22, 0, 0.12), 0.008, 2, 0.004)


def hertz(name: str) -> float:
    return float(440 * 2 ** (int(name[-1]) - 4 + (SCALE.index(name[:-1]) - 9) / 12))


def tone(instrument: Instrument, start: float, end: float, seconds: float) -> Wave:
    """Glides from one frequency to another."""
    t = np.arange(int(seconds * RATE)) / RATE
    pitch = np.geomspace(start, end, len(t)) * (1 + instrument.vibrato * np.sin(33 * t))
    turns = np.outer(np.arange(1, len(instrument.harmonics) + 1), pitch.cumsum() / RATE)
    gate = np.interp(t, [0, instrument.attack, seconds - 0.02, seconds], [0, 1, 1, 0])
    loudness = gate * np.exp(-instrument.fading * t)
    return np.asarray(np.dot(instrument.harmonics, np.sin(2 * np.pi * turns)) * loudness)


def rustle(grain_start: float, grain_end: float, seconds: float) -> Wave:
    """Noise that takes a new value so many times a second, and dies away."""
    count = int(seconds * RATE)
    values = np.random.default_rng(count).uniform(-1, 1, count)
    places = np.geomspace(grain_start, grain_end, count).cumsum() / RATE
    swell = np.interp(np.arange(count), [0, count / 12, count], [0, 1, 0]) ** 2
    return np.asarray(np.interp(places, np.arange(count), values) * swell)


def phrase(instrument: Instrument, notes: str, step: float, ring: float = 0.05) -> Wave:
    """A dash holds a note for another step, and a full stop rests. Bar lines are for the eye."""
    steps = notes.replace("|", " ").split()
    wave = np.zeros(int((len(steps) * step + ring) * RATE) + 1)
    for index, name in enumerate(steps):
        if name not in ".-":
            held = next(n for n, later in enumerate([*steps[index + 1 :], "."], 1) if later != "-")
            sound = tone(instrument, hertz(name), hertz(name), held * step + ring)
            wave[int(index * step * RATE) :][: len(sound)] += sound
    return wave


def together(*waves: Wave) -> Wave:
    length = max(map(len, waves))
    return np.asarray(sum(np.pad(wave, (0, length - len(wave))) for wave in waves))


def song(lead: Instrument, step: float, melody: str, chords: str, figure: str) -> Wave:
    """Each bar has a chord of three notes, which the harp picks in the order of `figure`."""
    bars = [chord.split() for chord in chords.split("|")]
    picked = " ".join(bar[int(place)] for bar in bars for place in figure)
    half = " -" * (len(figure) // 2 - 1)
    roots = [f"{bar[0][:-1]}2{half}" for bar in bars for _ in range(2)]
    mix = together(
        phrase(lead, melody, step, 0.5 if lead is BELL else 0.05),
        0.4 * phrase(HARP, picked, step, 0.4),
        0.7 * phrase(BASS, " ".join(roots), step),
    )
    # What rings on past the last bar is heard under the first, so the loop has no seam.
    loop, tail = np.split(mix, [int(len(bars) * len(figure) * step * RATE)])
    loop = together(loop, tail)
    return loop + 0.25 * np.roll(loop, int(3 * step * RATE))


def music() -> dict[str, Wave]:
    town = """A4 - D5 E5 - F5 | E5 - C5 G4 - - | F4 - Bb4 D5 - F5 | E5 - - C#5 - - |
        A4 - D5 E5 - F5 | G5 - E5 C5 - E5 | D5 - Bb4 G4 - Bb4 | A4 - - - - . |
        C5 - F5 A5 - G5 | G5 - E5 C5 - - | D5 - F5 Bb5 - A5 | A5 - F5 C5 - - |
        Bb4 - D5 G5 - F5 | F5 - D5 A4 - D5 | E5 - - C#5 - E5 | D5 - - - - ."""
    dm, c, bb, a = "D3 A3 F4", "C3 G3 E4", "Bb2 F3 D4", "A2 E3 C#4"
    gm, f, eb = "G3 Bb3 D4", "F3 A3 C4", "Eb3 Bb3 G4"
    d, g, bm = "D3 A3 F#4", "G3 B3 D4", "B2 F#3 D4"
    crypt = """D5 - - . . . A4 . | Bb4 - - - . . . . | F5 - - . E5 . D5 . | C#5 - - - . . . . |
        D5 - - . F5 . A5 . | G5 - - - Eb5 - . . | D5 - . Bb4 . . G4 . | A4 - - - . . . ."""
    battle = """D5 . D5 F5 . D5 A5 - | G#5 - G5 - F5 D5 F5 G5 | Eb5 . Eb5 G5 . Eb5 Bb5 - |
        A5 - G5 - E5 C#5 E5 G5 | F5 - D5 F5 A5 - F5 A5 | Bb5 - A5 G5 F5 - D5 F5 |
        G5 - Eb5 G5 Bb5 - G5 Eb5 | E5 - C#5 - A4 C#5 E5 A5"""
    dawn = """A4 - D5 E5 - F#5 | E5 - C#5 A4 - - | G4 - B4 D5 - G5 | F#5 - - E5 - - |
        F#5 - A5 B5 - A5 | G5 - D5 B4 - D5 | E5 - - C#5 - E5 | D5 - - - - ."""
    town_chords = [dm, c, bb, a, dm, c, gm, a, f, c, bb, f, gm, dm, a, dm]
    return {
        "town": song(FLUTE, 0.27, town, "|".join(town_chords), "012121"),
        "crypt": song(BELL, 0.34, crypt, "|".join([dm, gm, bb, a, dm, eb, gm, a]), "01020102"),
        "battle": song(REED, 0.16, battle, "|".join([dm, dm, eb, a, dm, bb, eb, a]), "00102012"),
        "dawn": song(FLUTE, 0.22, dawn, "|".join([d, a, g, a, bm, g, a, d]), "012121"),
    }


def effects() -> dict[str, Wave]:
    return {
        "swing": rustle(2500, 12000, 0.16),
        "cut": together(rustle(14000, 3000, 0.25), 0.4 * tone(HARP, 200, 90, 0.1)),
        "hit": together(rustle(6000, 900, 0.14), tone(REED, 330, 110, 0.1)),
        "slay": together(rustle(5000, 300, 0.4), 0.5 * tone(HARP, 520, 70, 0.35)),
        "hurt": together(rustle(2000, 500, 0.2), tone(REED, 420, 130, 0.28)),
        "spit": tone(FLUTE, 160, 620, 0.22),
        "rumble": together(rustle(700, 160, 0.9), 0.4 * tone(BASS, 70, 45, 0.7)),
        "coin": phrase(BELL, "B5 E6 -", 0.06, 0.15),
        "heal": phrase(HARP, "D5 F#5 A5 D6", 0.06, 0.3),
        "fanfare": together(
            phrase(REED, "A4 D5 F#5 A5 - F#5 A5 - - -", 0.09),
            phrase(HARP, "D4 . . F#4 . . D4 - - -", 0.09, 0.3),
        ),
        "defeat": phrase(FLUTE, "A4 F4 D4 C#4 - D4 - - -", 0.2),
        "mew": np.concatenate([tone(REED, 700, 1050, 0.1), tone(REED, 1050, 620, 0.25)]),
        "blip": tone(REED, 440, 440, 0.04),
        "click": phrase(HARP, "A5 D6", 0.04),
    }


def make_sounds() -> None:
    for name, wave in (music() | effects()).items():
        with tempfile.TemporaryDirectory() as folder:
            # The converter reads Sun's format, whose header says: mono 32-bit floats.
            source = Path(folder, "sound.au")
            header = np.array([0x2E736E64, 24, 4 * len(wave), 6, RATE, 1], ">u4")
            source.write_bytes(
                header.tobytes() + (0.45 * wave / abs(wave).max()).astype(">f4").tobytes()
            )
            target = ASSETS / "sounds" / f"{name}.ogg"
            subprocess.run(["sndfile-convert", "-vorbis", source, target], check=True)
