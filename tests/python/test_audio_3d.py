"""Sounds in the 3D world, judged by the mix."""

import math

import numpy as np
import pytest
from sound_rig import approx, biggest_step

import karat
from karat import Transform2D, Transform3D

# A steady sound of 0.5 at four metres, which is twice the default `min_distance`.
LEFT, MIDDLE, RIGHT = (approx(sides, abs=1e-3) for sides in ((0.25, 0), (0.25, 0.25), (0, 0.25)))


def turned_left(angle):
    return karat.Quat(0, math.sin(angle / 2), 0, math.cos(angle / 2))


def test_a_sound_is_panned_by_its_direction(booth):
    voice = booth.audio.play_at_3d(booth.steady(), (4, 0, 0))
    assert booth.settled() == RIGHT
    for place, sides in (((-4, 0, 0), LEFT), ((0, 0, -4), MIDDLE), ((0, 4, 0), MIDDLE)):
        booth.audio.place_3d(voice, place)
        assert booth.settled() == sides
    booth.audio.place_3d(voice, (2.4, 0, -3.2))
    assert booth.settled() == approx((0.25 * math.sqrt(1 - 0.6), 0.25), abs=1e-4)
    booth.audio.place_3d(voice, (0.1, 0, 0))
    assert booth.settled() == approx((0.5 * math.sqrt(1 - 0.1), 0.5), abs=1e-4)


@pytest.mark.parametrize(
    ("metres", "options", "gain"),
    [
        (0, {}, 1),
        (2, {}, 1),
        (20, {}, 0.1),
        (44, {}, 1 / 44),
        (50, {}, 0),
        (100, {"min_distance": 10}, 0.1),
        (6, {"max_distance": 10, "falloff": "linear"}, 0.5),
    ],
)
def test_distances_are_metres(booth, metres, options, gain):
    booth.audio.place_listener_3d((1, 2, 3))
    booth.audio.play_at_3d(booth.steady(), (1, 2, 3 - metres), **options)
    assert booth.settled() == approx((gain / 2, gain / 2), abs=1e-4)


def test_the_ears_turn_with_the_listener_and_its_parent(booth):
    body = booth.game.spawn(Transform3D(x=10, scale_x=3, scale_y=3, scale_z=3))
    head = booth.game.spawn(Transform3D(y=1))
    head.parent = body
    booth.game.step()
    booth.audio.set_listener(head)
    voice = booth.audio.play_at_3d(booth.steady(), (10, 3, -4))
    assert booth.settled() == MIDDLE
    body.get(Transform3D).rotation = turned_left(math.pi / 2)
    assert booth.settled() == RIGHT
    head.get(Transform3D).rotation = turned_left(math.pi)
    assert booth.settled() == LEFT
    body.despawn()
    booth.audio.place_3d(voice, (4, 0, 0))
    assert booth.settled() == RIGHT
    booth.audio.place_listener_3d((0, 0, 0), turned_left(math.pi))
    assert booth.settled() == LEFT


def test_without_a_listener_the_screens_first_camera_hears(booth):
    booth.audio.play_at_3d(booth.steady(), (9, 0, 0))
    booth.game.spawn(Transform3D(x=5), karat.Camera3D(order=1))
    first = booth.game.spawn(Transform3D(x=5, rotation=turned_left(math.pi)), karat.Camera3D())
    assert booth.settled() == LEFT
    first.get(karat.Camera3D).active = False
    assert booth.settled() == RIGHT


def test_a_sound_follows_its_entity_smoothly_and_a_loop_ends_with_it(booth):
    bee = booth.game.spawn(Transform3D(x=-4))
    voice = booth.audio.play_on(booth.steady(), bee, looping=True)
    assert booth.settled() == LEFT
    booth.audio.set_capturing(True)
    for angle in np.linspace(math.pi, 0, 60):
        bee.add(Transform3D(x=4 * math.cos(angle), z=-4 * math.sin(angle)))
        booth.game.step()
    assert biggest_step(np.reshape(booth.audio.take_capture(), (-1, 2))) < 1e-3
    assert booth.settled() == RIGHT
    booth.audio.play_on(booth.steady(), bee)
    bee.despawn()
    assert booth.settled() == RIGHT
    assert booth.audio.state(voice) == karat.VoiceState.ENDED


def test_a_listener_in_one_world_leaves_the_other_alone(booth):
    booth.audio.place_listener_3d((900, 0, 0), turned_left(math.pi))
    voice = booth.audio.play_at(booth.steady(), (400, 700))
    assert booth.settled() == MIDDLE
    booth.audio.set_listener(booth.game.spawn(Transform2D(900, 0)))
    booth.audio.place_3d(voice, (4, 0, 0))
    assert booth.settled() == RIGHT


def test_a_rotation_of_zeros_is_refused(booth):
    with pytest.raises(karat.Error, match="all zeros"):
        booth.audio.place_listener_3d((0, 0, 0), karat.Quat(0, 0, 0, 0))
