import json
import os
import re
import subprocess
import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playing import PATIENCE_SECONDS, wait_until

SWING = 56  # Ticks of holding Space.


def hold(key, first, ticks=1):
    return [{"tick": first + later, "key": key, "down": not later} for later in (0, ticks)]


def script(events, last_tick):
    return [*sorted(events, key=lambda event: event["tick"]), {"tick": last_tick, "end": True}]


def where(picture, color):
    """The x and y of each pixel of that colour."""
    return np.argwhere((np.asarray(picture) == color).all(2))[:, ::-1]


@pytest.fixture
def game(program):
    return program("skittles", "python")


def outside(game, code):
    """Runs lines that have the game as the Playtest `it`."""
    start = "import sys, karat\nit = karat.Playtest(command=[sys.executable, sys.argv[1]])\n"
    game.command = [*game.command[:-1], "-c", start + code, game.command[-1]]
    with game.start(renderer="null") as process:
        game.finish(process)


def test_five_frames_are_counted_and_added_up(game):
    throws = [event for ball in range(10) for event in hold("space", 420 * ball, SWING)]
    log = game.play(script(throws, 4200), frame_ticks=60).log
    verdicts = re.findall(r"info: (\d down|Missed|Strike!|Spare!)", log.split("the game ends")[0])
    points, frames = 0, 0
    while verdicts:
        first = verdicts.pop(0)
        second = "" if first == "Strike!" else verdicts.pop(0)
        felled = sum(int(each[0]) for each in (first, second) if each.endswith("down"))
        points += {"": 15, "Spare!": 12}.get(second, felled)
        frames += 1
    assert frames == 5
    assert points > 25
    assert f"the game ends with {points} points" in log


def test_spin_hooks_the_ball_but_hardly_on_the_moon(game):
    outside(
        game,
        """
def hook(spin_key, *keys):
    it.restore("start")
    for key in keys:
        it.tap(key)
    it.tap(spin_key, 40)
    it.tap("space", 55)
    assert it.run_until("Body3D.mass == 5 and Transform3D.z < -6.5")
    return it.number("Body3D.mass == 5", "Transform3D.x")

it.step(1)
it.snapshot("start")
assert hook("up") > 0.4 and hook("down") < -0.4
assert 0 < hook("up", "m") < 0.15
assert it.data("", "PhysicsSettings3D.sleeping") is False
it.run_until("Match.phase == 0")
it.tap("m")
it.step(2)
assert it.number("", "PhysicsSettings3D.gravity.y") < -9
""",
    )


def test_the_aiming_line_marks_the_pins_in_line_and_comes_off_a_rail(game):
    straight = game.play(script([], 4), picture=True).picture
    marks = where(straight, (0x40, 0xFF, 0x80))
    assert np.abs(marks[:, 0] - 480).max() < 6
    assert (np.diff(np.unique(marks[:, 1])) > 1).sum() == 2, "three, one above another"
    red, _, blue = straight.getpixel((350, 450))
    assert red > blue + 50, "wood"

    # At the right rail, and off it to the left of the pins, with the colliders shown.
    banked = game.play(script([*hold("right", 0, 118), *hold("c", 0)], 120), picture=True).picture
    assert where(banked, (0x40, 0xFF, 0x80))[:, 0].max() < 460
    for picture, has_wires in ((straight, False), (banked, True)):
        lane = np.asarray(picture)[240:300, 400:560].astype(int)
        assert (lane[..., 1] > lane[..., 0] + 40).any() == has_wires


def test_the_ball_is_heard_to_roll_away_on_its_own_side(game):
    game.play(script([*hold("d", 0, 42), *hold("space", 0, 45)], 100), save_sound="roll.wav")
    with wave.open(str(game.folder / "roll.wav")) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16).reshape(-1, 2)
        tick = sound.getframerate() // 60
    still, near, far = (samples[at * tick : (at + 10) * tick].std(0) for at in (30, 49, 88))
    assert still.max() < 1
    assert near[1] > 1.2 * near[0]
    assert near[1] > 1.5 * far[1] > 0


def test_a_key_writes_a_trace_and_the_figures_of_the_panel(game):
    keys = [*hold("space", 0, SWING), *hold("p", 100), *hold("q", 100), *hold("t", 104)]
    log = game.play(script([*keys, *hold("s", 110, 20), *hold("t", 124)], 140)).log
    assert re.search(r"\d\d of 65 meshes, [1-9]\d+ triangles; [1-9]\d* sparks; [1-9]\d+ MB", log)
    assert "Low quality, at 20% speed" in log
    trace = json.loads((game.folder / "skittles-trace.json").read_text())
    events = trace["traceEvents"] if isinstance(trace, dict) else trace
    assert sum(event["name"] == "chase_ball" for event in events) == pytest.approx(20, abs=1)


def test_the_coach_joins_the_game_and_its_recording_bowls_the_strike_again(game):
    *python, main = game.command

    def coach(*arguments):
        command = [*python, main.with_name("coach.py"), *arguments]
        options = {"cwd": game.folder, "capture_output": True, "text": True}
        return subprocess.run(command, timeout=PATIENCE_SECONDS, check=False, **options)

    assert "KARAT_ATTACH=1" in coach(str(os.getpid())).stderr, "this process is no game"
    with game.start(attach=1, headless=1, renderer="wgpu", user_folder="player") as process:
        listening = Path(f"/tmp/karat-{os.getuid()}/{process.pid}.game")
        wait_until(lambda: listening.exists() or process.poll() is not None)
        assert listening.exists(), game.finish(process)
        result = coach(str(process.pid), "--moon")
    assert result.returncode == 0, result.stderr
    assert re.search(r"The best of \d+ throws fells 9 of 9", result.stdout)
    assert "Strike! 9 pins moved." in result.stdout
    red, _, blue = Image.open(game.folder / "coach.png").convert("RGB").getpixel((480, 480))
    assert blue > red > 40, "the lane, in the dust of the Moon"
    replay = game.play(input="coach.jsonl", frame_ticks=60).log
    assert re.findall(r"game info: (.*)", replay) == ["Strike!"], "none of the trials"
