import wave

import numpy as np
import pytest

# Ticks of turning right and of adding power before each stroke.
STROKES = [(-2, -18), (-51, -10), (38, 33)]
TICKS_A_STROKE = 300


def hold(key, first, ticks):
    return [{"tick": first + later, "key": key, "down": not later} for later in (0, ticks)]


def aim(first, turn, push):
    turning = hold("right" if turn > 0 else "left", first, abs(turn))
    return turning + hold("up" if push > 0 else "down", first, abs(push))


def script(events, last_tick):
    return [*sorted(events, key=lambda event: event["tick"]), {"tick": last_tick, "end": True}]


def pale_spots(picture):
    """On the lawn left of the sand, where only the ball and the dots have much blue."""
    scale = picture.width / 480
    rows, columns = np.nonzero(np.asarray(picture)[..., 2] > 125)
    spots = np.stack([columns, rows], 1) / scale
    return spots[(spots[:, 0] < 240) & (spots[:, 1] > 24) & (spots[:, 1] < 240)]


@pytest.fixture
def game(program):
    return program("putt", "python")


def test_three_strokes_hole_the_ball_and_the_next_round_starts_at_the_tee(game):
    events = []
    for number, (turn, push) in enumerate(STROKES * 2):
        first = number * TICKS_A_STROKE
        events += aim(first, turn, push) + hold("space", first + 60, 1)
    assert game.play(script(events, 6 * TICKS_A_STROKE)).log.count("holed in 3") == 2


def test_the_ball_bounces_back_along_the_dots(game):
    aiming = aim(0, 22, 30)
    dots = pale_spots(game.play(script(aiming, 40), picture=True).picture)
    # With the tick of the stroke, that is 21: the seventh dot.
    rolling = script(aiming + hold("space", 40, 1), 40 + 20)
    ball = pale_spots(game.play(rolling, picture=True).picture).mean(0)
    assert ball[0] < 70, "it has come off the hedge, and passed the tee"
    assert np.linalg.norm(dots - ball, axis=1).min() < 1


def test_a_ring_shows_the_ball_against_the_first_thing_in_its_way(game):
    def ring(*events):
        picture = game.play(script(events, 20), picture=True).picture
        rows, columns = np.nonzero((np.asarray(picture) == (0xFF, 0xE0, 0x40)).all(2))
        return np.array([columns.mean(), rows.mean()]) * 480 / picture.width

    assert ring() == pytest.approx((456 - 5, 156), abs=1.5), "the far hedge"
    # A ray from the ball's middle would pass this bumper.
    assert ring(*click(2, 200, 168)) == pytest.approx((200 - 9, 156), abs=1.5)


def click(tick, x, y):
    place = {"mouse": "left", "x": x, "y": y}
    return [{"tick": tick + later, "down": not later, **place} for later in (0, 1)]


def test_a_bumper_turns_the_dots_and_is_there_in_the_next_run(game):
    def look(*events):
        return game.play(script(events, 20), picture=True, user_folder="player").picture

    kept = game.folder / "player" / "bumpers.scene.json"
    planted = look(*click(2, 130, 156), *click(6, 12, 12))
    assert kept.read_text().count("Bumper") == 1, "none is planted in the hedge"
    assert pale_spots(planted)[:, 0].max() < 125
    assert np.array_equal(look(), planted)
    assert pale_spots(look(*click(2, 130, 156)))[:, 0].max() > 200
    assert not kept.exists()


def test_the_cheer_comes_once_the_ball_has_sunk(game):
    events = []
    for number, (turn, push) in enumerate(STROKES):
        first = number * TICKS_A_STROKE
        events += aim(first, turn, push) + hold("space", first + 60, 1)
    game.play(script(events, 3 * TICKS_A_STROKE), save_sound="putt.wav")
    with wave.open(str(game.folder / "putt.wav")) as sound:
        rate, channels = sound.getframerate(), sound.getnchannels()
        samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16)[::channels]
    strength = np.abs(np.fft.rfft(samples))
    pitches = np.fft.rfftfreq(len(samples), 1 / rate)
    assert pitches[strength.argmax()] == pytest.approx(784, abs=3), "the last note of the cheer"
