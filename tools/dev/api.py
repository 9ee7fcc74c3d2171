"""Keeps bindings/api.json true to the headers, and the headers true to the last release."""

import shutil
from pathlib import Path

from dev.build import build, build_folder
from dev.paths import ROOT
from dev.process import DevError
from generator import compatibility, model

COMMITTED = ROOT / "bindings" / "api.json"
RELEASED = ROOT / "bindings" / "released-api.json"


def compare(current: Path, committed: Path, released: Path) -> None:
    if current.read_bytes() != committed.read_bytes():
        raise DevError(f"{committed.name} differs from the headers; run ./dev lint api --fix")
    if released.exists():
        breaks = compatibility.breaks(model.load(released), model.load(current))
        if breaks:
            raise DevError(
                "\n  ".join(["programs written for the last release would break:", *breaks])
            )


def check(fix: bool) -> None:
    build("karat_api")
    current = build_folder() / "generated" / "api.json"
    if fix:
        shutil.copyfile(current, COMMITTED)
    compare(current, COMMITTED, RELEASED)


def write_reference() -> Path:
    build("karat_reference")
    return build_folder() / "docs" / "reference.md"
