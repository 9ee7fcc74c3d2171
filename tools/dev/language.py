"""What ./dev knows about one language. Each module of dev.languages defines a LANGUAGE."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from dev import languages
from dev.covered_lines import MeasureCoverage
from generator.model import Api

type Command = list[str | Path]

# Builds what a subject needs for a scene, and returns its command, or None if it cannot run here.
type Prepare = Callable[[str, str], Command | None]


@dataclass(frozen=True)
class Target:
    """`subject` takes at most `factor` times as long as `other`, which may be in another scene."""

    subject: str
    factor: float
    other: str
    other_scene: str | None = None


@dataclass(frozen=True)
class Sdk:
    """A language that has a package manager of its own, and calls libkarat.so."""

    # Builds the sources of a game's folder with this checkout's SDK, and returns its command.
    program: Callable[[Path], Command]
    # Puts what a game outside the checkout needs in a folder.
    package: Callable[[Path], object]
    # Installs the toolchain, and returns the environment of a shell in which it can be used.
    toolchain: Callable[[], dict[str, str]]
    # Generated files, by their paths from the root, that an install from a git URL needs.
    committed: Callable[[Api], Mapping[str, str]] | None = None


@dataclass(frozen=True)
class Language:
    # Builds examples/NAME in this language, and returns the command that starts it.
    example: Callable[[str], Command]
    # The test suite that has the language's name.
    test: Callable[[], None] | None = None
    # Runs that suite, and measures the SDK's sources that are not C++.
    coverage: MeasureCoverage | None = None
    # Lint checks by name. Each is told whether to fix what it can.
    checks: Mapping[str, Callable[[bool], None]] = field(default_factory=dict)
    # Its subjects in the `sprites` benchmark, peers included.
    sprites: Mapping[str, Prepare] = field(default_factory=dict)
    sprites_targets: tuple[Target, ...] = ()
    sdk: Sdk | None = None
    # If not, its suite and its checks run only when they are named.
    by_default: bool = True


@cache
def all_languages() -> dict[str, Language]:
    names = sorted(module.name for module in pkgutil.iter_modules(languages.__path__))
    return {name: importlib.import_module(f"dev.languages.{name}").LANGUAGE for name in names}


def all_sdks() -> dict[str, Sdk]:
    return {name: each.sdk for name, each in all_languages().items() if each.sdk}
