"""Making sounds, and measuring the mix."""

import struct
import subprocess

import numpy as np
import pytest

import karat

RATE = 48000
approx = pytest.approx


def sine(hertz, seconds, rate=RATE, level=0.5):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples, dtype=float))))


def biggest_step(samples):
    return float(np.abs(np.diff(samples, axis=0)).max())


def fit(samples, hertz, rate=RATE):
    """The level of one steady tone, and that of everything else."""
    phase = 2 * np.pi * hertz * np.arange(len(samples)) / rate
    basis = np.stack([np.sin(phase), np.cos(phase)], axis=1)
    weights = np.linalg.lstsq(basis, samples, rcond=None)[0]
    return float(np.hypot(*weights)), float(np.abs(samples - basis @ weights).max())


def chunk(name, body, order="<"):
    return name + struct.pack(order + "I", len(body)) + body + bytes(len(body) % 2)


def wav(samples, rate=RATE, before=b"", after=b""):
    """A file of floats. `samples` has a column for each channel, if it has several."""
    samples = np.asarray(samples, "<f4").reshape(len(samples), -1)
    width = 4 * samples.shape[1]
    layout = chunk(b"fmt ", struct.pack("<HHIIHH", 3, width // 4, rate, rate * width, width, 32))
    return chunk(b"RIFF", b"WAVE" + layout + before + chunk(b"data", samples.tobytes()) + after)


def encode(path, samples, *options, rate=RATE):
    """Has another program write the kind of file that `path` names."""
    source = path.with_name("source.tmp")
    source.write_bytes(wav(samples, rate))
    if path.suffix == ".mp3":
        command = ["lame", "--quiet", "--scale", "1"]
    else:
        command = ["sndfile-convert", *(["-pcm16"] if path.suffix == ".flac" else [])]
    subprocess.run([*command, *options, source, path], check=True, capture_output=True)
    source.unlink()


class Booth:
    """A headless game of 800 by 600, to listen to."""

    def __init__(self, folder, **config):
        self.folder = folder
        quiet = {"window": "headless", "renderer": "null", "run_controls": False}
        self.game = karat.Game(width=800, height=600, asset_folder=str(folder), **quiet | config)
        self.audio = self.game.audio
        self.log = []
        self.game.engine_log.set_listener(lambda level, message: self.log.append(message))
        self.count = 0

    def make(self, samples, rate=RATE):
        self.count += 1
        samples = np.asarray(samples, np.float32)
        name = f"sound {self.count}"
        return self.audio.create(name, samples.ravel(), sample_rate=rate, channels=samples.ndim)

    def steady(self, level=0.5):
        """A sound whose samples are all alike, so that the mix shows its gain."""
        return self.make(np.full(20 * 8000, level), 8000)

    def load(self, name, contents=None, streamed=False):
        if contents is not None:
            (self.folder / name).write_bytes(contents)
        self.audio.set_stream_threshold(0 if streamed else 1000)
        return self.game.assets.load(name)

    def mix(self, seconds):
        """A row for each frame."""
        return np.asarray(self.audio.mix(seconds)).reshape(-1, self.game.config.audio_channels)

    def left(self, seconds):
        return self.mix(seconds)[:, 0]

    def settled(self):
        """Both sides, once changes have taken effect."""
        return tuple(self.mix(0.05)[-1])
