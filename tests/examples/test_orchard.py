import re

import pytest

BAR, BASKET_RIM, FACE = (0xF2, 0xC8, 0x68), (0xF2, 0xC8, 0x68), (0xF6, 0xD7, 0xA7)


def hold(key, first, last):
    return [{"tick": first, "key": key, "down": True}, {"tick": last, "key": key, "down": False}]


def columns_of(picture, color):
    pixels = enumerate(picture.get_flattened_data())
    return [n % picture.width for n, pixel in pixels if pixel == color]


@pytest.fixture
def game(program):
    return program("orchard", "lua")


def test_the_title_shows_a_full_bar(game):
    picture = game.play(picture=True, frames=1, frame_ticks=1).picture
    bar = columns_of(picture, BAR)
    assert (max(bar) - min(bar)) / picture.width == pytest.approx(120 / 320, abs=0.02)


def test_the_hedgehog_turns_and_catches_fruit(game):
    events = [{"seed": 1}, *hold("left", 0, 30), {"tick": 1800, "end": True}]
    run = game.play(events, picture=True)
    assert max(map(int, re.findall(r"score (\d+)", run.log))) > 0
    face, rim = columns_of(run.picture, FACE), columns_of(run.picture, BASKET_RIM)
    assert min(face) < min(rim) < max(face) < max(rim) < run.picture.width / 2
    assert game.play(events).hash == run.hash
