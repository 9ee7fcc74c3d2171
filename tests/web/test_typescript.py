"""Games in TypeScript, built by Vite and played in Chromium."""

import io
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from flappy_model import TICKS_TO_PANEL, Course, taps
from likeness import assert_alike
from PIL import Image
from test_browser import GREEN, LISTEN

from dev import chromium, npm
from dev import typescript_package as package
from dev.examples import EXAMPLES
from dev.language import all_languages
from dev.paths import ROOT

PAGES = {
    "flappy": "examples/flappy/typescript/main.ts",
    "tour": "examples/tour/typescript/main.ts",
    "probe": "tests/web/typescript/probe.ts",
    "suite": "tests/web/typescript/suite.ts",
}
CONFIG = """
import karat from "karat-engine/vite";
const standIn = %s;
export default {
  plugins: [karat(%s)],
  resolve: { alias: { "node:test": standIn, "node:assert/strict": standIn } },
  build: { minify: false },
};
"""


class Project:
    """Has the SDK once, and a folder for each page."""

    def __init__(self, root):
        self.root = root
        package.install(root, for_web=True)
        for folder in {"tests/typescript", *(Path(main).parent for main in PAGES.values())}:
            shutil.copytree(ROOT / folder, root / folder)

    def page(self, name, **options):
        folder = self.root / name
        folder.mkdir(exist_ok=True)
        (folder / "main.ts").write_text(f'import "../{PAGES[name]}";')
        shutil.copy(ROOT / "tools/karat/templates/typescript/index.html", folder)
        stand_in = str(self.root / "tests/web/typescript/node-test.ts")
        (folder / "vite.config.js").write_text(CONFIG % (json.dumps(stand_in), json.dumps(options)))
        return folder

    def build(self, name, out="dist", **options):
        folder = self.page(name, **options)
        package.run_tool("vite", "build", "--logLevel=error", f"--outDir={out}", cwd=folder)
        return folder / out


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("typescript") / "un été")
    notes = project.root / "probe" / "assets" / "notes"
    notes.mkdir(parents=True)
    (notes / "été.txt").write_text("chaud")
    (notes / ".secret").write_text("")
    return project


@pytest.fixture(scope="module")
def flappy(project):
    return project.build("flappy", assets=str(EXAMPLES / "flappy" / "assets"))


@pytest.fixture(scope="module")
def probe_site(project):
    return project.build("probe")


@pytest.fixture
def probe(page, probe_site, address_of):
    page.before_load(LISTEN)
    return page.open(address_of(probe_site))


@pytest.fixture
def compare(page, address_of, tmp_path):
    """Checks that a script gives the native C++ game's hash, and returns both last pictures."""

    def play(name, site, script):
        shutil.copy(script, site)
        controls = {"headless": 1, "frame_ticks": 100_000}
        controls |= {"report": "report.json", "screenshot": "last.png"}
        variables = {f"KARAT_{key.upper()}": str(value) for key, value in controls.items()}
        variables |= {"KARAT_INPUT": str(script)}
        command = all_languages()["cpp"].example(name)
        subprocess.run(command, cwd=tmp_path, env=os.environ | variables, check=True)

        page.open(address_of(site), input=script.name, **controls).wait_for_end()
        assert page.report()["hash"] == json.loads((tmp_path / "report.json").read_text())["hash"]
        assert page.errors == []
        return Image.open(io.BytesIO(page.file("last.png"))), Image.open(tmp_path / "last.png")

    return play


@pytest.mark.parametrize(("seed", "ticks"), [(100, -1), (101, 5), (2**64 - 1, TICKS_TO_PANEL + 8)])
def test_flappy_has_the_native_hash_and_picture(page, flappy, compare, tmp_path, seed, ticks):
    """It stops so many ticks after a crash."""
    course = Course(seed)
    flaps = course.autopilot(10)
    events = [{"seed": seed}, *taps(flaps), {"tick": course.crash_tick(flaps) + ticks, "end": True}]
    script = tmp_path / f"{seed}.jsonl"
    script.write_text("".join(json.dumps(event) + "\n" for event in events))
    assert_alike(*compare("flappy", flappy, script))
    assert ("game over: score 10" in page.log) == (ticks > 0)


def test_the_tour_finishes_with_the_native_hash(page, project, compare):
    site = project.build("tour", assets=str(EXAMPLES / "tour" / "assets"))
    compare("tour", site, EXAMPLES / "tour" / "demo.jsonl")
    assert "the end: Gems: 30 of 38" in page.log


def test_the_sdks_tests_pass_on_webassembly(project, address_of):
    with chromium.launch("--js-flags=--expose-gc") as browser, browser.page() as tab:
        tab.go_to(address_of(project.build("suite")))
        tab.wait_for("globalThis.results || karat.state == 'failed'")
        results = tab.evaluate("globalThis.results")
        assert results, tab.log
    assert len(results) > 40
    assert "\n".join(f"{name}: {failure}" for name, failure in results if failure) == ""


def test_a_game_has_its_assets_input_size_and_sound(probe):
    assert "notes/été.txt\nnote chaud." in probe.log
    probe.resize(320, 180, pixel_ratio=2)
    probe.click(160, 90)
    probe.wait_for_log("size 640x360, mouse 120.")
    assert probe.picture().getpixel((100, 100)) == GREEN
    probe.wait_for("loudness() > 0.3")
    probe.stop().wait_for_log("ended with 0 coins")
    assert probe.errors == []


def test_a_save_outlasts_the_page(probe):
    probe.press("KeyC")
    probe.wait_for_log("1 coins saved")
    probe.console.clear()
    probe.reload()
    probe.wait_for_log("0 coins saved")
    probe.press("KeyL")
    probe.wait_for_log("1 coins saved")


def test_a_systems_exception_is_shown_and_rejects_run(probe):
    probe.press("KeyX")
    probe.wait_for_end("failed")
    assert "down the stairs" in probe.shown_text
    probe.wait_for_log("rejected with its own error: true")


def test_a_failure_before_run_is_shown(page, probe_site, address_of):
    page.open(address_of(probe_site), missing=1).wait_for_end("failed")
    assert "absent.txt" in page.shown_text


def test_a_shipped_game_ignores_run_controls(page, project, address_of):
    page.open(address_of(project.build("probe", "shipped", ship=True)), frames=1).wait_frames(5)
    assert (page.state, page.errors) == ("running", [])


def test_the_development_server_reloads_the_page_for_a_changed_asset(page, project, tmp_path):
    assets = shutil.copytree(project.root / "probe" / "assets", tmp_path / "assets")
    command = [npm.node(), package.tools() / ".bin" / "vite", "--host=127.0.0.1", "--port=0"]
    options = {"cwd": project.page("probe", assets=str(assets)), "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | {"NO_COLOR": "1"}, **options) as server:
        try:
            found = (re.search(rb"http://\S+", line) for line in server.stdout)
            page.open(next(filter(None, found))[0].decode())
            page.wait_for_log("note chaud.")
            page.wait_for_log("[vite] connected")
            (assets / "notes" / "été.txt").write_text("froid")
            page.wait_for_log("note froid.")
            assert page.errors == []
        finally:
            server.terminate()
