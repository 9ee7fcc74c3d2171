import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from dev.languages.python import SDK_FOLDER

sys.path.insert(0, str(SDK_FOLDER))

from animation_rig import lenient, stage  # noqa: F401
from sound_rig import Booth
from stage_3d import each_renderer, scene, unseen  # noqa: F401
from tiled_files import Board
from ui_rig import player, viewer  # noqa: F401

import karat

# Only there so that a failure ends.
PATIENCE_SECONDS = 120


@pytest.fixture
def game():
    with karat.Game(
        width=64, height=48, window="headless", renderer="null", run_controls=False
    ) as game:
        yield game


@pytest.fixture
def world():
    with karat.World() as world:
        yield world


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "un été"
    folder.mkdir()
    return folder


@pytest.fixture
def board(folder):
    board = Board(folder)
    with board.game:
        yield board


@pytest.fixture
def booths(folder):
    with ExitStack() as stack:

        def make(**config):
            booth = Booth(folder, **config)
            stack.enter_context(booth.game)
            return booth

        yield make


@pytest.fixture
def booth(booths):
    return booths()


def environment(**controls):
    """Keyword arguments are run controls: `seed=1` sets KARAT_SEED."""
    ignored = ("KARAT_", "DISPLAY", "WAYLAND_DISPLAY", "PYTHON")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ignored)}
    controls = {"headless": 1, "renderer": "null"} | controls
    given = {f"KARAT_{name.upper()}": str(value) for name, value in controls.items()}
    return kept | given | {"PYTHONPATH": str(SDK_FOLDER)}


def python(*arguments, cwd, status=0, **controls):
    result = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=environment(**controls),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result
