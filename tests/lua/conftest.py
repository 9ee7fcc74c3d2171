"""Runs Lua through the karat command, and makes a test of each `test("...")` in a *_test.lua."""

import os
import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from dev.build import build_folder

KARAT = build_folder() / "bin" / "karat"
# Only there so that a failure ends.
PATIENCE_SECONDS = 120
BARE_SHELL = {"PATH": "/usr/bin:/bin"}
# From `./dev coverage lua`.
if logger := os.environ.get("LUA_LINE_LOGGER"):
    BARE_SHELL |= {"LD_PRELOAD": logger, "LUA_LINE_LOG": os.environ["LUA_LINE_LOG"]}


def run(*command, cwd, status=0, **variables):
    """Runs a program from a bare shell."""
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=BARE_SHELL | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result


@dataclass
class Game:
    """A game's folder. It runs from the folder above, where the flags' paths start."""

    folder: Path

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def command(self, flags):
        renderer = [] if "--screenshot" in flags else ["--renderer=null"]
        return [KARAT, "run", self.folder.name, "--headless", *renderer, *flags]

    def run(self, *flags, status=0):
        return run(*self.command(flags), cwd=self.folder.parent, status=status)

    @contextmanager
    def start(self, *flags):
        """Its stdout also has its log."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        command = ["timeout", "--foreground", str(PATIENCE_SECONDS), *self.command(flags)]
        with subprocess.Popen(command, cwd=self.folder.parent, env=BARE_SHELL, **pipes) as process:
            try:
                yield process
            finally:
                process.terminate()


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "un été"
    folder.mkdir()
    return Game(folder)


class LuaFile(pytest.File):
    def collect(self):
        text = self.path.read_text(encoding="utf-8")
        names = re.findall(r'^test\("(.+?)", ', text, re.MULTILINE)
        assert len(names) == len(re.findall(r"\btest\(", text)), "a test must start its line"
        for name in names:
            yield pytest.Function.from_parent(self, name=name, callobj=self.runner(name))

    def runner(self, name):
        def run_test(tmp_path):
            variables = {"LUA_TEST": name, "KARAT": str(KARAT)}
            variables["LOBBY_SERVICE"] = os.environ.get("LOBBY_SERVICE", "")
            result = run(KARAT, "run", self.path, cwd=tmp_path, **variables)
            assert f"passed: {name}\n" in result.stdout

        return run_test


def pytest_collect_file(file_path, parent):
    if file_path.name.endswith("_test.lua"):
        return LuaFile.from_parent(parent, path=file_path)
    return None
