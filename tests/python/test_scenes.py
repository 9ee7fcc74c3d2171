"""Scenes through Python's decorators, and what they look like."""

import json

import numpy as np
import pictures
import pytest
from conftest import python
from studio import near

import karat
from karat import Sprite, Transform2D

RED, BLUE, GREEN, BLACK = (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 0)

MENU_GAME = """\
import karat

game = karat.Game()
title, level = game.scene("title"), game.scene("level")

@title.on_show
def menu():
    go = lambda _: game.scenes.go_to("level", transition="fade", cover_ticks=3, argument="é 1")
    game.ui.add(None, "button", "Play", autofocus=True, on_click=go)

@level.on_enter
def build(argument):
    game.spawn(karat.Transform2D(x=game.world.tick))
    print(argument)

game.scenes.go_to("title")
game.run()
"""


@pytest.fixture
def painted():
    """The red scene fills the screen, and the blue one its left half."""
    with pictures.studio() as game:
        for name, width, color in [("red", 64, RED), ("blue", 32, BLUE)]:
            sprite = Sprite(size=(width, 48), tint=(*color, 255), layer=64 - width)
            parts = (Transform2D(x=width / 2, y=24), sprite)
            game.scene(name).on_enter(lambda _argument, parts=parts: game.spawn(*parts))
        game.scenes.go_to("red")
        game.step()
        yield game


def halves(game):
    picture = pictures.shoot(game)
    return [tuple(picture[24, 8]), tuple(picture[24, 56])]


def test_decorators_tie_code_to_a_scene(game):
    level, pause = game.scene("level"), game.scene("pause")
    heard = []
    level.on_enter(lambda door: heard.append(door))
    level.on_resume(lambda: heard.append("resumed"))
    level.fixed_update(lambda dt: heard.append("tick"))
    pause.render(lambda draw: heard.append("menu"))

    game.scenes.go_to("level", argument="north")
    game.step()
    game.scenes.push("pause")
    game.step()
    assert game.scenes.stack == ["level", "pause"]
    game.scenes.pop()
    game.step()
    assert heard == ["north", "tick", "menu", "resumed", "tick"]
    with pytest.raises(TypeError, match="must be a function"):
        level.on_exit("later")


def test_a_click_that_changes_scene_is_recorded_and_replayed_once(folder):
    (folder / "main.py").write_text(MENU_GAME, encoding="utf-8")
    events = [{"tick": tick, "key": "enter", "down": tick == 2} for tick in (2, 3)]
    (folder / "typed.jsonl").write_text("\n".join(map(json.dumps, events)))
    hashes = []
    for controls in [{"input": "typed.jsonl", "record": "run.jsonl"}, {"input": "run.jsonl"}]:
        result = python("main.py", cwd=folder, frames=40, report="report.json", **controls)
        assert result.stdout == "é 1\n"
        hashes.append(json.loads((folder / "report.json").read_text())["hash"])
    assert hashes[0] == hashes[1]


def test_a_push_shows_or_hides_what_lies_under_it(painted):
    painted.scenes.push("blue")
    assert halves(painted) == [BLUE, RED]
    painted.scenes.pop()
    painted.scenes.push("blue", hide_below=True)
    assert halves(painted) == [BLUE, BLACK]
    painted.scenes.pop()
    assert halves(painted) == [RED, RED]


def test_a_fade_passes_through_its_colour_and_covers_the_interface(painted):
    painted.ui.add(None, "label", "'")
    painted.scenes.go_to("blue", transition="fade", cover_ticks=2, reveal_ticks=2, color="#00FF00")
    assert near(halves(painted), (127, 128, 0))
    assert np.all(pictures.shoot(painted) == GREEN)
    assert near(halves(painted), [(0, 128, 127), (0, 128, 0)])
    assert halves(painted) == [BLUE, BLACK]


def test_a_fade_is_to_black_unless_it_has_a_colour(painted):
    painted.scenes.go_to("blue", transition="fade", cover_ticks=1)
    assert halves(painted) == [BLACK, BLACK]


@pytest.mark.parametrize(
    ("direction", "turns"), [("right", 0), ("down", 1), ("left", 2), ("up", 3)]
)
def test_a_wipe_crosses_the_screen(painted, direction, turns):
    change = {"cover_ticks": 2, "reveal_ticks": 2, "color": "#00FF00"}
    painted.scenes.go_to("red", transition=f"wipe_{direction}", **change)
    for expected in [(GREEN, RED), (GREEN, GREEN), (RED, GREEN), (RED, RED)]:
        near_half, far_half = np.hsplit(np.rot90(pictures.shoot(painted), turns), 2)
        assert np.all(near_half == expected[0])
        assert np.all(far_half == expected[1])


def test_a_custom_transition_draws_on_the_screen_whatever_the_camera(painted):
    def bars(frame: karat.TransitionFrame) -> None:
        painted.draw.rect((0, 0, frame.size.x * frame.cover, frame.size.y), color=frame.color)

    painted.spawn(karat.Camera2D(zoom=2), Transform2D(x=32, y=24))
    painted.scenes.define_transition("bars", bars)
    painted.scenes.go_to("blue", transition="bars", cover_ticks=2, color="#00FF00")
    assert halves(painted) == [GREEN, RED]
