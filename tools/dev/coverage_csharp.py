"""The coverage of C#, from the compiler's own instrumentation, so that it needs no NuGet feed."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from dev import cached, csharp_build
from dev.covered_lines import CoveredLines, read_lcov
from dev.csharp_build import SOURCES
from dev.paths import ROOT
from dev.process import announce

# It is compiled as a part of the SDK.
RECORDER = Path(__file__).with_suffix(".cs")


def _instrumented() -> Path:
    def make(folder: Path) -> None:
        announce("Compiling the C# SDK for coverage")
        with csharp_build.staged_sdk() as root:
            shutil.copy(RECORDER, root / SOURCES.relative_to(ROOT))
            csharp_build.build_staged(root, folder, "-p:Instrument=TestCoverage")

    return cached.folder(
        "csharp-instrumented", [*csharp_build.sdk_inputs(), Path(__file__), RECORDER], make
    )


def _in_checkout(staged: str) -> Path:
    return SOURCES / staged.rpartition(f"/{SOURCES.relative_to(ROOT)}/")[2]


def measure(test: Callable[[], None], folder: Path) -> CoveredLines:
    variables = {csharp_build.OTHER_LIBRARY: str(_instrumented()), "CSHARP_COVERAGE": str(folder)}
    os.environ.update(variables)
    try:
        test()
    finally:
        for name in variables:
            del os.environ[name]
    reports = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.lcov"))
    return read_lcov(reports, _in_checkout)
