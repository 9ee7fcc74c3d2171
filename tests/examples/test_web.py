"""A C++ game is the same game as WebAssembly under Node. `./dev test web` builds it."""

import re
from dataclasses import replace

import pytest
from flappy_model import TICKS_TO_PANEL, Course, taps

from dev import web
from dev.examples import EXAMPLES

pytestmark = pytest.mark.web

STATE = ("hash", "ticks", "entities", "seed")


@pytest.fixture
def both(program):
    """The native game and the web one, in the same folder."""
    return lambda name: (program(name), replace(program(name), command=web.command(name)))


def state(run):
    return {field: run.report[field] for field in STATE}


def two_rounds(seed):
    """Scores 10, dies, restarts, and ends in flight."""
    course = Course(seed)
    flaps = course.autopilot(10)
    restart = course.crash_tick(flaps) + TICKS_TO_PANEL + 30
    events = taps([*flaps, restart, restart + 20, restart + 45])
    return [{"seed": seed}, *events, {"tick": restart + 50, "end": True}]


# The large seeds would show a value that passed through a 32-bit size_t, or a JavaScript number.
@pytest.mark.parametrize("seed", [*range(100, 106), 2**32 + 100, 2**64 - 1])
def test_flappy_gives_the_native_hash_at_any_frame_rate(both, seed):
    native, wasm = both("flappy")
    expected = native.play(two_rounds(seed))
    for frame_ticks in ("1", "0,1,2,3", "3,0,0,1,3,2,0"):
        run = wasm.play(two_rounds(seed), frame_ticks=frame_ticks)
        assert "info: game over: score 10" in run.log
        assert state(run) == state(expected), frame_ticks


def test_a_native_recording_is_recorded_again_byte_for_byte(both):
    native, wasm = both("flappy")
    demo = EXAMPLES / "flappy" / "demo.jsonl"
    expected = native.play(input=demo, record="native.jsonl")
    assert state(wasm.play(input=demo, record="記録 é.jsonl")) == state(expected)
    recording = (wasm.folder / "記録 é.jsonl").read_bytes()
    assert recording == (native.folder / "native.jsonl").read_bytes()
    assert b'"flap"' in recording


def test_asteroids_gives_the_native_hash_after_a_rewind_and_without_workers(both):
    native, wasm = both("asteroids")
    events = [
        {"seed": 3},
        {"tick": 0, "gamepad": 0, "connected": True, "name": "Test pad"},
        {"tick": 1, "gamepad": 0, "button": "south", "down": True},
        {"tick": 1, "gamepad": 0, "axis": "left_x", "value": 0.3},
        {"tick": 200, "key": "up", "down": True},
        {"tick": 400, "key": "r", "down": True},
        {"tick": 430, "key": "r", "down": False},
    ]
    run = wasm.play(events, frames=900, workers=3)
    assert int(re.search(r"score (\d+)", run.log)[1]) > 0
    assert run.report["ticks"] < 900
    assert state(run) == state(native.play(events, frames=900, workers=3))


def test_meadow_gives_the_native_hash_with_strings_lists_and_maps(both):
    native, wasm = both("meadow")
    events = [{"seed": 3}, {"tick": 1, "text": "Zoë"}, *taps([10], key="enter")]
    tick = 20
    for leg, key in enumerate(["right", "down", "left", "up"] * 4, start=1):
        events.append({"tick": tick, "key": key, "down": True})
        tick += 12 * leg
        events.append({"tick": tick, "key": key, "down": False})
    run = wasm.play(events)
    assert "Zoë found" in run.log
    assert state(run) == state(native.play(events))


@pytest.mark.parametrize(
    ("controls", "message"),
    [
        ({"seed": "-1"}, "error: KARAT_SEED is '-1'"),
        # Thrown by the JSON library, caught by the engine, and thrown again as its own error.
        ({"input": "cassé.jsonl"}, "error: cassé.jsonl:2: "),
        ({"input": "absent.jsonl"}, "error: absent.jsonl: cannot read the file"),
        # Thrown at the end of the run, so the whole game is unwound.
        ({"report": "."}, "error: .: cannot write the file"),
    ],
    ids=["control", "bad-script", "no-script", "report"],
)
def test_an_error_is_caught_and_reported_as_it_is_natively(both, controls, message):
    logs = []
    for game in both("flappy"):
        (game.folder / "cassé.jsonl").write_text('{"seed": 1}\n{"tick": 3,\n')
        with game.start(headless=1, renderer="null", frames=10, **controls) as process:
            logs.append(game.finish(process, status=1))
    native_log, wasm_log = logs
    assert wasm_log.startswith(message)
    assert wasm_log == native_log
