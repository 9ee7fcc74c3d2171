"""The 3D examples in Chromium, where there is neither Jolt nor a shader compiler."""

import io
import json
import os
import re
import shutil
import subprocess

import pytest
from likeness import assert_alike
from PIL import Image

from dev.build import build_folder
from dev.examples import EXAMPLES

MARBLES = EXAMPLES / "marbles3d" / "lua"


def test_the_showcase_has_the_native_picture_and_its_fox_reaches_the_altar(
    page, open_program, tmp_path
):
    # The fox has not set off yet, so the physics hardly shows in the picture.
    controls = {"headless": 1, "frames": 1, "frame_ticks": 50, "screenshot": "last.png"}
    assets = shutil.copytree(EXAMPLES / "showcase3d" / "assets", tmp_path / "assets")
    native = controls | {"save_shaders": assets / "compiled-shaders"}
    variables = {f"KARAT_{name.upper()}": str(value) for name, value in native.items()}
    program = build_folder() / "bin" / "showcase3d"
    subprocess.run([program], cwd=tmp_path, env=os.environ | variables, check=True)

    open_program("showcase3d_web", assets=assets, **controls).wait_for_end()
    picture = Image.open(io.BytesIO(page.file("last.png")))
    expected = Image.open(tmp_path / "last.png")
    for each in (picture, expected):
        each.paste("black", (300, 685, 980, 712))  # Only the native help offers clicks.
    # Chromium smooths the many fine edges in its own way, so this compares means of 8 by 8.
    assert_alike(picture.reduce(8), expected.reduce(8))
    assert page.errors == []

    whole_route = {"headless": 1, "renderer": "null", "frames": 1, "frame_ticks": 1400}
    open_program("showcase3d_web", assets=assets, **whole_route).wait_for_end()
    assert "the shrine is lit" in page.log
    height = float(re.findall(r"fox at \S+ (\S+)", page.log)[-1])
    assert height == pytest.approx(1.48, abs=0.06)
    assert page.errors == []


def test_a_2d_game_gets_the_runtime_with_3d_only_on_request(karat, tmp_path):
    for flags, runtime in (([], "karat-lua.code"), (["--3d"], "karat-lua-full.code")):
        karat("export", "web", EXAMPLES / "flappy" / "lua", "--out", tmp_path / "site", *flags)
        expected = (build_folder("web") / "bin" / runtime).read_bytes()
        assert (tmp_path / "site" / "game.code").read_bytes() == expected


def test_exported_marbles_plays_as_it_does_natively_with_simple_physics(
    page, export, karat, tmp_path
):
    roll = tmp_path / "roll.jsonl"
    roll.write_text(json.dumps({"tick": 0, "key": "up", "down": True}))
    simple = shutil.copytree(MARBLES, tmp_path / "simple") / "main.lua"
    config = 'karat.Game { physics_3d = "simple",'
    simple.write_text(simple.read_text().replace("karat.Game {", config))
    pace = ["--headless", "--input", roll, "--frames", 2, "--frame-ticks", 50]
    files = ["--report", tmp_path / "native.json", "--screenshot", tmp_path / "native.png"]
    karat("run", simple.parent, *pace, *files)

    controls = {"headless": 1, "input": roll.name, "frames": 2, "frame_ticks": 50}
    outputs = {"report": "report.json", "screenshot": "last.png"}
    page.open(export(MARBLES, beside=roll), **controls, **outputs).wait_for_end()
    assert "gems: 1" in page.log
    assert page.report()["hash"] == json.loads((tmp_path / "native.json").read_text())["hash"]
    picture = Image.open(io.BytesIO(page.file("last.png")))
    assert_alike(picture, Image.open(tmp_path / "native.png"))
    assert page.errors == []


def test_a_mesh_and_a_sky_made_in_code_have_the_native_picture(page, export, karat, tmp_path):
    game = EXAMPLES / "reversi" / "lua"
    karat("run", game, "--headless", "--frames", 3, "--screenshot", tmp_path / "native.png")
    page.open(export(game), headless=1, frames=3, screenshot="last.png").wait_for_end()
    picture = Image.open(io.BytesIO(page.file("last.png")))
    assert_alike(picture.reduce(8), Image.open(tmp_path / "native.png").reduce(8))
    assert page.errors == []
