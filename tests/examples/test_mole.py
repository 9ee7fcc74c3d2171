import pytest

KEYS = {"L": "left", "R": "right", "U": "up", "D": "down"}
TICKS_PER_STEP = 8
WAY_HOME = "DDRRRRDRDDDRLLDRRRRRRRRRRRRRRRRUUURRURRURRDDDDLLURRDDDDDLLLRRDD"


def steps(route, rest=60):
    """A full stop waits for one step, and an exclamation mark starts again."""
    events = []
    for index, letter in enumerate(route):
        if key := (KEYS | {"!": "r"}).get(letter):
            tick = index * TICKS_PER_STEP
            events.append({"tick": tick, "key": key, "down": True})
            events.append({"tick": tick + 2, "key": key, "down": False})
    return [*events, {"tick": len(route) * TICKS_PER_STEP + rest, "end": True}]


@pytest.fixture
def mole(program):
    return program("mole", "lua")


def test_twelve_gems_open_the_door(mole):
    run = mole.play(steps(WAY_HOME))
    assert "the door is open" in run.log
    assert "home with" in run.log
    assert mole.play(steps(WAY_HOME), frame_ticks=7).hash == run.hash


def test_a_falling_boulder_squashes(mole):
    assert "squashed" not in mole.play(steps("DDDRRRRR")).log
    assert "squashed" in mole.play(steps("DDDRRRRRD")).log


def test_digging_shows_the_layer_behind_until_the_game_starts_again(mole):
    def brightness(route):
        picture = mole.play(steps(route), picture=True).picture
        return picture.crop((144, 192, 192, 240)).resize((1, 1)).getpixel((0, 0))[0]

    assert brightness("DD") < 80 < 120 < brightness("DD!")


def test_the_sign_over_the_door_says_how_many_gems_are_missing(mole):
    picture = mole.play(steps(WAY_HOME[:46]), picture=True).picture
    sign = picture.crop((740, 525, 840, 550))
    colors = {color: count for count, color in sign.getcolors()}
    # "2 MORE" has 52 texels in the bitmap font, and the camera makes each 3 by 3 pixels.
    assert colors[255, 255, 255] == 52 * 9
