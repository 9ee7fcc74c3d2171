"""The rumble of the ball, and the clack and sparks of a hit."""

import karat
import numpy as np

from alley import ball, lane
from engine import Pin, game, physics, place_of, world

SAMPLE_RATE = 22050
audio = game.audio

_time = np.arange(SAMPLE_RATE // 6) / SAMPLE_RATE
_ring = (np.sin(2 * np.pi * 900 * _time) + np.sin(2 * np.pi * 1430 * _time)) * np.exp(-45 * _time)
_hiss = np.random.default_rng(1).uniform(-1, 1, SAMPLE_RATE)
_growl = np.convolve(_hiss, np.hanning(120) / 20, "same")
clack = audio.create("clack", 0.4 * _ring, sample_rate=SAMPLE_RATE)
rumble = audio.play(audio.create("roll", _growl, sample_rate=SAMPLE_RATE), looping=True, volume=0)
sparks = game.particles.create(
    "sparks",
    bursts=[karat.ParticleBurst(0, 14)],
    life=(0.25, 0.6),
    speed=(1, 3),
    size=(0.02, 0.05),
    drag=3,
    brightness=3,
    color_over_life=[
        karat.ParticleColor(0, karat.Color(255, 208, 96)),
        karat.ParticleColor(1, karat.Color(255, 96, 32, 0)),
    ],
)
# The camera chases the ball, but the ears stay with the bowler, so it is heard to roll away.
audio.place_listener_3d((0, 1, 1))


def follow_play(dt: float) -> None:
    speed = karat.math.length3(ball.read(karat.Body3D).velocity)
    audio.place_3d(rumble, place_of(ball))
    audio.set_volume(rumble, speed / 6 if physics.touching(ball, lane) else 0, fade=0.05)
    for contact in world.events(karat.Contact3D):
        if contact.phase != "enter" or contact.speed < 1:
            continue
        force = min(contact.speed / 6, 1)
        audio.play_at_3d(clack, contact.point, volume=force, pitch=1.3 - force / 2, min_distance=5)
        sides = (contact.a, contact.b)
        if all(side.alive and (side == ball or physics.body_of(side).has(Pin)) for side in sides):
            game.particles.play_3d(sparks, contact.point, scale=0.5 + force)
