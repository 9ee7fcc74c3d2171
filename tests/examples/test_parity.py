"""Flappy is the same game in every language."""

import pytest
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


@pytest.mark.parametrize("seed", range(100, 120))
def test_every_language_gives_the_same_hash_and_picture(program, seed):
    flaps, stop = moments(seed)
    events = [event for event in taps(flaps) if event["tick"] <= stop]
    script = [{"seed": seed}, *events, {"tick": stop, "end": True}]
    expected = program("flappy").play(script, picture=True)
    assert seed % 5 == 0 or "game over: score 10" in expected.log
    assert OTHERS
    for language in OTHERS:
        run = program("flappy", language).play(script, picture=True)
        assert run.hash == expected.hash, language
        assert ImageChops.difference(run.picture, expected.picture).getbbox() is None, language
