"""Plays games in headless Chromium, from a plain file host. `./dev test web` builds what it needs.

def test_a_key(open_program):
    page = open_program("flappy_web", assets=FLAPPY_ASSETS, seed=1, report="report.json")
    page.press("Space")
    page.wait_frames(5)
    picture = page.picture()
    assert page.stop().report()["ticks"] > 0
    assert page.errors == []
"""

import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
from game_page import GamePage

from dev import chromium, static_host
from dev.build import build_folder
from dev.paths import ROOT


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.web)


@pytest.fixture(scope="session")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("this test needs Chromium")
    with chromium.launch() as started:
        yield started


@pytest.fixture(scope="session")
def address_of(tmp_path_factory):
    """Gives the address of a temporary folder, which is never at the root of its host."""
    root = tmp_path_factory.getbasetemp()
    with static_host.serve(root) as address:
        yield lambda folder: f"{address}{quote(folder.relative_to(root).as_posix())}/"


@pytest.fixture
def page(browser):
    """A blank tab of 480 by 270, with storage of its own."""
    with browser.page() as tab:
        tab.resize(480, 270)
        yield GamePage(tab)


@pytest.fixture
def karat():
    """Runs the command with no compiler on its path, and gives what it logged."""

    def run(*arguments, status=0):
        command = [build_folder() / "bin" / "karat", *map(str, arguments)]
        settings = {"PATH": "", "XDG_RUNTIME_DIR": os.environ.get("XDG_RUNTIME_DIR", "")}
        result = subprocess.run(command, env=settings, capture_output=True, encoding="utf-8")
        assert result.returncode == status, result.stderr
        return result.stderr

    return run


@pytest.fixture
def export(karat, address_of, tmp_path):
    """Exports a Lua game, with another file `beside` it, and gives its address."""

    def make(game, beside=None):
        site = tmp_path / "mon jeu"
        assert "warning" not in karat("export", "web", game, "--out", site)
        if beside:
            shutil.copy(beside, site)
        return address_of(site)

    return make


@pytest.fixture
def open_program(page, address_of, tmp_path):
    """Starts a program of the web build, by name, in `page`. Other keywords are run controls."""

    def start(name, assets="", **controls):
        site = tmp_path / "site"
        program = build_folder("web") / "bin" / f"{name}.js"
        settings = {"PROGRAM": program, "ASSETS": assets, "OUT": site, "TITLE": name}
        settings["INFLATER"] = program.with_name("unzstd.wasm")
        options = [f"-D{setting}={value}" for setting, value in settings.items()]
        subprocess.run(["cmake", *options, "-P", ROOT / "cmake" / "WebSite.cmake"], check=True)
        return page.open(address_of(site), **controls)

    return start
