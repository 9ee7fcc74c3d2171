"""./dev lint."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dev import layers, tidy
from dev.build import configure
from dev.paths import CACHE, ROOT
from dev.process import DevError, output, run
from dev.steps import run_all

SOURCE_SUFFIXES = (".c", ".cpp")


def _files(*suffixes: str) -> list[Path]:
    """Files that are committed or could be, relative to the root."""
    listing = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = sorted({name for name in listing.split("\0") if name.endswith(suffixes)})
    return [Path(name) for name in names if (ROOT / name).is_file()]


def _clang_format(fix: bool) -> None:
    mode = ["-i"] if fix else ["--dry-run", "--Werror"]
    run("clang-format", *mode, *_files(*layers.CODE_SUFFIXES))


def _layers() -> None:
    problems = layers.check(ROOT)
    for problem in problems:
        print(problem, flush=True)
    if problems:
        raise DevError("the layers' rules are broken; docs/development.md lists them")


def _ruff(fix: bool) -> None:
    files = _files(".py", ".pyi")
    run("ruff", "format", "--quiet", *([] if fix else ["--diff"]), *files)
    run("ruff", "check", "--quiet", *(["--fix"] if fix else []), *files)


def _mypy() -> None:
    sources = [file for file in _files(".py") if "tests" not in file.parts]
    run(sys.executable, "-m", "mypy", "--no-error-summary", *sources)


def _shellcheck() -> None:
    run("shellcheck", "dev", ".ci/run", *_files(".sh"))


def _clang_tidy() -> None:
    sources = [ROOT / file for file in _files(*SOURCE_SUFFIXES)]
    failed = tidy.check(ROOT, configure(), sources, CACHE / "tidy").failed
    if failed:
        raise DevError(f"clang-tidy has findings in {len(failed)} of {len(sources)} sources")


def run_checks(names: list[str], fix: bool) -> None:
    checks: dict[str, Callable[[], None]] = {
        "clang-format": partial(_clang_format, fix),
        "layers": _layers,
        "ruff": partial(_ruff, fix),
        "mypy": _mypy,
        "shellcheck": _shellcheck,
        "clang-tidy": _clang_tidy,
    }
    for name in names:
        if name not in checks:
            raise DevError(f"there is no check '{name}'; choose from: {', '.join(checks)}")
    run_all("lint", {name: checks[name] for name in names or checks})
