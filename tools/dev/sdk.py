"""What the SDKs that are built on libkarat.so have in common."""

import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from dev import cached, environments
from dev.build import build, build_folder, hosting_variables
from dev.bundle import OPENED, bundle
from dev.covered_lines import MeasureCoverage
from dev.language import Command, Language, Sdk, Target
from dev.paths import ROOT
from generator import model

LIBRARIES = build_folder() / "lib"
HEADER = build_folder() / "generated" / "include" / "karat.h"
NOTICES = (ROOT / "LICENSE", ROOT / "docs" / "third-party.md")
SPRITES_TIMES_CPP = 1.5


def current_api() -> model.Api:
    """As the headers have it now."""
    build("karat_api")
    return model.load(build_folder() / "generated" / "api.json")


def engine_variables() -> dict[str, str]:
    """Builds the engine, and returns the environment in which programs find it.

    A cached program serves every clone, so it must find the engine this way and hold no path.
    """
    build("karat_c")
    found = {"LD_LIBRARY_PATH": str(LIBRARIES), "PKG_CONFIG_PATH": str(LIBRARIES / "pkgconfig")}
    return found | hosting_variables()


def toolchain_variables(name: str) -> dict[str, str]:
    """Puts the programs of environment-NAME.yml first on the path."""
    prefix = environments.ensure(name)
    return {
        "CONDA_PREFIX": str(prefix),
        "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}",
    }


def with_variables(variables: Mapping[str, str], *command: str | Path) -> Command:
    return ["env", *(f"{name}={value}" for name, value in variables.items()), *command]


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    """An unchanged file keeps its date, so that nothing is compiled again."""
    for name, text in files.items():
        path = folder / name
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


def bundled_notices() -> list[Path]:
    """For a package that holds the engine's libraries: also their full licences."""
    build("karat_notices")
    return [*NOTICES, build_folder() / "linux" / "NOTICES.txt"]


def bundled(library: Path) -> Path:
    """A folder with a copy of a built library and all that it needs, which runs on any machine."""
    inputs: list[cached.Input] = [library, LIBRARIES / "libkarat.so", *OPENED]
    inputs += [ROOT / "environment.yml", Path(__file__).with_name("bundle.py")]
    return cached.folder(
        f"bundled-{library.name}", inputs, lambda to: bundle(to / library.name, library, to)
    )


def package_engine(folder: Path) -> Path:
    """The engine as a C library, with pkg-config's file, in a folder that can be moved."""
    build("karat_c")
    engine = folder / "engine"
    library = LIBRARIES / (LIBRARIES / "libkarat.so").readlink()
    shutil.rmtree(engine, ignore_errors=True)
    shutil.copytree(bundled(library), engine / "lib")
    (engine / "lib" / "libkarat.so").symlink_to(library.name)
    files = {
        "include/karat.h": HEADER,
        "lib/pkgconfig/karat.pc": build_folder() / "karat-packaged.pc",
        **{notice.name: notice for notice in bundled_notices()},
    }
    write_files(engine, {name: file.read_text(encoding="utf-8") for name, file in files.items()})
    return engine


def language(
    name: str,
    sdk: Sdk,
    test: Callable[[], None],
    checks: Mapping[str, Callable[[bool], None]],
    by_default: bool = True,
    coverage: MeasureCoverage | None = None,
) -> Language:
    """Its examples and benchmarks are in folders that have the language's name."""

    def example(example_name: str) -> Command:
        folder = ROOT / "examples" / example_name
        # The program is in the cache, far from its assets.
        return with_variables({"KARAT_ASSETS": str(folder / "assets")}, *sdk.program(folder / name))

    def sprites(_scene: str, subject: str) -> Command:
        return [*sdk.program(ROOT / "bench" / "sprites" / name), subject]

    return Language(
        example=example,
        test=test,
        coverage=coverage,
        checks=checks,
        sprites=dict.fromkeys((f"karat-{name}", f"karat-{name}-each"), sprites),
        sprites_targets=(Target(f"karat-{name}", SPRITES_TIMES_CPP, "karat-cpp"),),
        sdk=sdk,
        by_default=by_default,
    )
