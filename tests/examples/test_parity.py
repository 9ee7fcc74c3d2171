"""Flappy is the same game in every language."""

import pytest
from each_language import cases
from flappy_model import TICKS_TO_PANEL, Course, taps
from PIL import ImageChops

from dev.examples import languages_of

OTHERS = [language for language in languages_of("flappy") if language != "cpp"]


def moments(seed):
    """A run that scores 10, and a tick to stop in: a different phase of the game for each seed."""
    course = Course(seed)
    flaps = course.autopilot(10)
    crash = course.crash_tick(flaps)
    restart = crash + TICKS_TO_PANEL + 30
    # Just before the crash, in the flash, as the panel rises, at the title, and in a second round.
    stops = [crash - 1, crash + 5, crash + TICKS_TO_PANEL + 8, restart + 5, restart + 50]
    return [*flaps, restart, restart + 20, restart + 45], stops[seed % len(stops)]


@pytest.fixture(scope="module")
def runs_in_cpp():
    return {}


@pytest.mark.parametrize("language", cases(OTHERS))
@pytest.mark.parametrize("seed", range(100, 120))
def test_every_language_gives_the_same_hash_and_picture(program, runs_in_cpp, seed, language):
    flaps, stop = moments(seed)
    events = [event for event in taps(flaps) if event["tick"] <= stop]
    script = [{"seed": seed}, *events, {"tick": stop, "end": True}]
    if seed not in runs_in_cpp:
        runs_in_cpp[seed] = program("flappy").play(script, picture=True)
    expected = runs_in_cpp[seed]
    assert seed % 5 == 0 or "game over: score 10" in expected.log
    run = program("flappy", language).play(script, picture=True)
    assert run.hash == expected.hash
    assert ImageChops.difference(run.picture, expected.picture).getbbox() is None


@pytest.mark.parametrize("language", cases(OTHERS))
def test_every_language_plays_in_a_real_window(program, desktop, language):
    flappy = program("flappy", language)
    with flappy.start(desktop.variables, record="run.jsonl", report="report.json") as process:
        desktop.focus("Flappy")
        desktop.xdotool("key", "--delay", 200, "space", "space", "Escape")
        flappy.finish(process)
    played = flappy.report()
    assert '"flap"' in (flappy.folder / "run.jsonl").read_text()
    assert program("flappy").play(input="run.jsonl").hash == played["hash"]


@pytest.mark.parametrize("language", cases(OTHERS))
def test_every_language_ends_with_the_engines_error(program, language):
    flappy = program("flappy", language)
    with flappy.start(headless=1, renderer="null", input="absent.jsonl") as process:
        assert "absent.jsonl" in flappy.finish(process, status=1)
