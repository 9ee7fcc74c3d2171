"""Python. `ruff` covers its sources; those that import the SDK have a mypy check here."""

import sys
from itertools import groupby
from pathlib import Path

from dev import coverage_python, pypi, sdk
from dev.build import build, build_folder, hosting_variables
from dev.covered_lines import CoveredLines
from dev.files import project_files
from dev.language import Command, Language, Target
from dev.paths import ROOT
from dev.process import CORES, pytest, run
from dev.servers import lobby_service

# Put this on Python's path to import the SDK of this checkout.
SDK_FOLDER = build_folder() / "python"
PYGAME_VERSION = "2.5.8"
SPRITES = ROOT / "bench" / "sprites" / "python"


def _python(script: Path, *arguments: str, path: Path = SDK_FOLDER) -> Command:
    variables = hosting_variables() | {"PYTHONPATH": str(path)}
    return sdk.with_variables(variables, sys.executable, script, *arguments)


def _example(name: str) -> Command:
    build("karat_python")
    return _python(ROOT / "examples" / name / "python" / "main.py")


@lobby_service()
def _test() -> None:
    build("karat_python", "karat_command")
    pytest("tests/python")


@lobby_service()
def _coverage(folder: Path) -> CoveredLines:
    def test(python: Path, variables: dict[str, str]) -> None:
        options = ["--quiet", f"--numprocesses={CORES}"]
        run(python, "-m", "pytest", *options, "tests/python", env=variables)

    build("karat_python", "karat_command")
    return coverage_python.measure(folder, SDK_FOLDER / "karat", test)


def _mypy(_fix: bool) -> None:
    build("karat_python_modules")
    mypy = [sys.executable, "-m", "mypy", "--no-error-summary", "--cache-dir=.cache/mypy-python"]
    settings = {"MYPYPATH": str(SDK_FOLDER)}
    run(*mypy, "--package", "karat", env=settings)
    files = [file for file in project_files(".py") if "python" in file.parts]
    users = [file for file in files if file.parts[0] != "tests" and file.parent.name != "karat"]
    # A folder at a time, since several have a main.py.
    for _, together in groupby(users, key=lambda file: file.parent):
        run(*mypy, *together, env=settings)


def _karat(_scene: str, subject: str) -> Command:
    build("karat_python")
    return _python(SPRITES / "in_karat.py", subject)


def _pygame(_scene: str, _subject: str) -> Command:
    # From PyPI, and kept apart, because it brings an SDL of its own.
    folder = pypi.ensure("pygame-ce", PYGAME_VERSION)
    return _python(SPRITES / "in_pygame.py", path=folder)


LANGUAGE = Language(
    example=_example,
    test=_test,
    coverage=_coverage,
    checks={"mypy-python": _mypy},
    sprites={
        "karat-python": _karat,
        "karat-python-numpy": _karat,
        "karat-python-each": _karat,
        "pygame": _pygame,
    },
    sprites_targets=(
        Target("karat-python", 2, "karat-cpp"),
        Target("karat-python", 1 / 40, "pygame"),
    ),
)
