"""The coverage of C++, in the engine and under the SDKs, from Clang's counters."""

from collections.abc import Sequence
from pathlib import Path

from dev import environments
from dev.build import build_folder
from dev.covered_lines import CoveredLines, read_lcov
from dev.process import output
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


def measure(parts: Sequence[str], folder: Path) -> CoveredLines:
    suites = list(dict.fromkeys(suite for part in parts for suite in SUITES.get(part, ())))
    if not suites:
        return {}
    tools = environments.ensure("llvm") / "bin"
    # With %m, the runs of one program add to one file.
    test_with_preset("coverage", suites, {"LLVM_PROFILE_FILE": str(folder / "%2m.profraw")})

    counts = folder / "all.profdata"
    merge = ["merge", "--failure-mode=all", f"--output={counts}"]
    output(tools / "llvm-profdata", *merge, *folder.glob("*.profraw"))
    built = build_folder("coverage")
    objects = [f"--object={file}" for pattern in PROGRAMS for file in built.glob(pattern)]
    export = ["export", "--format=lcov", "--skip-functions", "--skip-branches"]
    return read_lcov(output(tools / "llvm-cov", *export, f"--instr-profile={counts}", *objects))
