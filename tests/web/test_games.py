"""The examples, and the starter games, in Chromium."""

import gzip
import io
import json
import subprocess

import pytest
from likeness import assert_alike, share_unlike
from PIL import Image

from dev.examples import EXAMPLES

PLATFORMER = EXAMPLES / "platformer"


@pytest.fixture
def native(karat, tmp_path):
    """Plays a recording of the platformer, and gives its report and picture."""

    def play(recording, *flags):
        files = ["--report", tmp_path / "native.json", "--screenshot", tmp_path / "native.png"]
        karat("run", PLATFORMER / "lua", "--headless", "--input", recording, *files, *flags)
        return json.loads((tmp_path / "native.json").read_text()), Image.open(files[-1])

    return play


def test_the_platformer_played_by_keys_and_fingers_has_the_native_hash(
    page, export, native, tmp_path
):
    page.resize(768, 432)
    page.open(
        export(PLATFORMER / "lua"), record="run.jsonl", report="report.json", screenshot="last.png"
    )
    page.wait_frames(15)
    page.tap(384, 232)  # Play.
    page.wait_for_log("playing vale")
    page.wait_frames(20)
    start = page.picture()

    page.key("ArrowRight", True)
    page.wait_frames(15)
    page.press("Space")
    page.wait_frames(10)
    page.key("ArrowRight", False)
    page.touch(144, 380)  # Right.
    page.wait_frames(20)
    page.touch(704, 364, finger=1)  # Jump.
    page.wait_frames(15)
    assert share_unlike(page.picture(), start) > 0.3
    report = page.stop().report()
    page.evaluate("cover.style.display = 'none'")
    assert_alike(page.picture(), Image.open(io.BytesIO(page.file("last.png"))))
    assert page.errors == []

    recording = page.file("run.jsonl")
    events = [json.loads(line) for line in recording.splitlines()]
    presses = [event["action"] for event in events if event.get("value") == 1 and "action" in event]
    assert [name for name in presses if name in ("run", "jump")][-2:] == ["run", "jump"]
    assert {"key", "touch"} <= {name for event in events for name in event}
    (tmp_path / "run.jsonl").write_bytes(recording)
    expected, _ = native(tmp_path / "run.jsonl", "--renderer", "null")
    assert (report["ticks"], report["hash"]) == (expected["ticks"], expected["hash"])


@pytest.mark.parametrize(("frames", "ticks"), [(16, 70), ("", 100_000)], ids=["vale", "ending"])
def test_the_platformers_recorded_run_has_the_native_hash_and_picture(
    page, export, native, frames, ticks
):
    demo = PLATFORMER / "demo.jsonl"
    expected, picture = native(demo, "--frame-ticks", ticks, "--frames", frames)
    # Headless, so that particles start in the same frame as they do natively.
    controls = {"headless": 1, "input": demo.name, "frame_ticks": ticks, "frames": frames}
    outputs = {"report": "report.json", "screenshot": "last.png"}
    page.open(export(PLATFORMER / "lua", beside=demo), **controls, **outputs).wait_for_end()
    assert page.report()["hash"] == expected["hash"]
    assert page.report()["renderer"].startswith("gl (WebGL2")
    assert ("the end: Gems" in page.log) == (frames == "")
    assert_alike(Image.open(io.BytesIO(page.file("last.png"))), picture)
    assert page.errors == []


def test_the_debugger_rewinds_a_game_in_a_page(page, karat, address_of, native, tmp_path):
    karat("export", "web", PLATFORMER / "lua", "--out", tmp_path / "site", "--debug")
    page.resize(1280, 720)
    files = {"record": "run.jsonl", "report": "report.json"}
    page.open(address_of(tmp_path / "site"), history=16, frame_ticks=20, **files)

    def brightness_under_panels():
        page.wait_frames(5)
        return max(page.picture().getpixel((150, 250)))

    # The sky loads in the background.
    assert any(brightness_under_panels() > 40 for _ in range(100))
    page.press("F3")
    assert brightness_under_panels() < 40

    # To the first tick, and a step, which repeats if a slow browser lets go of it late.
    for button in [(320, 644), (423, 644)]:
        page.click(*button)
        page.wait_frames(5)
    report = page.stop().report()
    assert 0 < report["ticks"] < 20
    (tmp_path / "run.jsonl").write_bytes(page.file("run.jsonl"))
    assert native(tmp_path / "run.jsonl")[0]["hash"] == report["hash"]
    assert page.errors == []


def test_flappy_in_cpp_is_small_and_answers_a_touch(page, open_program, tmp_path):
    open_program("flappy_web", assets=EXAMPLES / "flappy" / "assets")
    page.tap(240, 100)
    page.wait_for_log("game over: score 0")
    page.press("Escape")
    page.wait_for_end()
    assert page.errors == []
    assert compressed_size(tmp_path / "site") < 2_000_000


def test_flappy_in_lua_is_small_too(karat, tmp_path):
    karat("export", "web", EXAMPLES / "flappy" / "lua", "--out", tmp_path)
    assert compressed_size(tmp_path) < 2_000_000


def compressed_size(folder):
    return sum(len(gzip.compress(file.read_bytes())) for file in folder.iterdir())


def test_a_starter_in_c_builds_with_its_preset(page, karat, address_of, tmp_path):
    karat("new", tmp_path / "un été", "--lang", "c")
    # Binaryen would take a minute.
    for step in (
        ["--preset", "web", "-DCMAKE_C_FLAGS_RELEASE=-O1"],
        ["--build", "--preset", "web"],
    ):
        subprocess.run(["cmake", *step], cwd=tmp_path / "un été", check=True)
    page.open(address_of(tmp_path / "un été/build/web/site"), report="report.json")
    page.wait_frames(5)
    assert len(page.picture().getcolors(1 << 24)) > 2
    assert page.stop().report()["ticks"] > 0
    assert page.errors == []


class TestExport:
    @pytest.fixture
    def game(self, karat, tmp_path):
        karat("new", tmp_path / "game")
        return tmp_path / "game"

    def test_into_the_games_folder_gives_the_same_files_again(self, karat, game):
        def export():
            karat("export", "web", game, "--out", game / "site")
            return {file.name: file.read_bytes() for file in (game / "site").iterdir()}

        assert export() == export()

    def test_a_shipped_game_ignores_run_controls(self, page, karat, game, address_of, tmp_path):
        karat("export", "web", game, "--out", tmp_path / "site", "--ship")
        page.open(address_of(tmp_path / "site"), frames=1).wait_frames(5)
        assert (page.state, page.errors) == ("running", [])

    def test_a_damaged_download_is_named(self, page, karat, game, address_of, tmp_path):
        karat("export", "web", game, "--out", tmp_path / "site")
        (tmp_path / "site" / "game.pack").write_bytes(b"cut")
        page.open(address_of(tmp_path / "site")).wait_for_end("failed")
        assert "game.pack: it has 3 bytes" in page.shown_text

    def test_a_loop_around_step_is_an_error(self, page, karat, game, address_of, tmp_path):
        (game / "main.lua").write_text('local g = require("karat").Game() while g:step() do end')
        karat("export", "web", game, "--out", tmp_path / "site")
        page.open(address_of(tmp_path / "site")).wait_for_end("failed")
        assert "call run once" in page.shown_text

    def test_a_broken_game_or_folder_writes_nothing(self, karat, game, tmp_path):
        assert "holds the game itself" in karat("export", "web", game, "--out", tmp_path, status=1)
        (game / "main.lua").write_text("local = 1")
        assert "main.lua:1" in karat("export", "web", game, "--out", tmp_path / "site", status=1)
        assert list(tmp_path.iterdir()) == [game]
