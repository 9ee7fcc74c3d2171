"""Whole games, run as a user runs them."""

import json
import re
import shutil
import signal
from itertools import groupby

import pytest
from conftest import KARAT, run
from PIL import Image

from dev.build import build_folder
from dev.paths import ROOT

YELLOW, BLUE = (255, 201, 60), (127, 212, 255)
INTERRUPTED = 130
LUA, MODULE = shutil.which("lua"), str(build_folder() / "lua/?.so")


def centre_of(path, color):
    picture = Image.open(path).convert("RGB")
    pixels = picture.load()
    width, height = picture.size
    places = [(x, y) for y in range(height) for x in range(width) if pixels[x, y] == color]
    return tuple(sum(values) / len(places) for values in zip(*places, strict=True))


def lua_blocks(page):
    return re.findall(r"```lua\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_guide_runs(game, tmp_path):
    game.write("main.lua", lua_blocks("getting-started/lua.md")[0])
    (tmp_path / "in.jsonl").write_text(json.dumps({"tick": 0, "key": "right", "down": True}))
    game.run("--frames=50", "--input=in.jsonl", "--screenshot", "end.png")
    assert centre_of(tmp_path / "end.png", YELLOW) == pytest.approx((520, 180), abs=1)
    assert centre_of(tmp_path / "end.png", BLUE) == pytest.approx((500, 180), abs=2)


def test_the_manual_runs(game, tmp_path):
    game.write("main.lua", "\n".join([*lua_blocks("lua.md"), "print(score.points)"]))
    result = game.run("--frames=60", "--report=report.json")
    assert result.stdout == "2\n"
    # The hero, and the movers that have not left in a second.
    assert json.loads((tmp_path / "report.json").read_text())["entities"] in (640, 641)


def test_the_page_on_side_worlds_foresees_the_ball(game, tmp_path):
    game.write("main.lua", lua_blocks("worlds.md")[0])
    game.run("--frames=120", "--check-rewind=20", "--screenshot", "end.png")
    ball = centre_of(tmp_path / "end.png", YELLOW)
    assert ball[0] > 300
    assert centre_of(tmp_path / "end.png", BLUE) == pytest.approx(ball, abs=0.5)


def test_the_page_on_scenes_plays_pauses_and_resumes(game, tmp_path):
    main, transition = lua_blocks("scenes.md")
    spy = """game:update(function() print(table.concat(scenes:stack(), " ")) end)\n"""
    main = main.replace("game:run()", transition + spy + "game:run()")
    game.write("main.lua", main.replace('"fade"', '"blinds"'))
    taps = [(2, "down"), (4, "enter"), (50, "escape"), (54, "down"), (56, "enter")]
    events = [
        {"tick": tick + later, "key": key, "down": not later}
        for tick, key in taps
        for later in (0, 1)
    ]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, events)))
    lines = game.run("--frames=70", "--input=in.jsonl", "--check-rewind=5").stdout.splitlines()
    assert [stack for stack, _ in groupby(lines)] == ["title", "level", "level pause", "level"]
    # Long frames must not run past a menu that has yet to be shown.
    lines = game.run("--frame-ticks=1000", "--input=in.jsonl").stdout.splitlines()
    assert "level pause" in lines


def test_the_starter_game_bounces_its_ball(game, tmp_path):
    run(KARAT, "new", game.folder, cwd=tmp_path)
    game.run("--frames=90", "--seed=1", "--screenshot", "end.png")
    x, y = centre_of(tmp_path / "end.png", YELLOW)
    assert abs(x - 320) > 1, "it has bounced aside"
    assert y < 150
    (stubs,) = json.loads((game.folder / ".luarc.json").read_text())["workspace.library"]
    assert (tmp_path / stubs / "karat.lua").is_file()


@pytest.mark.parametrize("start", ["", "\ufeff", "#!/usr/bin/env lua\n", "\ufeff#!lua\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_modules_and_assets_come_from_the_games_folder(game, start, line_end):
    files = {
        "main.lua": 'local game = require("karat").Game { strict = true }\n'
        'print(require "les règles.a", (require "b"))\n'
        'print(game:graphics():texture_size(game:load_texture("art\\\\à b.png")).width)\n'
        'error("the end")',
        "les règles/a.lua": "return [[\nx\ny]]",
        "b/init.lua": "return ...",
    }
    for name, text in files.items():
        game.write(name, (start + text).replace("\n", line_end))
    (game.folder / "art").mkdir()
    Image.new("RGB", (3, 2)).save(game.folder / "art/à b.png")
    result = game.run(status=1)
    assert result.stdout == "x\ny\tb\n3\n"
    assert f"un été/main.lua:{4 + start.count('!')}: the end" in result.stderr


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("\nlocal x = = 1", "main.lua:2: unexpected symbol"),
        ("\nlocal x = nil + 1", "main.lua:2: attempt to perform arithmetic"),
        ("error({})", "main.lua:1: table"),
        ('require "absent"', "no file 'un été/absent.lua'"),
        ('require "broken"', "broken.lua:3: 'end' expected"),
        ('require("karat").Game { width = -1 }', "main.lua:1: "),
        ("\x1bLua", "main.lua: attempt to load a binary chunk"),
    ],
)
def test_an_error_names_its_file_and_line(game, code, words):
    game.write("main.lua", code)
    game.write("broken.lua", "\n\nif true then")
    assert words in game.run(status=1).stderr


def test_an_error_in_a_long_path_names_all_of_it_and_its_callers(game):
    module = "deep/" * 20 + "rule"
    game.write(f"{module}.lua", "return function()\n    return {} < 1\nend")
    game.write(
        "main.lua",
        f'local rule = require "{module}"\n'
        'local game = require("karat").Game()\n'
        "game:fixed_update(function() rule() end)\n"
        "game:run()",
    )
    log = game.run(status=1).stderr
    assert f"un été/{module}.lua:2: attempt to compare" in log
    assert "called from un été/main.lua:3" in log


@pytest.mark.parametrize("reload", ["--hot-reload", "--no-hot-reload"])
@pytest.mark.parametrize(
    "system",
    ["game:schedule():remove_system('wait')", "while true do end"],
    ids=["with no system running", "in a stuck system"],
)
def test_ctrl_c_stops_a_game(game, tmp_path, system, reload):
    game.write(
        "main.lua",
        'local game = require("karat").Game()\n'
        f'game:update("wait", function() print("running") {system} end)\n'
        "game:run()",
    )
    with game.start(reload, "--report=report.json") as process:
        assert "running\n" in process.stdout
        process.send_signal(signal.SIGINT)
        log = process.communicate()[0]
    assert process.returncode == INTERRUPTED
    is_stuck = "while" in system
    assert ("error" in log, "main.lua:2: the script was still running" in log) == (is_stuck,) * 2
    assert (tmp_path / "report.json").exists()


def test_the_module_finds_assets_from_its_script_or_else_the_working_directory(game, tmp_path):
    code = """
    local game = require("karat").Game { strict = true, window = "headless", renderer = "null" }
    print(game:graphics():texture_size(game:load_texture("a.png")).width)"""
    game.write("main.lua", code)
    Image.new("RGB", (3, 2)).save(game.folder / "a.png")
    assert run(LUA, "un été/main.lua", cwd=tmp_path, LUA_CPATH=MODULE).stdout == "3\n"
    assert run(LUA, "-e", code, cwd=game.folder, LUA_CPATH=MODULE).stdout == "3\n"


def test_the_module_plays_the_same_game_in_a_plain_lua(game, tmp_path):
    run(KARAT, "new", game.folder, cwd=tmp_path)
    game.run("--frames=200", "--seed=4", "--report=embedded.json")
    controls = {
        "HEADLESS": "1",
        "RENDERER": "null",
        "FRAMES": "200",
        "SEED": "4",
        "REPORT": "m.json",
    }
    variables = {f"KARAT_{name}": value for name, value in controls.items()}
    run(LUA, game.folder / "main.lua", cwd=tmp_path, LUA_CPATH=MODULE, **variables)
    embedded, module = (json.loads((tmp_path / n).read_text()) for n in ("embedded.json", "m.json"))
    assert (module["hash"], module["frames"]) == (embedded["hash"], 200)
