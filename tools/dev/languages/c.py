"""C, and the generator behind it. The C++ linters cover its sources."""

import sys

from dev.build import build
from dev.language import Language
from dev.process import run


def _test() -> None:
    build("karat", "c_programs")
    run(sys.executable, "-m", "pytest", "--quiet", "tests/bindings")


LANGUAGE = Language(example=lambda name: [build(f"{name}_c") / f"{name}_c"], test=_test)
