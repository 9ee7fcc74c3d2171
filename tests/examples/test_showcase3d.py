import re

import numpy as np
import pytest
from flappy_model import taps
from likeness import assert_alike
from test_other_examples import hold
from test_sounds import TICK, listen

MEADOW_HEIGHT, FLOOR_HEIGHT = 0.6, 1.48


@pytest.fixture
def game(program):
    return program("showcase3d")


def places(run, name):
    """Where each thing of this name ended up."""
    return np.array([line.split() for line in re.findall(rf"{name} at (.*)", run.log)], float)


def test_left_alone_the_fox_pushes_crates_climbs_the_steps_and_lights_the_shrine(game):
    start = game.play(frames=1, frame_ticks=60)
    end = game.play(frames=1, frame_ticks=1450)
    assert places(start, "fox")[0] == pytest.approx((1, MEADOW_HEIGHT, 8.6), abs=0.02)
    assert places(end, "fox")[0, 1] == pytest.approx(FLOOR_HEIGHT, abs=0.02)
    pushes = np.linalg.norm(places(end, "crate") - places(start, "crate"), axis=1)
    assert (pushes > 0.3).sum() >= 3
    assert end.log.count("gathered a crystal") == 4
    assert "the shrine is lit" in end.log
    assert " warning: " not in end.log


def test_the_crystals_come_back_for_another_round(game):
    assert game.play(frames=1, frame_ticks=5500).log.count("the shrine is lit") >= 2


def test_a_click_sends_the_fox_to_that_spot_and_the_run_replays(game):
    on_the_steps = [*taps([5], mouse="left", x=670, y=400), {"tick": 400, "end": True}]
    run = game.play(on_the_steps, record="run.jsonl", workers=0, diagnostics=1)
    assert places(run, "fox")[0] == pytest.approx((0, FLOOR_HEIGHT, 1), abs=0.6)
    assert "outside a tick" not in run.log
    again = game.play(input="run.jsonl", workers=3, frame_ticks="3,0,1", check_rewind=10)
    assert again.hash == run.hash


def test_the_camera_flies_and_looks_and_escape_leaves(game):
    def flown(*events):
        run = game.play([*events, *taps([70], key="escape")], frames=500)
        assert run.report["ticks"] < 75
        return places(run, "camera")[0]

    home = flown()
    assert flown(*hold("space", 5, 65)) - home == pytest.approx((0, 5, 0), abs=0.01)
    assert (flown(*hold("w", 5, 65)) - home)[2] < -4.5
    turn_right = [
        {"tick": 1, "mouse": "right", "down": True},
        {"tick": 2, "mouse": "move", "dx": 580, "dy": 0},
    ]
    assert (flown(*turn_right, *hold("w", 5, 65)) - home)[0] > 4.5


def test_footsteps_are_heard_in_time_and_on_the_side_of_the_fox(game):
    # Unless it is sent, the fox stays for this long, and all else sounds the same.
    still = listen(game, None, frames=100)
    for x, side in ((60, 0), (1220, 1)):
        steps = listen(game, taps([1], mouse="left", x=x, y=560), frames=100) - still
        loud = np.abs(steps).reshape(100, -1).max(axis=1) > 0.002
        starts = np.flatnonzero(loud[1:] & ~loud[:-1])
        assert np.diff(starts) == pytest.approx([18] * 4, abs=1)
        last = steps[starts[-1] * TICK :].std(axis=0)
        assert last[side] > 1.05 * last[1 - side]


def test_the_island_is_heard_from_the_side_that_it_is_on(game):
    for key, side in (("d", 0), ("a", 1)):
        heard = listen(game, [*hold("left_shift", 0, 90), *hold(key, 0, 90)], frames=150)
        levels = heard[100 * TICK :].std(axis=0)
        assert levels[side] > 1.5 * levels[1 - side] > 0


def test_each_renderer_draws_the_same_sunset(game):
    """Within the tolerance of likeness.py, which is the one for 2D too."""
    controls = {"picture": True, "frames": 1, "frame_ticks": 50}
    expected = game.play(**controls)
    red, _, blue = expected.picture.getpixel((60, 200))
    assert red > 220 > 170 > blue
    for renderer in ("vulkan", "gl"):
        run = game.play(**controls, renderer=renderer, diagnostics=1)
        assert run.report["renderer"].startswith(renderer)
        assert run.hash == expected.hash
        assert_alike(run.picture, expected.picture)
