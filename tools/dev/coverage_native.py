"""The coverage of C++, in the engine and under the SDKs, from Clang's counters."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from dev import environments
from dev.build import build_folder
from dev.coverage_llvm import read_counts
from dev.covered_lines import CoveredLines
from dev.steps import test_with_preset

# The suites that run the C++ of each part. The other parts have none.
SUITES = {
    "engine": ("engine", "cli", "mcp", "serve", "net"),
    "c": ("engine",),
    "lua": ("lua",),
    "python": ("python",),
    "typescript": ("typescript",),
    "kotlin": ("kotlin",),
}
PROGRAMS = ("bin/*", "lib/*.so", "lib/*.node", "lua/*.so", "python/karat/*.so")


def measure(parts: Sequence[str]) -> CoveredLines:
    suites = list(dict.fromkeys(suite for part in parts for suite in SUITES.get(part, ())))
    if not suites:
        return {}
    tools = environments.ensure("llvm") / "bin"
    built = build_folder("coverage")
    shutil.rmtree(built / "counts", ignore_errors=True)
    test_with_preset("coverage", suites, {})
    programs = [file for pattern in PROGRAMS for file in built.glob(pattern)]
    return read_counts(tools, built / "counts", programs, Path)
