"""Swift: the machine's own, or else Debian's, from a tree in the cache.

The tree's programs, and the games that they build, need its newer C library. So they run in a mount
namespace of their own, in which the tree's /usr lies over the machine's. Nothing is ever mounted
inside the tree, nor seen by another process, and the mount ends with the program.
"""

import shlex
import shutil
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from dev import cached
from dev.debian_tree import ensure_tree
from dev.language import Command
from dev.paths import CACHE
from dev.process import announce, output

TREE = CACHE / "envs" / "swift"
PACKAGES = ("swiftlang", "swiftlang-dev", "libc6-dev", "libstdc++-14-dev", "git")
TOOLS = ("swift", "swiftc", "llvm-cov", "llvm-profdata")
MISSING = "there is no Swift: put Swift 6 on the PATH, or run this as root on Debian"


@dataclass(frozen=True)
class Toolchain:
    # Where its tools are.
    folder: Path
    # What goes before a program that it has built.
    launcher: tuple[Path, ...] = ()

    @cached_property
    def version(self) -> str:
        return output(self.folder / "swiftc", "-print-target-info")

    def command(self, program: Path) -> Command:
        return [*self.launcher, program]


@cache
def find() -> Toolchain | None:
    """Installs one if need be. None, having said why, if that cannot be done."""
    if swift := shutil.which("swift"):
        return Toolchain(Path(swift).parent)
    if not ensure_tree(TREE.name, PACKAGES, "Swift, which takes 2.7 GB"):
        announce(f"Skipped Swift, since {MISSING}")
        return None
    scripts = _scripts()
    folder = cached.folder("swift-tools", scripts.values(), lambda to: _write(to, scripts))
    return Toolchain(folder, (folder / "with-swift",))


def _scripts() -> dict[str, str]:
    # `unshare` makes the namespace's mounts private.
    overlay = 'mount -t overlay -o "ro,lowerdir=$0/usr:/usr" swift /usr && exec "$@"'
    enter = shlex.join(["unshare", "--mount", "sh", "-c", overlay, str(TREE)])
    scripts = {name: f'exec {enter} /usr/libexec/swift/bin/{name} "$@"' for name in TOOLS}
    return scripts | {"with-swift": f'exec {enter} "$@"'}


def _write(folder: Path, scripts: dict[str, str]) -> None:
    for name, line in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{line}\n", encoding="utf-8")
        (folder / name).chmod(0o755)
