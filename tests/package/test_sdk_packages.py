"""Each SDK's package, in a project outside the checkout, with the commands that its docs give."""

import os
import re
from pathlib import Path

import pytest
from conftest import run, user_environment
from each_language import (
    cases,
    code_blocks,
    guide_of,
    new_starter,
    save_the_guides_game,
    yellow_centre,
)
from PIL import Image

from dev import packages
from dev.build import build, build_folder
from dev.language import all_sdks
from dev.paths import ROOT

pytestmark = pytest.mark.parametrize("language", cases(all_sdks()))


def follow(commands, folder, language):
    """Runs them in a shell. Returns the last game's picture, and the engines that were loaded."""
    outputs = folder.parent / "outputs"
    outputs.mkdir(exist_ok=True)
    variables = user_environment() | all_sdks()[language].toolchain()
    variables |= {
        "PATH": f"{build('karat_command')}{os.pathsep}{variables['PATH']}",
        "KARAT": str(ROOT),
        "KARAT_HEADLESS": "1",
        "KARAT_FRAMES": "90",
        "KARAT_SEED": "1",
        "KARAT_SCREENSHOT": str(outputs / "last.png"),
        "LD_DEBUG": "files",
        "LD_DEBUG_OUTPUT": str(outputs / "loaded"),
    }
    run("bash", "-ec", commands, cwd=folder, variables=variables)
    logs = "".join(log.read_text(errors="replace") for log in outputs.glob("loaded.*"))
    engines = re.findall(r"calling init: (.*/libkarat(?:-karat)?\.so[.\d]*)$", logs, re.MULTILINE)
    return Image.open(outputs / "last.png"), {Path(path).resolve() for path in engines}


def test_the_starters_readme_installs_the_package_and_plays(tmp_path, language):
    packages.make([language])
    folder = tmp_path / "my game"
    new_starter(folder, language)
    picture, engines = follow(code_blocks(folder / "README.md", "sh")[0], folder, language)
    x, y = yellow_centre(picture)
    assert abs(x - 320) > 1, "it has bounced aside"
    assert y < 150
    assert engines
    assert not any(engine.is_relative_to(build_folder() / "lib") for engine in engines)


def test_the_guides_commands_make_and_run_its_game(tmp_path, language):
    make, play = code_blocks(guide_of(language), "sh")[:2]
    work = tmp_path / "work"
    work.mkdir()
    variables = user_environment() | {"KARAT": str(ROOT)}
    variables["PATH"] = f"{build('karat_command')}{os.pathsep}{variables['PATH']}"
    run("bash", "-ec", make, cwd=work, variables=variables)
    save_the_guides_game(work / "firefly", language)
    picture, _ = follow(play, work / "firefly", language)
    assert yellow_centre(picture) == pytest.approx((320, 180), abs=1)
