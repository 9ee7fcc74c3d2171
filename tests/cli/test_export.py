"""What the desktop exports share. tests/package plays them on a clean system."""

import json
import shutil
import subprocess
import zipfile

import pytest
from conftest import BIN

from dev.paths import ROOT

GAME = """
local karat = require "karat"
local game = karat.Game {
    title = "Été: 2", window = "headless", renderer = "null", asset_folder = "art",
}
print(game:assets():files():read_text "word.txt", require "helper", game:config().overlay_key)
game:step()
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installed Karat whose runtime for Windows is really that for Linux, and so runs here."""
    prefix = tmp_path_factory.mktemp("prefix")
    (prefix / "bin").mkdir()
    shutil.copy(BIN / "karat", prefix / "bin")
    runtime = prefix / "share/karat/windows/bin"
    runtime.mkdir(parents=True)
    shutil.copy(BIN / "karat-player", runtime / "karat-player.exe")
    (runtime / "NOTICES.txt").write_text("The notices")
    return prefix


@pytest.fixture
def export(karat, prefix, tmp_path):
    (tmp_path / "game/art").mkdir(parents=True)
    (tmp_path / "game/main.lua").write_text(GAME)
    (tmp_path / "game/helper.lua").write_text('return "module"')
    (tmp_path / "game/art/word.txt").write_text("asset")

    def run(*flags, game="game", out="out", status=0):
        command = [prefix / "bin/karat", "export", "windows", game, "--out", out, *flags]
        return karat("run", "--", *command, status=status)

    return run


def play(program, status=0, **variables):
    result = subprocess.run([program], cwd="/", env=variables, capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    return result.stderr if status else result.stdout.split()


def names_in(folder):
    return sorted(file.name for file in folder.iterdir() if file.name != ".karat-export")


def test_a_game_needs_nothing_but_its_folder(export, tmp_path):
    assert "'Été_ 2.exe' plays the game" in export()
    shutil.rmtree(tmp_path / "game")
    moved = (tmp_path / "out").rename(tmp_path / "un été")
    assert names_in(moved) == ["NOTICES.txt", "game.pack", "Été_ 2.exe"]
    assert play(moved / "Été_ 2.exe") == ["asset", "module", "f3"]


@pytest.mark.parametrize(("flags", "key"), [([], "f3"), (["--ship"], "unknown")])
def test_only_a_shipped_game_ignores_the_run_controls(export, tmp_path, flags, key):
    export("--name=game", *flags)
    report = tmp_path / "report.json"
    assert play(tmp_path / "out/game.exe", KARAT_REPORT=str(report))[2] == key
    assert report.exists() == (not flags)


def test_other_assets_can_be_given(export, tmp_path):
    (tmp_path / "demo").mkdir()
    (tmp_path / "demo/word.txt").write_text("other")
    export("--name=game", "--assets=demo")
    assert play(tmp_path / "out/game.exe")[0] == "other"


def test_exporting_again_replaces_the_export_and_nothing_else(export, tmp_path):
    out = tmp_path / "game/dist/a"
    export("--name=old", out=out)
    (out / "README.txt").write_text("mine")
    export("--name=other", out="game/dist/b")
    export("--name=new", out=out)
    assert names_in(out) == ["NOTICES.txt", "README.txt", "game.pack", "new.exe"]
    assert not [name for name in zipfile.ZipFile(out / "game.pack").namelist() if "dist" in name]


def test_a_file_that_is_in_the_way_stops_it(export, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/NOTICES.txt").write_text("mine")
    assert "'out/NOTICES.txt' is not from an earlier export" in export(status=1)
    assert [file.read_text() for file in (tmp_path / "out").iterdir()] == ["mine"]


def test_a_broken_game_leaves_the_earlier_export(export, tmp_path):
    export("--name=game")
    (tmp_path / "game/helper.lua").write_text('error "oops"')
    assert "helper.lua:1" in export("--name=game", status=1)
    assert play(tmp_path / "out/game.exe")[1] == "module"


def test_a_listing_cannot_name_a_file_outside_its_folder(export, tmp_path):
    export()
    (tmp_path / "out/.karat-export").open("a").write(
        f"../game/helper.lua\n{tmp_path}/game/main.lua\n"
    )
    export()
    assert names_in(tmp_path / "game") == ["art", "helper.lua", "main.lua"]


def test_a_program_for_windows_is_copied_beside_its_assets(export, tmp_path):
    (tmp_path / "mine.exe").write_bytes(b"MZ and so on")
    export("--assets=game/art", game="mine.exe")
    assert (tmp_path / "out/mine.exe").read_bytes() == b"MZ and so on"
    assert zipfile.ZipFile(tmp_path / "out/game.pack").read("assets/word.txt") == b"asset"


def test_it_warns_of_what_windows_lacks(export, prefix, tmp_path):
    (tmp_path / "game/later.lua").write_text("game:net():host {}; game:spawn { karat.Body3D }")
    command = [prefix / "bin/karat", "export", "windows", "game", "--out", "out"]
    warnings = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    assert "no sockets" in warnings
    assert "no Jolt" in warnings


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "the export is of version 2"),
        ({"script": "../main.lua"}, "outside the pack"),
        ({"shipped": "maybe"}, "karat-export.json:1: `shipped` is text"),
    ],
)
def test_a_manifest_that_cannot_be_followed_is_refused(tmp_path, change, words):
    manifest = {"version": 1, "assets": "", "script": "main.lua", "shipped": False}
    with zipfile.ZipFile(tmp_path / "game.pack", "w") as pack:
        pack.writestr("karat-export.json", json.dumps(manifest | change))
    assert words in play(shutil.copy(BIN / "karat-player", tmp_path), status=1)


def test_the_player_says_when_its_pack_is_missing():
    assert "game.pack" in play(BIN / "karat-player", status=1)


@pytest.mark.parametrize(("target", "command"), [("linux", "build`"), ("web", "build --web")])
def test_a_missing_runtime_is_named(karat, prefix, target, command):
    arguments = ["export", target, ROOT / "examples/flappy/lua", "--out", "out"]
    assert f"./dev {command}" in karat("run", "--", prefix / "bin/karat", *arguments, status=1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["linux", ROOT / "examples/flappy/cpp"], "build a C, C++, Rust, Go or Swift game first"),
        (["linux", ROOT / "examples/flappy/c/main.c"], "neither a script nor a built program"),
        (["linux", "no such game"], "no such game"),
        (["linux", "/usr/bin/true"], "did not run a game"),
        (["linux", ROOT / "examples/flappy/python", "--python=nothing"], "'nothing' could not"),
        (["linux", BIN / "flappy", "--name=lib"], "cannot be called 'lib'"),
        (["linux", BIN / "flappy", "--name=../up"], "cannot be called '../up'"),
        (["windows", BIN / "flappy"], "toolchain.cmake"),
        (["windows", ROOT / "examples/flappy/python"], "is a Python game"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(karat, tmp_path, arguments, words):
    assert words in karat("export", *arguments, "--out", "out", status=1)
    assert names_in(tmp_path) == []


def test_the_games_own_folder_is_no_place_for_its_export(export):
    assert "holds the game itself" in export(out=".", status=1)


def test_a_game_for_linux_loads_only_its_own_libraries_and_the_systems(karat, tmp_path):
    karat("new", "game")
    karat("export", "linux", "game", "--out", "out")
    controls = {"KARAT_HEADLESS": "1", "KARAT_RENDERER": "null", "KARAT_FRAMES": "1"}
    play(tmp_path / "out/game", **controls)
    loaded = play(tmp_path / "out/game", LD_TRACE_LOADED_OBJECTS="1")
    paths = [word for word in loaded if word.startswith("/")]
    assert [path for path in paths if path.startswith(f"{tmp_path}/out/lib/")]
    assert all(path.startswith((f"{tmp_path}/out/", "/lib", "/usr/lib")) for path in paths)
