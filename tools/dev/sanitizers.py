"""The suites under Clang's sanitizers."""

from functools import partial

from dev.build import build, build_folder
from dev.paths import ROOT, TOOLCHAIN
from dev.process import ctest
from dev.steps import run_all, test_with_preset

# These start only programs that were built with the sanitizers.
OWN_PROGRAMS = ("engine", "cli", "mcp", "net", "serve")
# These also load the engine into an interpreter.
HOSTED = ("lua", "python", "typescript")
# The test programs whose code runs on several threads.
THREADED = (
    *("core", "ecs", "assets", "audio", "profile", "debug"),
    *("transport", "lobby", "net", "webrtc"),
)


def _plugin_path(preset: str) -> dict[str, str]:
    """A sanitizer opens libraries in the program's place, and so misses the program's own path."""
    return {"LD_LIBRARY_PATH": str(build_folder(preset) / "lib")}


def test_memory() -> None:
    plugins = _plugin_path("sanitize")
    leaks = {"LSAN_OPTIONS": f"suppressions='{ROOT}/tests/support/leaks.txt'"}
    # The sanitizer must be loaded first, and finds how to throw only if the C++ library is there
    # by then. That reaches every program of a suite, and few of them free everything at the end.
    first = [TOOLCHAIN / "lib" / name for name in ("libclang_rt.asan-x86_64.so", "libstdc++.so.6")]
    hosted = {"LD_PRELOAD": ":".join(map(str, first)), "ASAN_OPTIONS": "detect_leaks=0"}
    steps = {
        "programs": partial(test_with_preset, "sanitize", OWN_PROGRAMS, plugins | leaks),
        "interpreters": partial(test_with_preset, "sanitize", HOSTED, plugins | hosted),
    }
    run_all("sanitize", steps)


def test_threads() -> None:
    build(*(f"test_{name}" for name in THREADED), preset="threads")
    labels = f"--label-regex=^({'|'.join(THREADED)})$"
    races = {"TSAN_OPTIONS": f"suppressions='{ROOT}/tests/support/races.txt'"}
    ctest(build_folder("threads"), labels, env=_plugin_path("threads") | races)
