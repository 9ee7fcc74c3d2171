"""Synthesises the effects and the music."""

import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .paint import ASSETS, Field

type Instrument = Callable[[float, float], Field]  # From hertz and seconds.

RATE = 22050
STEPS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
chance = np.random.default_rng(3)


@dataclass(frozen=True)
class Song:
    """A bar has a chord and eight notes. A dash holds the note before it, and a dot is a rest."""

    beats_a_minute: int
    lead: Instrument
    has_drums: bool
    bars: str


def hertz(note: str) -> float:
    semitones = STEPS[note[0]] + ("#" in note) - ("b" in note) + 12 * int(note[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def fading(seconds: float, attack: float, decay: float) -> tuple[Field, Field]:
    """The times of a sound's samples, and a loudness that starts and ends in silence."""
    t = np.linspace(0, seconds, int(seconds * RATE), endpoint=False)
    return t, np.clip(np.minimum(t / attack, (seconds - t) / 0.04), 0, 1) * np.exp(-t / decay)


def flute(pitch: float, seconds: float) -> Field:
    t, loudness = fading(seconds + 0.03, 0.02, 1.4)
    phase = 2 * np.pi * pitch * t + np.minimum(t * 2, 0.9) * np.sin(34 * t)
    return np.asarray((np.sin(phase) + np.sin(2 * phase) / 5 + np.sin(3 * phase) / 6) * loudness)


def bell(pitch: float, seconds: float) -> Field:
    t, loudness = fading(seconds + 0.5, 0.003, 0.15 + seconds / 2)
    phase = 2 * np.pi * pitch * t
    return np.asarray(np.sin(phase + 1.1 * np.exp(-t * 14) * np.sin(3 * phase)) * loudness)


def pluck(pitch: float, seconds: float) -> Field:
    t, loudness = fading(seconds, 0.004, seconds / 2)
    phase = 2 * np.pi * pitch * t
    return np.asarray(np.sin(phase + 1.6 * np.exp(-t * 7) * np.sin(phase)) * loudness)


def slide(seconds: float, *pitches: float) -> Field:
    t, loudness = fading(seconds, 0.004, seconds / 2)
    pitch = np.interp(t, np.linspace(0, seconds, len(pitches)), pitches)
    return np.asarray(np.tanh(1.5 * np.sin(2 * np.pi * pitch.cumsum() / RATE)) * loudness)


def rush(seconds: float, dullness: int) -> Field:
    t, loudness = fading(seconds, 0.003, seconds / 3)
    hiss = np.convolve(chance.uniform(-1, 1, len(t)), np.ones(dullness), "same")
    return np.asarray(hiss * loudness / dullness**0.5)


def mixed(parts: list[tuple[float, float, Field]]) -> Field:
    """Each part has a start in seconds, a volume and its samples."""
    track = np.zeros(max(int(start * RATE) + len(part) for start, _, part in parts))
    for start, volume, part in parts:
        track[int(start * RATE) :][: len(part)] += volume * part
    return track


def chime(notes: str, gap: float, ring: float) -> Field:
    return mixed(
        [(at * gap, 0.2, bell(hertz(note), ring)) for at, note in enumerate(notes.split())]
    )


def play(song: Song) -> Field:
    eighth, parts = 30 / song.beats_a_minute, []
    bars = [bar.split() for bar in song.bars.replace("\n", "|").split("|") if bar.strip()]
    for bar, (chord, *notes) in enumerate(bars):
        root = hertz(chord.removesuffix("m") + "3")
        tones = [root * 2 ** (step / 12) for step in (0, 7, 12, 16 - chord.endswith("m"), 19)]
        for beat, note in enumerate(notes):
            start = (8 * bar + beat) * eighth
            if note not in "-.":
                held = next(n for n, later in enumerate([*notes[beat + 1 :], "."]) if later != "-")
                parts.append((start, 0.17, song.lead(hertz(note), (held + 1) * eighth)))
            parts.append((start, 0.07, pluck(tones[(0, 1, 2, 3, 4, 3, 2, 1)[beat]], 2.5 * eighth)))
            if beat in (0, 3, 6):
                parts.append((start, 0.17, pluck(tones[beat == 6] / 2, 2.6 * eighth)))
            if song.has_drums:
                kit = {0: slide(0.12, 130, 55, 45), 2: rush(0.1, 3) * 0.5}
                parts.append((start, 0.15, kit.get(beat % 4, rush(0.05, 1) * 0.2)))
    # What rings on past the end comes in at the start, so that the loop has no seam.
    whole, length = mixed(parts), int(8 * len(bars) * eighth * RATE)
    loop = np.pad(whole, (0, 2 * length - len(whole))).reshape(2, length).sum(axis=0)
    echo = int(3 * eighth * RATE / 2)
    return np.asarray(loop + 0.24 * np.roll(loop, echo) + 0.09 * np.roll(loop, 2 * echo))


VALE_BARS = """
    G  B4 - D5 G5 - - F#5 G5     | D  A5 - - F#5 D5 - - .
    Em G5 - F#5 E5 - B4 - D5     | C  E5 - - - . . C5 D5
    Am E5 - C5 A4 - C5 E5 G5     | G  D5 - - B4 G4 - B4 D5
    C  E5 - G5 - C6 - B5 G5      | D  A5 - - - - . . .
    C  G5 - E5 G5 - A5 B5 -      | D  A5 - F#5 D5 - E5 F#5 -
    Bm F#5 - D5 F#5 - A5 B5 -    | Em G5 - - E5 - - B4 .
    Am C5 E5 A5 - G5 - E5 C5     | D  D5 F#5 A5 - C6 - B5 A5
    G  G5 - - - - - . .          | D . . A4 - D5 - C5 -"""
SUMMIT_BARS = """
    Em B5 - - G5 E5 - F#5 G5     | C  E5 - - - G5 - C6 -
    G  B5 - - D6 B5 - G5 -       | D  A5 - - - - - F#5 -
    Em G5 - - B5 E6 - D6 B5      | C  C6 - - G5 E5 - G5 -
    Am A5 - C6 - B5 - A5 -       | B  F#5 - - - D#5 - - -
    C  E5 G5 C6 - B5 - G5 -      | D  F#5 A5 D6 - C6 - A5 -
    Em B5 - - - G5 - F#5 -       | Bm F#5 - - - D5 - - -"""


def write(name: str, samples: Field) -> None:
    path = ASSETS / f"{name}.ogg"
    path.parent.mkdir(exist_ok=True)
    # An AU file of mono floats is a header of six words, and then the samples.
    words = np.array([int.from_bytes(b".snd"), 24, -1, 6, RATE, 1], ">i4")
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "plain.au")
        plain.write_bytes(words.tobytes() + samples.astype(">f4").tobytes())
        subprocess.run(["sndfile-convert", "-vorbis", plain, path], check=True)


def write_sounds() -> None:
    write("vale/music", play(Song(126, flute, has_drums=True, bars=VALE_BARS)))
    write("summit/music", play(Song(96, bell, has_drums=False, bars=SUMMIT_BARS)))
    bubbles = [
        (0.1 + at / 14, 0.1, slide(0.07, pitch, 2 * pitch))
        for at, pitch in enumerate((400, 560, 340))
    ]
    effects = {
        "jump": 0.2 * slide(0.15, 290, 560, 680),
        "land": mixed([(0, 0.2, slide(0.09, 130, 60)), (0, 0.14, rush(0.08, 14))]),
        "gem": chime("D6 G6", 0.055, 0.03),
        "stomp": mixed([(0, 0.3, slide(0.17, 460, 130, 330)), (0, 0.2, rush(0.07, 5))]),
        "bounce": 0.27 * slide(0.42, 140, 420, 300, 560, 460, 700, 620),
        "hurt": mixed(
            [(0, 0.25, slide(0.5, 720, 480, 540, 300, 340, 120)), (0, 0.3, rush(0.16, 4))]
        ),
        "splash": mixed([(0, 0.3, rush(0.55, 5)), *bubbles]),
        "lantern": mixed([(0, 0.12, rush(0.4, 18)), (0.04, 1, chime("G5 B5 D6", 0.08, 0.35))]),
        "goal": chime("G4 B4 D5 G5 D5 G5 B5 D6 G6", 0.11, 0.7) * 0.85,
        "click": 0.2 * pluck(hertz("G5"), 0.12),
        "tick": 0.1 * pluck(hertz("D5"), 0.06),
    }
    for name, samples in effects.items():
        write(f"sounds/{name}", samples)
