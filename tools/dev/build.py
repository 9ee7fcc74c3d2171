"""Configuring and building with CMake's presets."""

import os
import sys
from pathlib import Path

from dev import environments, sources
from dev.cached import alone_in
from dev.paths import CACHE, ROOT, TOOLCHAIN
from dev.process import announce, output, run

# These take their libraries from the toolchain.
NATIVE_PRESETS = ("release", "debug", "sanitize", "threads", "coverage", "fuzz")
# What is built and tested unless a preset is named. Suites run on a checked build this way.
PRESET_VARIABLE = "KARAT_DEV_PRESET"
USUAL_PRESET = os.environ.get(PRESET_VARIABLE, "release")


def build_folder(preset: str = USUAL_PRESET) -> Path:
    return ROOT / "build" if preset == "release" else ROOT / "build" / preset


def hosting_variables(preset: str = USUAL_PRESET) -> dict[str, str]:
    """What a program that was not built with this preset needs, in order to load its engine."""
    if preset != "sanitize":
        return {}
    # The sanitizer must be loaded first, and finds how to throw only if the C++ library is there
    # by then. Runtimes handle their own faults, and few of them free everything at the end.
    first = [TOOLCHAIN / "lib" / name for name in ("libclang_rt.asan-x86_64.so", "libstdc++.so.6")]
    return {
        "LD_PRELOAD": ":".join(map(str, first)),
        "LD_LIBRARY_PATH": str(build_folder(preset) / "lib"),
        # Tests check that large blocks are given back, so those may not be held.
        "ASAN_OPTIONS": "detect_leaks=0:handle_segv=0:quarantine_size_mb=16",
    }


def configure(preset: str = USUAL_PRESET) -> Path:
    """Brings the build files up to date, and returns their folder."""
    folder = build_folder(preset)
    options = sources.cmake_options(builds_libraries=preset not in NATIVE_PRESETS)
    options += _toolchain_options(preset)
    # Ninja notices every change but these. Updating the toolchain can rename a library's file.
    files = [ROOT / "CMakePresets.json", ROOT / "environment.yml"]
    settings = "\n".join([str(ROOT), *options, *(file.read_text() for file in files)])
    stamp = folder / "dev-settings.txt"
    if stamp.exists() and stamp.read_text() == settings:
        output("cmake", "--build", folder, "--target", "build.ninja")
    else:
        announce(f"Configuring the {preset} build")
        output("cmake", "--preset", preset, "--fresh", *options)
        stamp.write_text(settings)
    return folder


def build(*targets: str, preset: str = USUAL_PRESET) -> Path:
    """Builds CMake targets, and returns the folder that holds the programs."""
    # Tests that run side by side build what they need. One must not relink what another runs.
    with alone_in(build_folder(preset)):
        folder = configure(preset)
        announce(f"Building {' '.join(targets)}")
        run("cmake", "--build", folder, "--target", *targets, env=cache_settings())
    return folder / "bin"


def _toolchain_options(preset: str) -> list[str]:
    """Installs a cross compiler, and says where it is."""
    match preset:
        case "web":
            links = [sys.executable, str(ROOT / "tools/dev/link_cache.py"), str(CACHE / "links")]
            return [
                f"--toolchain={_emscripten_toolchain()}",
                f"-DCMAKE_CXX_LINKER_LAUNCHER={';'.join(links)}",
            ]
        case "windows":
            start = environments.ensure("windows") / "bin" / "x86_64-w64-mingw32"
            programs = {"C": "gcc", "CXX": "g++", "RC": "windres"}
            return [f"-DCMAKE_{kind}_COMPILER={start}-{name}" for kind, name in programs.items()]
        case "macos-link":
            zig = environments.ensure("zig") / "bin" / "zig"
            return [
                f"-DCMAKE_AR={zig}",
                f"-DCMAKE_C_COMPILER={zig};cc;-target;aarch64-macos",
                f"-DCMAKE_CXX_COMPILER={zig};c++;-target;aarch64-macos",
            ]
        case _:
            return []


def _emscripten_toolchain() -> Path:
    emscripten = (environments.ensure("web") / "bin" / "emcc").resolve().parent
    # In Emscripten's own settings, so that it holds for a game's project too.
    config = emscripten / ".emscripten"
    binaryen = f"\nBINARYEN_ROOT = {str(environments.ensure('binaryen'))!r}\n"
    if binaryen not in (text := config.read_text()):
        config.unlink()  # It may be a hard link into the package cache.
        config.write_text(text + binaryen)
    return emscripten / "cmake" / "Modules" / "Platform" / "Emscripten.cmake"


def cache_settings() -> dict[str, str]:
    """Where compilers keep what they have made."""
    return {
        "ZIG_GLOBAL_CACHE_DIR": str(CACHE / "zig"),
        "CCACHE_DIR": os.environ.get("CCACHE_DIR", str(CACHE / "ccache")),
        # These two keep the checkout's place out of the hash, so that other clones get hits.
        "CCACHE_BASEDIR": str(ROOT),
        "CCACHE_NOHASHDIR": "1",
    }
