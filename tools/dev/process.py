"""Running other programs, and telling the user what is going on."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from dev.paths import ROOT

CORES = len(os.sched_getaffinity(0))


class DevError(Exception):
    """A failure whose message is all that the user needs."""


def announce(step: str) -> None:
    print(f"==> {step}", file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Runs a program in view of the user. `env` adds to the environment."""
    status = subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}).returncode
    if status != 0:
        raise _failure(command, status)


def pytest(*arguments: str) -> None:
    """Runs tests on every core."""
    run(sys.executable, "-m", "pytest", "--quiet", f"--numprocesses={CORES}", *arguments)


def ctest(folder: Path, *arguments: str, env: Mapping[str, str] | None = None) -> None:
    """Runs a build's tests on every core."""
    options = ["--output-on-failure", "--no-tests=error", "--progress", f"--parallel={CORES}"]
    run("ctest", "--test-dir", folder, *options, *arguments, env=env)


def output(*command: str | Path, cwd: Path = ROOT) -> str:
    """Runs a program out of sight and returns what it printed. A failure shows all of it."""
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        print(result.stdout + result.stderr, end="", file=sys.stderr)
        raise _failure(command, result.returncode)
    return result.stdout


def _failure(command: tuple[str | Path, ...], status: int) -> DevError:
    shown = shlex.join(map(str, command[:6])) + (" ..." if len(command) > 6 else "")
    ending = f"was ended by signal {-status}" if status < 0 else f"failed with status {status}"
    return DevError(f"`{shown}` {ending}")
