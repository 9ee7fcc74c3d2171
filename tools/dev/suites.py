"""./dev test."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from dev import docs, environments, fuzz, pypi, sanitizers, web, windows
from dev.build import build, build_folder
from dev.fonts import ensure_fonts
from dev.language import all_languages
from dev.paths import CACHE
from dev.process import DevError, ctest, pytest, run
from dev.steps import run_all, test_with_preset
from dev.system import WINDOW_TEST_PACKAGES, ensure_packages


@dataclass(frozen=True)
class Suite:
    run: Callable[[], None]
    by_default: bool = True


def _test_engine() -> None:
    ensure_packages(WINDOW_TEST_PACKAGES, "the tests that open a window")
    ensure_fonts()
    build("tests")
    ctest(build_folder())


def _test_soak() -> None:
    program = build("test_app") / "test_app"
    run(program, "--gtest_filter=Soak.*", env={"KARAT_SOAK_TICKS": "1000000"})


def _test_examples() -> None:
    ensure_packages(WINDOW_TEST_PACKAGES, "the tests that open a window")
    ensure_fonts()
    build("example_tests")
    pytest("tests/examples")


def _test_command() -> None:
    build("karat_command", "flappy")
    pytest("tests/cli")


def _test_mcp() -> None:
    pypi.mcp_client()
    build("karat_command", "karat_python", "flappy")
    pytest("tests/mcp")


def _test_serve() -> None:
    environments.ensure("valkey")
    build("karat_command", "serve_test_player")
    pytest("tests/serve")


def _test_multiplayer() -> None:
    build("karat_command")
    pytest("tests/multiplayer")


def _test_limits() -> None:
    environments.ensure("valkey")
    build("karat_command", "karat_python")
    # One at a time, since a case may take 4 GB.
    run(sys.executable, "-m", "pytest", "--quiet", "tests/limits")


def _test_tools() -> None:
    pytest("tests/tools")


def _test_packages() -> None:
    ensure_packages(["luarocks", "lua5.4", "liblua5.4-dev"], "the tests of the Lua rock")
    run(sys.executable, "-m", "pytest", "--quiet", "tests/package")


def _test_chromium() -> None:
    ensure_packages(["chromium"], "the comparison of layouts with Chromium")
    build("test_flex")
    run(sys.executable, "-m", "pytest", "--quiet", "--capture=no", "tests/flex")


SUITES = {
    "engine": Suite(_test_engine),
    "examples": Suite(_test_examples),
    **{
        name: Suite(each.test, each.by_default)
        for name, each in all_languages().items()
        if each.test
    },
    "cli": Suite(_test_command),
    "mcp": Suite(_test_mcp),
    "net": Suite(_test_multiplayer),
    "serve": Suite(_test_serve),
    "web": Suite(web.test),
    "docs": Suite(docs.test),
    "tools": Suite(_test_tools),
    "chromium": Suite(_test_chromium, by_default=False),
    "limits": Suite(_test_limits, by_default=False),
    "package": Suite(_test_packages, by_default=False),
    "windows": Suite(windows.test, by_default=False),
    "soak": Suite(_test_soak, by_default=False),
    "sanitize": Suite(sanitizers.test_memory, by_default=False),
    "threads": Suite(sanitizers.test_threads, by_default=False),
    "fuzz": Suite(partial(fuzz.run_targets, [], seconds=10), by_default=False),
    "debug": Suite(partial(test_with_preset, "debug", ["engine"], {}), by_default=False),
}


def choose(names: Sequence[str]) -> list[str]:
    for name in names:
        if name != "all" and name not in SUITES:
            raise DevError(f"there is no suite '{name}'; choose from: {', '.join(SUITES)}, all")
    if "all" in names:
        return list(SUITES)
    return list(names) or [name for name, suite in SUITES.items() if suite.by_default]


def give_runtime_folder() -> None:
    # Without it, programs that start Mesa together race to make a folder, and the loser crashes.
    if "XDG_RUNTIME_DIR" not in os.environ:
        runtime = CACHE / "runtime"
        runtime.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.environ["XDG_RUNTIME_DIR"] = str(runtime)


def run_suites(names: Sequence[str]) -> None:
    give_runtime_folder()
    run_all("test", {name: SUITES[name].run for name in choose(names)})
