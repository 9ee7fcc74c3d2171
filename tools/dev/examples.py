"""./dev example and ./dev run."""

import os
from collections.abc import Callable
from pathlib import Path

from dev import vulkan
from dev.build import build, build_folder
from dev.paths import ROOT
from dev.process import DevError, announce, run

EXAMPLES = ROOT / "examples"
FLAGSHIP = "flappy"
DEMO_FRAMES = 900


def _prepare_cpp(name: str) -> list[str | Path]:
    return [build(name) / name]


# Each builds an example, and returns the command that starts it.
LANGUAGES: dict[str, Callable[[str], list[str | Path]]] = {
    "cpp": _prepare_cpp,
}


def run_example(name: str, language: str = "cpp", controls: dict[str, str] | None = None) -> None:
    names = sorted(folder.name for folder in EXAMPLES.iterdir() if folder.is_dir())
    if name not in names:
        raise DevError(f"there is no example '{name}'; choose from: {', '.join(names)}")
    languages = [known for known in LANGUAGES if (EXAMPLES / name / known).is_dir()]
    if language not in languages:
        raise DevError(f"{name} has no '{language}' version; choose from: {', '.join(languages)}")
    command = LANGUAGES[language](name)
    announce(f"Running {name}")
    # In the user's folder, because the run controls may hold relative paths.
    run(*command, cwd=Path.cwd(), env=vulkan.driver_settings() | (controls or {}))


def run_flagship() -> None:
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        run_example(FLAGSHIP)
        return
    defaults = {
        "KARAT_HEADLESS": "1",
        "KARAT_INPUT": str(EXAMPLES / FLAGSHIP / "demo.jsonl"),
        "KARAT_FRAMES": str(DEMO_FRAMES),
        "KARAT_SCREENSHOT": str(build_folder() / f"{FLAGSHIP}.png"),
    }
    controls = {name: os.environ.get(name) or value for name, value in defaults.items()}
    announce("There is no display, so a recorded run will be played")
    run_example(FLAGSHIP, controls=controls)
    announce(f"The last frame is in {controls['KARAT_SCREENSHOT']}")
