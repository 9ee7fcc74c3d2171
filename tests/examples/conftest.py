"""Runs built examples as a user would."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from dev.examples import languages_of
from dev.language import all_languages, all_sdks

# Only there so that a failure ends.
PATIENCE_SECONDS = 120


@dataclass
class Run:
    log: str
    report: dict
    picture: Image.Image | None

    @property
    def hash(self) -> str:
        return self.report["hash"]


@dataclass
class Program:
    """Keyword arguments are run controls: `seed=1` sets KARAT_SEED."""

    command: list
    folder: Path

    @contextmanager
    def start(self, variables=None, **controls):
        ignored = ("KARAT_", "DISPLAY", "WAYLAND_DISPLAY")
        env = {name: value for name, value in os.environ.items() if not name.startswith(ignored)}
        env |= {"KARAT_AUDIO": "null"} | (variables or {})
        env |= {f"KARAT_{name.upper()}": str(value) for name, value in controls.items()}
        with started(self.command, cwd=self.folder, env=env, stderr=subprocess.PIPE) as process:
            yield process

    def finish(self, process, status=0) -> str:
        log = process.communicate(timeout=PATIENCE_SECONDS)[1]
        assert process.returncode == status, log
        return log

    def play(self, events=None, picture=False, **controls) -> Run:
        """Runs headless. A picture is drawn after the last event, in one long frame by default."""
        defaults = {"headless": 1, "renderer": "null", "report": "report.json"}
        if events is not None:
            lines = "".join(json.dumps(event) + "\n" for event in events)
            (self.folder / "input.jsonl").write_text(lines)
            defaults["input"] = "input.jsonl"
        if picture:
            defaults |= {"renderer": "wgpu", "screenshot": "last.png", "frame_ticks": 100_000}
        with self.start(**defaults | controls) as process:
            log = self.finish(process)
        assert " karat error: " not in log
        image = Image.open(self.folder / "last.png").convert("RGB") if picture else None
        return Run(log, self.report() if controls.get("report") != "" else {}, image)

    def report(self) -> dict:
        return json.loads((self.folder / "report.json").read_text())


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@cache
def command(name, language):
    return all_languages()[language].example(name)


@pytest.fixture
def program(tmp_path):
    folder = tmp_path / "un été"
    folder.mkdir()
    return lambda name, language="cpp": Program(command(name, language), folder)


@pytest.fixture
def project(tmp_path):
    """Builds the game in a folder with an SDK of this checkout."""
    return lambda folder, language: Program(all_sdks()[language].program(folder), tmp_path)


# The others are held to the C++ game by test_parity.py.
@pytest.fixture(params=[name for name in languages_of("flappy") if name not in all_sdks()])
def flappy(request, program):
    return program("flappy", request.param)


@dataclass
class Desktop:
    variables: dict

    def xdotool(self, *arguments) -> str:
        env = os.environ | self.variables
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=env, text=True, timeout=PATIENCE_SECONDS)

    def focus(self, title: str) -> str:
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", title).strip()
        self.xdotool("windowactivate", "--sync", window)
        return window


@pytest.fixture
def desktop():
    """A private X server with a window manager."""
    if not all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))):
        pytest.skip("this test needs Xvfb, openbox and xdotool")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        server = stack.enter_context(started([*command, "-screen", "0", "1600x1000x24"], **pipes))
        variables = {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEO_DRIVER": "x11"}
        # xdotool cannot read a title that SDL has set under a UTF-8 locale, as it does in Python.
        variables["LC_ALL"] = "C"
        command = ["openbox", "--sm-disable", "--startup", "echo ready"]
        manager = stack.enter_context(started(command, env=os.environ | variables, **pipes))
        assert "ready\n" in manager.stdout
        yield Desktop(variables)
