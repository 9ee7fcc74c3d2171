"""Python games under the debugger, and play-tests written in Python."""

import re
import sys

import numpy as np
import pytest

import karat
from dev.build import build_folder
from dev.languages.python import SDK_FOLDER
from dev.paths import ROOT

GAME = """
import sys
import karat

game = karat.Game(width=32, height=32)
Ball = game.component("Ball", speed=karat.f32, tags=list[str])
ball = game.spawn(karat.Transform2D(x=4, y=16), karat.Sprite(size=(8, 8)), Ball(speed=1))

@game.fixed_update
def roll(dt):
    ball.get(karat.Transform2D).x += 1 / ball.get(Ball).speed
    if "sets" in sys.argv and game.world.tick == 5:
        ball.get(Ball).tags = list({f"tag {number}" for number in range(20)})

game.run()
"""

TURNS = """
import karat

game = karat.Game()
game.input.add_action("move")
piece = game.spawn(karat.Transform2D())

def take_turns(ticks):
    if game.input.action_pressed("move"):
        game.net.give_input(0, game.net.take_input())
        game.net.run_tick()

@game.fixed_update
def move(dt):
    if game.input.action_pressed("move"):
        piece.get(karat.Transform2D).x += 1

game.net.set_strategy(take_turns)
game.net.host(mode="custom", listen=["memory://turns"], start_with=1)
game.run()
"""


@pytest.fixture
def launch(folder):
    (folder / "main.py").write_text(GAME)

    def definition(*arguments, renderer="null"):
        return karat.PlaytestDef(
            command=[sys.executable, "main.py", *arguments],
            folder=folder,
            environment=[
                f"PYTHONPATH={SDK_FOLDER}",
                f"KARAT_RENDERER={renderer}",
                "PYTHONHASHSEED=",
            ],
        )

    return definition


def test_a_screenshot_shows_the_tick_that_was_rewound_to(launch):
    with karat.Playtest(launch(renderer="")) as game:
        game.step(20)
        assert np.asarray(game.screenshot())[16, [4, 24], 0].tolist() == [24, 255]
        game.rewind(0)
        assert np.asarray(game.screenshot())[16, [4, 24], 0].tolist() == [255, 24]


def test_an_exception_pauses_the_game_and_names_its_line(launch):
    with karat.Playtest(launch()) as game:
        game.step(3)
        game.set("Ball", "Ball", {"speed": 0, "tags": ["stuck"]})
        with pytest.raises(karat.Error, match="ZeroDivisionError") as failure:
            game.step(3)
        assert "main.py:11" in str(failure.value)
        game.set("Ball", "Ball.speed", 0.5)
        assert game.step(1).tick == 4
        assert game.data("Ball", "Ball") == {"speed": 0.5, "tags": ["stuck"]}
        assert game.number("Ball", "Transform2D.x") == 9
        assert "ZeroDivisionError" in game.output()
        assert game.finish() == 0


def test_the_order_of_a_set_is_found(launch):
    result = karat.run_twice(launch("sets"), 30)
    assert (result.same, result.ticks) == (False, 6)
    assert [(each.name, each.field) for each in result.differences] == [("Ball", "Ball.tags")]


def test_the_manuals_example_passes(monkeypatch, tmp_path):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text(), re.DOTALL)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(build_folder() / "bin"), prepend=":")
    names = {}
    exec(code, names)
    names["test_a_hero_who_is_lifted_falls"]()
    assert karat.read_image("falling.png").width > 0


def test_a_match_that_ticks_only_for_moves_can_be_stepped_and_played(launch, folder):
    (folder / "main.py").write_text(TURNS)
    with karat.Playtest(launch()) as game:
        game.step(30)
        assert game.number("Transform2D", "Transform2D.x") == 0
        for moves in (1, 2):
            game.tap("move")
            game.step(5)
            assert game.number("Transform2D", "Transform2D.x") == moves
