"""Assembles the Python package: the modules in sdks/python/karat, and the generated ones."""

import shutil
import sys
from pathlib import Path

from generator import model, python_modules


def assemble(api: model.Api, written: Path, package: Path) -> None:
    package.mkdir(parents=True, exist_ok=True)
    for old in package.glob("*.py*"):
        old.unlink()
    for source in (*written.glob("*.py*"), written / "py.typed"):
        shutil.copyfile(source, package / source.name)
    for name, text in python_modules.modules(api).items():
        (package / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    assemble(model.load(Path(sys.argv[1])), Path(sys.argv[2]), Path(sys.argv[3]))
