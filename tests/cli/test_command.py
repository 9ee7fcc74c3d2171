"""The karat command, run from a bare shell. `./dev test cli` builds it first."""

import json
import re
import signal

import pytest
from PIL import Image

from dev.build import build_folder
from dev.paths import ROOT

BIN = build_folder() / "bin"
TEMPLATES = ROOT / "tools/karat/templates"
USAGE = 2
COMMANDS = ["new", "run", "pack", "export", "inspect", "view", "mcp", "serve"]


def files_in(folder):
    return sorted(
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    )


def test_the_version_is_the_apis(karat):
    version = json.loads((ROOT / "bindings/api.json").read_text())["version"]
    assert karat("--version") == f"karat {version}\n"


def test_help_names_the_commands_and_is_shown_when_there_is_none(karat):
    assert re.findall(r"^  (\w+) ", karat("--help"), re.MULTILINE) == COMMANDS
    assert karat(status=USAGE) == karat("--help")


def test_every_run_control_of_the_engine_has_a_flag(karat):
    variables = re.findall(r'"KARAT_(\w+)"', (ROOT / "src/app/run_controls.cpp").read_text())
    flags = set(re.findall(r"--([a-z-]+)", karat("run", "--help")))
    assert len(variables) > 10
    assert {name.lower().replace("_", "-") for name in variables} <= flags


def test_flags_become_variables_and_take_precedence_over_them(karat):
    flags = ["--headless", "--no-hot-reload", "--frames=7", "--input", "été 1.jsonl"]
    lines = karat("run", *flags, "--", "env", KARAT_FRAMES="1", KARAT_SEED="5").splitlines()
    assert {line for line in lines if line.startswith("KARAT_")} == {
        "KARAT_HEADLESS=1",
        "KARAT_HOT_RELOAD=0",
        "KARAT_FRAMES=7",
        "KARAT_INPUT=été 1.jsonl",
        "KARAT_SEED=5",
    }


def test_a_command_keeps_its_own_flags_and_its_status(karat):
    assert karat("run", "--", "printf", "%s|", "--frames", "--", "a b") == "--frames|--|a b|"
    karat("run", "--", "sh", "-c", "exit 42", status=42)
    karat("run", "--", "sh", "-c", "kill -TERM $$", status=-signal.SIGTERM)


def test_a_game_renders_with_nothing_set_up_in_the_shell(karat, tmp_path):
    flags = [
        "--headless",
        "--frames",
        5,
        "--seed",
        9,
        "--screenshot",
        "a.png",
        "--report",
        "r.json",
    ]
    karat("run", *flags, "--", BIN / "flappy")
    report = json.loads((tmp_path / "r.json").read_text())
    assert (report["frames"], int(report["seed"])) == (5, 9)
    assert report["renderer"].startswith("wgpu")
    assert len(Image.open(tmp_path / "a.png").getcolors(1 << 24)) > 10


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["fly"], USAGE, "fly"),
        (["run", "--speed", "3"], USAGE, "--speed"),
        (["run", "--frames"], USAGE, "--frames"),
        (["run", "game", "--", "true"], USAGE, "not both"),
        (["run", "no such game"], 1, "no such game: there is no such folder or pack"),
        (["run"], 1, "there is no file 'main.lua'"),
        (["run", BIN / "flappy"], 1, "karat run -- "),
        (["run", "--", "no-such-program"], 1, "'no-such-program' could not be run"),
        (["run", "--headless", "--frames", "x", "--", BIN / "flappy"], 1, "KARAT_FRAMES is 'x'"),
        (["new"], USAGE, "DIR"),
        (["new", ""], USAGE, "empty"),
        (["new", "game", "--lang", "cobol"], USAGE, "cobol not in {c,cpp"),
        (["new", "/dev/null/game", "--lang", "c"], 1, "/dev/null/game"),
    ],
)
def test_a_mistake_is_named(karat, tmp_path, arguments, status, words):
    assert words in karat(*arguments, status=status)
    assert files_in(tmp_path) == []


@pytest.mark.parametrize("language", sorted(folder.name for folder in TEMPLATES.iterdir()))
def test_new_writes_every_file_of_the_starter_game(karat, tmp_path, language):
    karat("new", 'jeux/le "grand" été/', "--lang", language)
    folder = tmp_path / 'jeux/le "grand" été'
    assert files_in(folder) == files_in(TEMPLATES / language)
    assert (folder / "README.md").read_text().startswith("# le grand été\n")
    for file in files_in(folder):
        assert not re.search(r"@[A-Z_]+@", (folder / file).read_text())


def test_new_uses_a_folder_that_exists_but_replaces_nothing(karat, tmp_path):
    (tmp_path / "main.c").write_text("mine")
    assert "'main.c' already exists" in karat("new", ".", "--lang", "c", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    karat("new", ".", "--lang", "cpp")
    assert (tmp_path / "README.md").read_text().startswith(f"# {tmp_path.name}\n")


def play(karat, tmp_path, *arguments):
    """The hash and the picture of Flappy's recorded run."""
    demo = ROOT / "examples/flappy/demo.jsonl"
    outputs = ["--report=report.json", "--screenshot=last.png"]
    karat("run", "--headless", "--frames=90", f"--input={demo}", *outputs, *arguments)
    report = json.loads((tmp_path / "report.json").read_text())
    return report["hash"], (tmp_path / "last.png").read_bytes()


def test_a_game_runs_the_same_from_a_pack(karat, tmp_path):
    assert "flappy.pack" in karat("pack", ROOT / "examples/flappy/")
    from_folder = play(karat, tmp_path, ROOT / "examples/flappy/lua")
    assert play(karat, tmp_path, "flappy.pack/lua") == from_folder
    assert play(karat, tmp_path, "--assets=flappy.pack/assets", "--", BIN / "flappy") == from_folder


def test_a_pack_holds_a_games_modules_and_names_itself_in_errors(karat, tmp_path):
    (tmp_path / "game/lib").mkdir(parents=True)
    (tmp_path / "game/main.lua").write_text('require "lib.oops"')
    (tmp_path / "game/lib/oops.lua").write_text('\nerror("from the pack")')
    karat("pack", "game", "--out", "out/é.pack")
    assert "out/é.pack/lib/oops.lua:2" in karat("run", "out/é.pack", status=1)
    assert "nothing" in karat("pack", "nothing", status=1)


def test_inspect_describes_a_file_or_says_why_it_cannot(karat, tmp_path):
    Image.new("RGB", (5, 3)).save(tmp_path / "un été.png")
    facts = json.loads(karat("inspect", "un été.png", "--json"))
    assert (facts["kind"], facts["width"], facts["height"]) == ("texture", 5, 3)
    assert re.search(r"^width +5$", karat("inspect", "un été.png"), re.MULTILINE)
    (tmp_path / "cut.png").write_bytes((tmp_path / "un été.png").read_bytes()[:40])
    assert "cut.png" in karat("inspect", "cut.png", "--json", status=1)
