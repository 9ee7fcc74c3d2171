import json
import re
import shutil
import subprocess

import pytest
from flappy_model import taps
from PIL import Image
from playing import PATIENCE_SECONDS, await_log

from dev.examples import EXAMPLES

CRATES = EXAMPLES / "crates"
TILE = 48
GRASS, SNOW = (0x58, 0xA0, 0x52), (0xE2, 0xED, 0xF8)
KEYS = {"<": "left", ">": "right", "^": "up", "_": "down"}
PORCH = ">>><<_>>"
SAVE_WHILE_PLAYING = """
import sys, time, karat
from pathlib import Path

def save(path, text, condition):
    path.write_text(text)
    for _ in range(1000):
        time.sleep(0.02)
        game.step(1)
        if condition():
            return
    sys.exit(f"{path} was not reloaded: {game.output()}")

main = Path(sys.argv[1])
variables = ["KARAT_RENDERER=null", "KARAT_HOT_RELOAD=1"]
with karat.Playtest(command=[sys.executable, str(main)], environment=variables) as game:
    game.tap("right")
    game.step(5)
    edited = main.read_text().replace("game.run()", "print('anew', flush=True); game.run()")
    save(main, edited, lambda: "anew" in game.output())
    game.step(5)
    assert len(game.data("", "Board.earlier")) == 1
    level = main.parent / "../assets/levels/1-porch.level"
    save(level, "@$.", lambda: game.text("", "Board.cells").strip() == "@$.")
"""


def script(*steps):
    """Each is a string of keys, a cell to click, a number of ticks to wait, or an event."""
    events, tick = [], 0
    for step in steps:
        if isinstance(step, int):
            tick += step
        elif isinstance(step, dict):
            events.append({"tick": tick, **step})
        elif isinstance(step, tuple):
            events += taps([tick], mouse="left", x=step[0] * TILE + 20, y=step[1] * TILE + 20)
            tick += 4
        else:
            for key in step:
                events += taps([tick], key=KEYS.get(key, key))
                tick += 4
    return [*events, {"tick": tick + 4, "end": True}]


def ground(picture):
    return max(picture.crop((0, 96, 48, 144)).getcolors())[1]


@pytest.fixture
def game(program):
    """A copy, whose files a test may change."""
    crates = program("crates", "python")
    copy = shutil.copytree(CRATES, crates.folder / "crates")
    crates.command = [*crates.command[:-1], copy / "python" / "main.py"]
    return crates


def playtest(game):
    command = [*game.command[:-1], game.command[-1].with_name("playtest.py")]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def test_the_playtest_solves_every_level_and_the_mods(game):
    result = playtest(game)
    assert result.returncode == 0, result.stderr
    solved = re.findall(r"levels/(.*) takes \d+ steps", result.stdout)
    assert solved == sorted(file.name for file in CRATES.rglob("*.level"))
    assert int(re.search(r"two runs agree for (\d+) ticks", result.stdout)[1]) > 200


def test_the_playtest_finds_a_level_that_cannot_be_solved(game):
    (game.folder / "crates/assets/levels/0.level").write_text("#####\n#$@.#\n#####")
    assert "levels/0.level cannot be solved" in playtest(game).stderr


def test_a_level_is_solved_by_keys_and_the_run_replays(game):
    run = game.play(script("^z", PORCH), record="run.jsonl", check_rewind=5)
    assert "solved levels/1-porch.level in 8 steps" in run.log
    assert game.play(input="run.jsonl", frame_ticks="3,0,1").hash == run.hash


def test_a_click_walks_round_the_crates(game):
    there_and_back = script((9, 4), 60, (6, 4), 60, PORCH)
    assert "solved levels/1-porch.level in 18 steps" in game.play(there_and_back).log


@pytest.mark.parametrize("is_packed", [False, True])
def test_a_mod_covers_the_tiles_until_it_is_switched_off(game, is_packed):
    if is_packed:
        winter = game.folder / "crates/assets/mods/winter"
        shutil.make_archive(winter, "zip", winter)
        shutil.rmtree(winter)
    for keys, color in (("m", SNOW), ("mm", GRASS)):
        assert ground(game.play(script(keys), picture=True, frame_ticks=4).picture) == color


def test_an_edited_level_is_saved_and_found_in_the_next_run(game):
    # The lower crate becomes a goal, and so is out of the way.
    editing = script("e", (8, 5), "ns", 4, "p")
    log = game.play(editing, user_folder="player", renderer="wgpu", frame_ticks=2).log
    assert "not saved" in log
    assert "#   . .#" in (game.folder / "player/levels/mine-1.level").read_text()
    assert ground(Image.open(game.folder / "player/postcard.png").convert("RGB")) == GRASS
    later = game.play(script("nnnnn>>>"), user_folder="player")
    assert "solved levels/mine-1.level in 3 steps" in later.log


def test_a_level_goes_through_the_clipboard(game):
    assert "solved levels/pasted.level in 8 steps" in game.play(script("cnv", PORCH)).log


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("#@$x#", "line 1 has 'x'"),
        ("", "needs one keeper"),
        ("@" + "#" * 16, "at most 16 columns"),
    ],
)
def test_a_broken_level_is_refused_and_a_whole_one_then_taken(game, text, problem):
    events = script({"clipboard": text}, "v", {"clipboard": "@$."}, "v>")
    (game.folder / "input.jsonl").write_text("".join(json.dumps(each) + "\n" for each in events))
    with game.start(headless=1, renderer="null", input="input.jsonl") as process:
        log = game.finish(process)
    assert problem in log
    assert "solved levels/pasted.level in 1 steps" in log


def test_saving_the_script_keeps_the_board_and_saving_the_level_replaces_it(game):
    game.command.insert(-1, "-c")
    game.command.insert(-1, SAVE_WHILE_PLAYING)
    with game.start() as process:
        game.finish(process)


def test_closing_the_window_asks_before_it_loses_a_level(game, desktop):
    with game.start(desktop.variables, renderer="null", user_folder="player") as process:
        window = desktop.focus("Crates")
        desktop.xdotool("key", "e", "sleep", 0.2)
        desktop.xdotool("mousemove", "--window", window, 20, 100, "click", 1, "sleep", 0.2)
        desktop.xdotool("key", "alt+F4")
        await_log(process, "not saved")
        assert process.poll() is None
        desktop.xdotool("key", "alt+F4")
        game.finish(process)
