"""The suites under Clang's sanitizers."""

from functools import partial

from dev.build import build, build_folder, hosting_variables
from dev.paths import ROOT
from dev.process import ctest
from dev.steps import run_all, test_with_preset

# These start programs that were built with the sanitizers, or give each one what it needs.
OWN_PROGRAMS = (
    *("engine", "examples", "cli", "mcp", "net", "serve", "lua"),
    *("c", "csharp", "rust", "go", "kotlin", "swift"),
)
# These load the engine into the interpreter that runs their tests.
HOSTED = ("python", "typescript")
UNFIT = (
    # They start an interpreter or an export with no variables, and so without the sanitizer.
    "tests/cli/test_export.py::test_a_game_for_linux_loads_only_its_own_libraries",
    "tests/lua/test_programs.py::test_the_module_",
    "tests/mcp/test_examples.py::test_flappy[python]",
    # They build as a user would, with no sanitizer, or list what a library exports.
    "tests/bindings/test_c_library.py::test_a_library_exports_",
    "tests/bindings/test_c_library.py::test_a_new_game_builds_",
    "tests/bindings/test_c_library.py::test_both_libraries_",
    "tests/bindings/test_c_library.py::test_strict_c99_",
    "tests/bindings/test_c_library.py::test_the_guide_runs",
    "tests/examples/test_port.py",
    "tests/examples/test_web.py",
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
    hosted = hosting_variables("sanitize")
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
