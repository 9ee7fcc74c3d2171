import json
from itertools import pairwise

import pytest
from flappy_model import taps

from dev.examples import EXAMPLES

DEMO_LINES = (EXAMPLES / "fireflies" / "demo.jsonl").read_text().splitlines()
*MOVES, END = map(json.loads, DEMO_LINES)
FIREFLIES, JAR_HOLDS, CAMERAS = 30_000, 20_000, 1
JAR_TOP, JAR_BOTTOM = (825, 385, 875, 405), (825, 475, 875, 495)


def until(tick):
    return [*(move for move in MOVES if move.get("tick", 0) < tick), {"tick": tick, "end": True}]


def count_lit(picture, area):
    pixels = picture.crop(area).get_flattened_data()
    return sum(green > 90 and green > blue + 20 for _, green, blue in pixels)


@pytest.fixture
def game(program):
    return program("fireflies", "lua")


def test_the_demo_fills_the_jar_and_a_click_lets_them_go(game):
    full = game.play([*MOVES, END], frame_ticks=100)
    assert "the jar is full" in full.log
    assert full.report["entities"] == FIREFLIES - JAR_HOLDS + CAMERAS
    click = taps([END["tick"]], mouse="left", x=100, y=100)
    again = game.play([*MOVES, *click, {"tick": END["tick"] + 5, "end": True}], frame_ticks=100)
    assert again.report["entities"] > FIREFLIES - 100


def test_they_keep_out_of_the_jar_unless_they_are_led(game):
    idle = game.play(seed=3, frames=6, frame_ticks=100)
    assert idle.report["entities"] > FIREFLIES - 100


def test_the_frame_rate_leaves_the_hash_alone(game):
    assert game.play(until(600), frame_ticks="0,3,7").hash == game.play(until(600)).hash


def test_they_crowd_the_lantern_and_light_the_jar_from_the_bottom(game):
    picture = game.play(until(940), picture=True, frame_ticks=470).picture
    assert count_lit(picture, JAR_TOP) < 50
    assert count_lit(picture, JAR_BOTTOM) > 900
    assert count_lit(picture, (430, 320, 490, 380)) > 5 * count_lit(picture, (130, 320, 190, 380))


def test_p_shows_what_a_frame_costs(game):
    def lines_of_text(*events):
        picture = game.play(events, picture=True, frames=3, frame_ticks=1).picture
        rows = (picture.crop((20, y, 200, y + 1)).get_flattened_data() for y in range(100, 240))
        inked = [any(min(pixel) > 220 for pixel in row) for row in rows]
        return sum(now and not before for before, now in pairwise(inked))

    assert lines_of_text({"seed": 3}) == 0
    assert lines_of_text({"seed": 3}, *taps([0], key="p")) == 6
