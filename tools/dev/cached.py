"""Results of the SDKs' compilers and linters, kept outside the checkout and found by content."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from dev.paths import CACHE

# A text, a file, or a folder with all that is in it. Where a file or folder is does not count.
type Input = str | Path

KEPT_RESULTS = 4


def key_of(inputs: Iterable[Input]) -> str:
    digest = hashlib.sha256()
    for each in inputs:
        if isinstance(each, str):
            digest.update(each.encode() + b"\0")
            continue
        files = sorted(each.rglob("*")) if each.is_dir() else [each]
        for file in files:
            if not file.is_dir() and "__pycache__" not in file.parts:
                digest.update(bytes(file.relative_to(each.parent)) + b"\0")
                digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:24]


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Makes the folder, and waits until no other ./dev or test is working in it."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "dev.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def folder(name: str, inputs: Iterable[Input], make: Callable[[Path], object]) -> Path:
    """The folder that `make` has filled for these inputs, now or earlier.

    Its path depends on the inputs, so its text can stand for them in another result's.
    """
    results = CACHE / "results" / name
    result = results / key_of(inputs)
    done = result.with_suffix(".done")
    with alone_in(results):
        if not (done.exists() and result.is_dir()):
            shutil.rmtree(result, ignore_errors=True)
            done.unlink(missing_ok=True)
            result.mkdir()
            try:
                make(result)
            except BaseException:
                shutil.rmtree(result)
                raise
        done.touch()
        for old in sorted(results.glob("*.done"), key=os.path.getmtime)[:-KEPT_RESULTS]:
            old.unlink()
            shutil.rmtree(old.with_suffix(""), ignore_errors=True)
    return result


def check(name: str, inputs: Iterable[Input], linter: Callable[[], object]) -> None:
    """Runs a linter, unless it has passed with these inputs. Never use it for tests."""
    folder(name, inputs, lambda _result: linter())
