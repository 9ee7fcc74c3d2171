"""Coverage from the counters that Clang, rustc and swiftc put in a program."""

from collections.abc import Callable, Iterable
from pathlib import Path

from dev.covered_lines import CoveredLines, read_lcov
from dev.process import output


def counting_into(folder: Path) -> dict[str, str]:
    """The environment for instrumented programs. With %m, the runs of one add to one file."""
    return {"LLVM_PROFILE_FILE": str(folder / "%m.profraw")}


def read_counts(
    tools: Path, folder: Path, programs: Iterable[Path], source: Callable[[str], Path]
) -> CoveredLines:
    """`tools` has an llvm-cov and llvm-profdata of the same version as the compiler's LLVM."""
    counts = folder / "all.profdata"
    output(tools / "llvm-profdata", "merge", f"--output={counts}", *folder.glob("*.profraw"))
    objects = [f"--object={program}" for program in programs]
    export = ["export", "--format=lcov", "--skip-functions", f"--instr-profile={counts}"]
    return read_lcov(output(tools / "llvm-cov", *export, *objects), source)
