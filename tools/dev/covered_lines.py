"""Which lines of which sources the tests ran."""

from collections.abc import Callable
from pathlib import Path

# For each source, by its absolute path: each line that has code, from 1, and whether it ran.
type CoveredLines = dict[Path, dict[int, bool]]
# Runs tests, and may keep files in the empty folder that it is given.
type MeasureCoverage = Callable[[Path], CoveredLines]


def read_lcov(text: str, source: Callable[[str], Path] = Path) -> CoveredLines:
    """`source` finds the checkout's file from its name in the report, which may be a copy's."""
    covered: CoveredLines = {}
    lines: dict[int, bool] = {}
    for record in text.splitlines():
        kind, _, value = record.partition(":")
        if kind == "SF":
            lines = covered.setdefault(source(value), {})
        elif kind == "DA":
            number, count = map(int, value.split(",")[:2])
            lines[number] = lines.get(number, False) or count > 0
    return covered
