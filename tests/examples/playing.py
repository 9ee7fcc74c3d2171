"""Runs a built game as a user would, on a desktop of its own if need be."""

import json
import os
import re
import select
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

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


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def await_log(process, text, nudge=lambda: None):
    """Reads the log until it has `text`. `nudge` is repeated, for a game that is still starting."""
    log = b""
    for _ in range(PATIENCE_SECONDS):
        nudge()
        while select.select([process.stderr], [], [], 1)[0]:
            piece = os.read(process.stderr.fileno(), 65536)
            assert piece, f"the game ended without logging '{text}': {log.decode()}"
            log += piece
            if text.encode() in log:
                return
    pytest.fail(f"'{text}' was never logged: {log.decode()}")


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

    def picture_of(self, window: str) -> Image.Image:
        """What the screen shows inside its frame."""
        env = os.environ | self.variables
        facts = subprocess.check_output(["xwininfo", "-id", window], env=env, text=True)
        names = ("upper-left X", "upper-left Y", "Width", "Height")
        x, y, width, height = (int(re.search(rf"{name}: +(-?\d+)", facts)[1]) for name in names)
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=env["DISPLAY"])


@contextmanager
def private_desktop():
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
