"""Saves of whole games. tests/storage has the format, and the game that most of these play."""

import json
import shutil
import signal
import sys

import pytest
from conftest import python

import karat
from dev.paths import ROOT

TOWN = ROOT / "tests/storage/town"
SLOTS = {"playing": 30, "talking": 45, "fading": 63}
LAST_TICK = 130

LIMITED_GAME = """\
import resource, signal, sys
import karat

game = karat.Game()
game.world.spawn_batch(5000, karat.Transform2D(x=int(sys.argv[1])))
game.settings.set_text("name", sys.argv[1] * 5000)
if len(sys.argv) > 2:
    signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv[2]))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))
print(game.saves.save("a"))
game.finish()
"""

CHANGING_GAME = """\
import sys
import karat

game = karat.Game()
version = int(sys.argv[1]) + game.reloader.reloading
fields = {
    1: {"coins": karat.i8, "debts": int},
    2: {"coins": float, "owner": (str, "Ada")},
    3: {"coins": float, "owner": (str, "Ada"), "gems": (int, 7)},
}
Purse = game.component("Purse", **fields[version])
town = game.worlds.add(name="town")

@game.fixed_update
def earn(dt):
    if game.world.tick == 0:
        game.spawn(Purse(coins=5))
        town.spawn(Purse(coins=50))
        game.saves.save("a")
    for purse in [*game.each(Purse), *town.each(Purse)]:
        purse.coins += 1
    game.reloader.request_reload()

@game.update
def show(dt):
    print(*game.each(Purse), *town.each(Purse))

if version > 1:
    game.saves.load("a")
game.run()
"""


def play(*arguments, **controls):
    result = python("main.py", *map(str, arguments), cwd=TOWN, **controls)
    assert result.stderr == ""
    return [json.loads(line) for line in result.stdout.splitlines()]


def since_load(frames):
    (start,) = (index for index, frame in enumerate(frames) if frame["events"] == ["LOADED"])
    return frames[start:]


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    return tmp_path_factory.mktemp("user")


@pytest.fixture(scope="module")
def original(user):
    """The frames of the run that has filled the slots, by tick."""
    return {frame["tick"]: frame for frame in play("save", user_folder=user, frames=LAST_TICK)}


@pytest.mark.parametrize("slot", SLOTS)
def test_a_save_loads_whole_in_a_fresh_process_and_every_load_goes_on_alike(original, user, slot):
    saved = original[SLOTS[slot]]
    count = LAST_TICK - saved["tick"] + 1
    fresh = since_load(play("load", slot, 0, user_folder=user, frames=count))
    assert saved["events"] == ["SAVED"]
    assert fresh[0] == saved | {"events": ["LOADED"]}

    controls = {"user_folder": user, "frames": 75 + count, "seed": 9, "check_rewind": 7}
    assert since_load(play("load", slot, 75, **controls)) == fresh

    # Physics is rebuilt, so only it may differ from the game that went on without a load.
    end = original[LAST_TICK]
    crates = pytest.approx(end["crates"], abs=0.5)
    assert fresh[-1] == end | {"hash": fresh[-1]["hash"], "crates": crates}
    assert end["crates"]["left"] == pytest.approx(end["crates"]["right"] + 16, abs=0.5)


def test_a_save_of_version_one_still_loads(folder):
    (folder / "saves").mkdir()
    shutil.copy(ROOT / "tests/storage/version-1/town.save", folder / "saves")
    first, *_, last = play("load", "town", 0, user_folder=folder, frames=60)
    assert (first["tick"], first["stack"], first["row"]) == (45, ["town", "talk"], [1, 0, 1])
    assert first["said"] == [["talk", "Mind"]]
    assert (len(first["rings"]), sum(first["takings"][0].values())) == (3, 45)
    assert (last["stack"], last["said"]) == (["town"], [])
    assert last["crates"] == pytest.approx({"left": 44, "right": 28, "top": 20}, abs=0.5)


def test_a_recording_needs_no_slot(original, user, folder):
    recording = folder / "run.jsonl"
    played = play("load", "talking", 5, user_folder=user, frames=40, record=recording)
    assert len(since_load(played)) == 35
    assert play("load", "talking", 5, input=recording, check_rewind=9) == played


def test_a_typed_script_loads_a_slot_by_its_name(original, user, folder):
    script = folder / "load.jsonl"
    script.write_text('{"tick": 3, "command": "karat.load", "data": "fading"}')
    loaded = since_load(play("wait", user_folder=user, input=script, check_rewind=9))
    assert loaded[0]["hash"] == original[SLOTS["fading"]]["hash"]


def test_a_script_leaves_the_players_files_alone(folder, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(folder / "data"))
    (folder / "wait.jsonl").write_text('{"tick": 30, "end": true}')
    assert play("save", input=folder / "wait.jsonl")[29]["events"] == ["SAVED"]
    assert not (folder / "data").exists()
    play("save", frames=30)
    assert [path.name for path in (folder / "data").glob("*/saves/*")] == ["playing.save"]


def test_types_may_change_between_runs_and_by_a_reload_after_the_load(folder):
    (folder / "main.py").write_text(CHANGING_GAME)
    python("main.py", "1", cwd=folder, user_folder=folder, frames=1)
    controls = {"user_folder": folder, "frames": 3, "hot_reload": 1}
    assert python("main.py", "2", cwd=folder, **controls).stdout.splitlines() == [
        "Purse(coins=6.0, owner='Ada') Purse(coins=51.0, owner='Ada')",
        "Purse(coins=7.0, owner='Ada') Purse(coins=52.0, owner='Ada')",
        "Purse(coins=8.0, owner='Ada', gems=7) Purse(coins=53.0, owner='Ada', gems=7)",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_FSIZE")
def test_a_full_disk_or_a_kill_leaves_the_earlier_files_whole(folder):
    (folder / "main.py").write_text(LIMITED_GAME)
    controls = {"cwd": folder, "user_folder": folder}
    files = [folder / "saves/a.save", folder / "settings.json"]
    assert python("-B", "main.py", "1", **controls).stdout == "True\n"
    earlier = [file.read_bytes() for file in files]

    full = python("-B", "main.py", "2", "SIG_IGN", **controls)
    assert full.stdout == "False\n"
    assert all(f"{file.name}: cannot write the file" in full.stderr for file in files)
    python("-B", "main.py", "2", "SIG_DFL", status=-signal.SIGXFSZ, **controls)
    assert [file.read_bytes() for file in files] == earlier


@pytest.fixture
def game(folder):
    with karat.Game(
        window="headless", renderer="null", run_controls=False, user_folder=str(folder)
    ) as game:
        yield game


def test_a_failed_load_is_reported_and_the_tick_runs(game, folder):
    outcomes = []
    game.engine_log.set_listener(lambda level, text: None)

    @game.update
    def listen(dt):
        outcomes.extend((e.outcome.name, e.problem) for e in game.world.events(karat.SaveEvent))

    game.saves.save("a")
    file = folder / "saves/a.save"
    file.write_bytes(file.read_bytes()[:-1])
    assert "checksum" in game.saves.info("a").problem
    assert not game.saves.load("a")
    game.input.send_command("karat.load", b"a")
    game.step()
    assert game.world.tick == 1
    assert [name for name, _ in outcomes] == ["SAVED", "LOAD_FAILED", "LOAD_FAILED"]
    assert "checksum" in outcomes[2][1]


def test_a_large_save_fits_in_the_input_and_ticks_that_run_again_leave_slots_alone(game):
    game.world.spawn_batch(10_000, karat.Transform2D(x=3))
    before = game.world.hash
    game.saves.save("big")
    game.fixed_update(lambda dt: game.saves.remove("big"))
    game.schedule.run_tick(1 / 60, resimulating=True)
    assert game.saves.load("big")
    game.step()
    assert game.world.hash == before
    assert game.saves.exists("big")
    game.step()
    assert not game.saves.exists("big")


def test_a_load_asked_for_in_a_tick_takes_the_place_of_the_next(game):
    ticks = []

    @game.fixed_update
    def rules(dt):
        ticks.append(game.world.tick)
        if game.world.tick == 0:
            game.saves.save("a")
        if len(ticks) == 3:
            game.saves.load("a")

    game.step_by(5.5 / 60)
    assert ticks == [0, 1, 2, 1]


def test_a_load_shows_a_scene_again_even_if_the_game_is_still_in_it(game):
    heard = []
    cave = game.scene("cave")
    cave.on_enter(lambda: heard.append("enter"))
    cave.on_show(lambda: heard.append("show"))
    cave.on_hide(lambda: heard.append("hide"))
    game.scenes.go_to("cave")
    game.step()
    game.saves.save("a")
    game.saves.load("a")
    game.step()
    game.step()
    assert heard == ["enter", "show", "hide", "show"]


def test_the_user_folder_is_named_after_the_game(folder, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    with karat.Game(title="Up/Down: 2", window="headless", renderer="null") as game:
        game.settings.set_text("name", "Ann")
    settings = json.loads((folder / "Up_Down_ 2/settings.json").read_text())
    assert settings == {"version": 1, "settings": {"name": "Ann"}}
