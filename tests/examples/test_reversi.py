import re
import shutil
import subprocess
from pathlib import Path

import pytest
from flappy_model import taps
from playing import PATIENCE_SECONDS

from dev.examples import EXAMPLES

# Where four cells are on the screen, in two rows. Black's first move here turns the last.
CELLS = {"c3": (297, 180), "d3": (352, 180), "c4": (289, 224), "d4": (346, 224)}


def owners(picture):
    def owner(red, green, blue):
        return "white" if min(red, green, blue) > 170 else "black" if green < 60 else None

    return {name: owner(*picture.getpixel(at)) for name, at in CELLS.items()}


@pytest.fixture
def game(program):
    return program("reversi", "lua")


def test_a_click_lays_a_disc_and_the_computer_answers(game):
    def look(tick):
        click = taps([5], mouse="left", x=352, y=180)
        events = [*click, {"tick": tick, "end": True}]
        return owners(game.play(events, picture=True, frame_ticks="7,100").picture)

    assert look(52) == {"c3": None, "d3": "black", "c4": None, "d4": "black"}
    assert look(107) == {"c3": "white", "d3": "black", "c4": None, "d4": "white"}


def test_the_computer_beats_a_player_who_takes_the_first_move_and_the_run_replays(game):
    moves = [
        {"tick": tick, "command": "move", "data": data}
        for tick in range(5, 3400, 51)
        for data in ["nonsense", *map(str, range(66))]
    ]
    run = game.play(moves, frame_ticks=50, record="run.jsonl")
    black, white = map(int, re.search(r"black (\d+), white (\d+)", run.log).groups())
    assert black < white
    assert game.play(input="run.jsonl", frame_ticks=70, check_rewind=10).hash == run.hash


def test_a_match_ticks_only_for_moves_and_ends_the_same_in_both_games(game):
    folder = shutil.copytree(EXAMPLES / "reversi" / "lua", game.folder / "reversi")
    shutil.copy(Path(__file__).with_name("reversi_match.lua"), folder / "main.lua")
    command = [*game.command[:-1], folder]
    printed = subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS)
    assert printed.splitlines() == [
        "seated: 4 discs, 3 ticks, same true",
        "waited: 4 discs, 3 ticks, same true",
        "missed: 4 discs, 4 ticks, same true",
        f"over: 64 discs, {4 + 60 * 51} ticks, same true",
        f"again: 4 discs, {4 + 60 * 51 + 3} ticks, same true",
        "alone: offline, 3 white",
    ]
