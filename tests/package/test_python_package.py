"""Installs karat-engine in clean virtual environments, and plays with what was installed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from dev.languages.python import LANGUAGE
from dev.paths import ROOT, TOOLCHAIN
from dev.python_wheel import build_wheel

# Long enough to compile the engine.
PATIENCE_SECONDS = 3600
SYSTEM_PATH = "/usr/bin:/bin"

# NumPy goes first, because it loads the machine's own C++ runtime.
LOADED_LIBRARIES = """
import numpy
import karat
with karat.Game(renderer="null", window="headless") as game:
    try:
        game.spawn().get(karat.Sprite)
    except karat.Error:
        print(open("/proc/self/maps").read())
"""


def run(*command, cwd, variables):
    result = subprocess.run(
        command, cwd=cwd, env=variables, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def user_environment():
    """As the user's shell was before ./dev changed it. It still says how to reach PyPI."""
    ignored = ("KARAT_", "PYTHON", "CONDA_PREFIX", "DISPLAY", "WAYLAND_DISPLAY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ignored)}
    folders = [each for each in kept["PATH"].split(os.pathsep) if Path(each) != TOOLCHAIN / "bin"]
    return kept | {"PATH": os.pathsep.join(folders)}


def interpreter():
    """The machine's own Python, unless it is too old or cannot make a virtual environment."""
    python = shutil.which("python3", path=SYSTEM_PATH)
    probe = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))"
    return (
        python
        if python and subprocess.run([python, "-c", probe]).returncode == 0
        else sys.executable
    )


def play(command, folder, variables):
    """The hash and the picture after the start of Flappy's recorded run."""
    controls = {
        "KARAT_HEADLESS": "1",
        "KARAT_FRAMES": "3",
        "KARAT_FRAME_TICKS": "100",
        "KARAT_INPUT": str(ROOT / "examples/flappy/demo.jsonl"),
        "KARAT_REPORT": "report.json",
        "KARAT_SCREENSHOT": "last.png",
    }
    run(*command, cwd=folder, variables=variables | controls)
    report = json.loads((folder / "report.json").read_text())
    assert report["renderer"].startswith("wgpu")
    return report["hash"], Image.open(folder / "last.png").convert("RGB")


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return play(LANGUAGE.example("flappy"), tmp_path_factory.mktemp("expected"), dict(os.environ))


@pytest.fixture(scope="module", params=["wheel", "git"])
def python(request, tmp_path_factory):
    """The interpreter of a virtual environment that has the package. Git gives the last commit."""
    folder = tmp_path_factory.mktemp("un été")
    source = build_wheel(folder) if request.param == "wheel" else f"git+{ROOT.as_uri()}"
    variables = user_environment()
    run(interpreter(), "-m", "venv", ".venv", cwd=folder, variables=variables)
    install = '. .venv/bin/activate && pip install --no-cache-dir "$0"'
    run("sh", "-c", install, source, cwd=folder, variables=variables)
    return folder / ".venv/bin/python"


def test_it_plays_and_draws_as_the_checkout_does(python, expected, tmp_path):
    shutil.copytree(ROOT / "examples/flappy", tmp_path / "flappy")
    played, picture = play([python, "flappy/python/main.py"], tmp_path, {"PATH": SYSTEM_PATH})
    assert played == expected[0]
    assert len(picture.getcolors(2**24)) > 100
    # The two may have found different drivers.
    difference = ImageStat.Stat(ImageChops.difference(picture, expected[1]))
    assert max(difference.mean) < 1


def test_it_brings_its_own_libraries(python, tmp_path):
    maps = run(python, "-c", LOADED_LIBRARIES, cwd=tmp_path, variables={"PATH": SYSTEM_PATH})
    libraries = {Path(path) for path in re.findall(r" (/.*\.so[.\d]*)$", maps, re.MULTILINE)}
    bundled = {path.name.partition(".so")[0] for path in libraries if path.parent.name == ".libs"}
    assert {f"lib{name}-karat" for name in ("karat", "SDL3", "wgpu_native", "stdc++")} <= bundled
    assert not [path for path in libraries if path.is_relative_to(ROOT)]
    if not python.resolve().is_relative_to(TOOLCHAIN.resolve()):
        assert not [path for path in libraries if path.is_relative_to(TOOLCHAIN.resolve())]


def test_it_has_its_name_version_and_stubs(python, tmp_path):
    code = (
        "import importlib.metadata as m, karat\n"
        "assert m.version('karat-engine') == karat.__version__\n"
        "print(*m.files('karat-engine'))"
    )
    files = run(python, "-c", code, cwd=tmp_path, variables={}).split()
    assert {"karat/py.typed", "karat/_api.pyi", "karat/_native.pyi"} <= set(files)
