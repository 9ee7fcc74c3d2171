"""The npm package in a browser, under older versions of Node, and from a git URL."""

import json
import shutil
import subprocess
import sys

import pytest
from conftest import SYSTEM_PATH, run, user_environment
from each_language import code_blocks, new_starter, yellow_centre

from dev import chromium, packages, static_host
from dev.language import all_sdks
from dev.paths import ROOT

sys.path.append(str(ROOT / "tests" / "web"))
from game_page import GamePage

DROP_A_BOX = """
import { Body3D, Collider3D, Game, Transform3D } from "karat-engine";
const game = new Game({ window: "headless", renderer: "null" });
game.spawn(Transform3D({ y: -0.5 }), Collider3D({ width: 10, depth: 10 }));
const box = game.spawn(Transform3D({ y: 2 }), Collider3D(), Body3D());
game.fixedUpdate(() => game.world.tick === 180 && game.quit());
await game.run();
console.log(game.physics3D.capabilities.provider, box.get(Transform3D).y.toFixed(1));
"""


def shell(commands, folder):
    variables = user_environment() | all_sdks()["typescript"].toolchain()
    variables |= {"KARAT_HEADLESS": "1", "KARAT_FRAMES": "3"}
    return run("bash", "-ec", commands, cwd=folder, variables=variables)


def check_site(folder):
    """Builds a starter for the browser, which checks its types too, and plays it."""
    shell("npm run build", folder)
    with chromium.launch() as browser, browser.page() as tab, static_host.serve(folder) as address:
        tab.resize(640, 360)
        page = GamePage(tab).open(f"{address}dist/", seed=1, frames=9, frame_ticks=10)
        page.wait_for_end().evaluate("cover.style.display = 'none'")
        x, y = yellow_centre(page.picture())
        assert page.evaluate("document.title") == folder.name
        assert page.errors == []
    assert abs(x - 320) > 1, "it has bounced aside"
    assert y < 150


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    packages.make(["typescript"])
    folder = tmp_path_factory.mktemp("starter") / "my game"
    new_starter(folder, "typescript")
    shell(code_blocks(folder / "README.md", "sh")[0], folder)
    return folder


def test_the_starter_builds_for_a_browser(starter):
    check_site(starter)


def test_the_declarations_pass_the_strictest_settings(starter):
    strict = "--skipLibCheck false --noUncheckedIndexedAccess --exactOptionalPropertyTypes"
    files = "--ignoreConfig --noEmit --strict --module nodenext --target es2022 main.ts"
    shell(f"npx tsc {strict} {files}", starter)


def test_the_systems_own_node_runs_it_with_the_bundled_jolt(starter):
    node = shutil.which("node", path=SYSTEM_PATH)
    version = node and subprocess.check_output([node, "-p", "process.versions.node"], text=True)
    if not version or tuple(map(int, version.split(".")[:2])) < (20, 5):
        pytest.skip("this test needs Node 20.5 or later from the system")
    (starter / "box.js").write_text(DROP_A_BOX)
    assert run(node, "box.js", cwd=starter, variables={"PATH": SYSTEM_PATH}) == "jolt 0.5\n"


def test_both_manifests_describe_the_same_package():
    root, own = (
        json.loads((folder / "package.json").read_text())
        for folder in (ROOT, ROOT / "sdks" / "typescript")
    )
    paths = {name: f"./{root['files'][0]}{path[1:]}" for name, path in own["exports"].items()}
    assert root["exports"] == paths
    for key in root.keys() - {"description", "scripts", "files", "exports"}:
        assert root[key] == own[key]


def test_npm_builds_it_from_a_git_url(tmp_path):
    folder = tmp_path / "from git"
    new_starter(folder, "typescript")
    shell(f"npm install git+{ROOT.as_uri()} && npm start", folder)
    check_site(folder)
