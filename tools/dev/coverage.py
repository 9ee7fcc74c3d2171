"""./dev coverage: how many of the hand-written lines the tests run."""

import shutil
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from dev import coverage_native
from dev.build import build_folder
from dev.covered_lines import CoveredLines
from dev.files import project_files
from dev.language import all_languages
from dev.paths import ROOT
from dev.process import DevError, announce, output
from dev.suites import give_runtime_folder

LEAST_PERCENT = 80
FOLDER = build_folder("release") / "coverage-reports"

# The folders of each part. Whatever else runs, such as tests and libraries, is not counted.
PARTS = {
    "engine": ("src", "include", "tools/karat"),
    "c": ("bindings/c", "bindings/frames", "bindings/tables"),
    **{name: (f"sdks/{name}",) for name, each in all_languages().items() if each.coverage},
}


@cache
def _hand_written_files() -> set[Path]:
    generated = output("git", "ls-files", "-z", ":(attr:linguist-generated)").split("\0")
    return {ROOT / file for file in project_files("")} - {ROOT / name for name in generated}


def hand_written(covered: CoveredLines, folders: Sequence[str]) -> CoveredLines:
    """Leaves out what is in other folders, and what the generator wrote."""
    wanted = _hand_written_files()
    return {
        file: lines
        for file, lines in covered.items()
        if file in wanted and any(file.is_relative_to(ROOT / folder) for folder in folders)
    }


def report(covered: CoveredLines) -> str:
    """A row for each file, with the lines that never ran."""
    rows = []
    for file, lines in sorted(covered.items()):
        missed = []
        for ran, together in groupby(sorted(lines), key=lines.__getitem__):
            first, *rest = together
            if not ran:
                missed.append(f"{first}-{rest[-1]}" if rest else str(first))
        share = f"{sum(lines.values())} of {len(lines)}"
        rows.append(f"{file.relative_to(ROOT)}: {share}. Missed: {' '.join(missed) or 'none'}\n")
    return "".join(rows)


def judge(parts: Mapping[str, CoveredLines]) -> None:
    low = []
    for name, covered in parts.items():
        ran = [each for lines in covered.values() for each in lines.values()]
        percent = 100 * sum(ran) / max(len(ran), 1)
        print(f"{name:<12}{percent:5.1f}% of {len(ran):,} lines")
        if percent < LEAST_PERCENT:
            low.append(name)
    if low:
        raise DevError(f"the tests run under {LEAST_PERCENT}% of the lines of: {', '.join(low)}")


def _empty_folder(name: str) -> Path:
    folder = FOLDER / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def measure(names: Sequence[str], with_native: bool = True) -> None:
    for name in names:
        if name not in PARTS:
            raise DevError(f"there is no part '{name}'; choose from: {', '.join(PARTS)}")
    chosen = list(names or PARTS)
    give_runtime_folder()
    FOLDER.mkdir(parents=True, exist_ok=True)
    native = coverage_native.measure(chosen) if with_native else {}
    parts = {}
    for name in chosen:
        language = all_languages().get(name)
        own = language.coverage(_empty_folder(name)) if language and language.coverage else {}
        parts[name] = hand_written(native | own, PARTS[name])
        (FOLDER / f"{name}.txt").write_text(report(parts[name]), encoding="utf-8")
    announce(f"The lines that never ran are listed in {FOLDER}")
    judge(parts)
