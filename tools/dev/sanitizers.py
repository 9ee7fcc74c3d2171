"""The suites under Clang's sanitizers."""

from functools import partial

from dev.build import build, build_folder
from dev.paths import ROOT, TOOLCHAIN
from dev.process import ctest
from dev.steps import run_all, test_with_preset

# These start programs that were built with the sanitizers.
OWN_PROGRAMS = ("engine", "cli", "mcp", "net", "serve", "lua")
# These load the engine into an interpreter.
HOSTED = ("python", "typescript")
UNFIT = (
    # They start an interpreter or an export with no variables, and so without the sanitizer.
    "tests/cli/test_export.py::test_a_game_for_linux_loads_only_its_own_libraries",
    "tests/lua/test_programs.py::test_the_module_",
    "tests/mcp/test_examples.py::test_flappy[python]",
    # The sanitizer holds on to freed memory.
    "tests/python/test_audio_files.py::test_a_long_file_takes_little_memory",
)
# The test programs whose code runs on several threads.
THREADED = (
    *("core", "ecs", "assets", "audio", "profile", "debug"),
    *("transport", "lobby", "net", "webrtc"),
)


def test_memory() -> None:
    chosen = {"PYTEST_ADDOPTS": " ".join(f"--deselect={test}" for test in UNFIT)}
    # The sanitizer must be loaded first, and finds how to throw only if the C++ library is there
    # by then. That reaches every program of a suite, and few of them free everything at the end.
    first = [TOOLCHAIN / "lib" / name for name in ("libclang_rt.asan-x86_64.so", "libstdc++.so.6")]
    hosted = {
        "LD_PRELOAD": ":".join(map(str, first)),
        "LD_LIBRARY_PATH": str(build_folder("sanitize") / "lib"),
        "ASAN_OPTIONS": "detect_leaks=0",
    }
    steps = {
        "programs": partial(test_with_preset, "sanitize", OWN_PROGRAMS, chosen),
        "interpreters": partial(test_with_preset, "sanitize", HOSTED, chosen | hosted),
    }
    run_all("sanitize", steps)


def test_threads() -> None:
    build(*(f"test_{name}" for name in THREADED), preset="threads")
    labels = f"--label-regex=^({'|'.join(THREADED)})$"
    races = {"TSAN_OPTIONS": f"suppressions='{ROOT}/tests/support/races.txt'"}
    ctest(build_folder("threads"), labels, env=races)
