"""A Cargo workspace in the cache, which holds a copy of the checkout's Rust.

Cargo knows a source by its path and date, and both differ in every clone. Here a file keeps them
until its text changes.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dev import cached, sdk
from dev.paths import CACHE, ROOT
from dev.process import run

SDK = Path("sdks/rust")
HOME = CACHE / "rust"
WORKSPACE = HOME / "workspace"
TARGET = HOME / "target"
_ENGINE = HOME / "engine"

_ROOT_MANIFEST = """\
[workspace]
resolver = "3"
members = {members}

[profile.dev]
debug = false
incremental = false
"""


def toolchain() -> dict[str, str]:
    variables = sdk.toolchain_variables("rust")
    # As the environment's own activation does, so that the machine needs no compiler.
    linker = Path(variables["CONDA_PREFIX"], "bin", "x86_64-conda-linux-gnu-cc")
    return variables | {"CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER": str(linker)}


def sources(folder: Path, staged_at: Path) -> dict[str, str]:
    """The Rust files and manifests of a folder, by their paths in the workspace."""
    found = {}
    for parent, folders, names in folder.walk():
        folders[:] = [name for name in folders if name not in ("target", "vendor")]
        for file in (parent / name for name in names):
            if file.suffix == ".rs" or file.name == "Cargo.toml":
                path = staged_at / file.relative_to(folder)
                found[path.as_posix()] = file.read_text(encoding="utf-8")
    return found


def _remove_others(files: Mapping[str, str]) -> None:
    """From the packages that are being staged. The rest keep their dates for another time."""
    for package in (Path(name).parent for name in files if name.endswith("/Cargo.toml")):
        for file in (WORKSPACE / package).rglob("*.rs"):
            if file.relative_to(WORKSPACE).as_posix() not in files:
                file.unlink()


@contextmanager
def staged(files: Mapping[str, str]) -> Iterator[None]:
    """Makes the SDK and these files the workspace, and keeps it so meanwhile."""
    files = sources(ROOT / SDK, SDK) | dict(files)
    members = sorted(Path(name).parent.as_posix() for name in files if name.endswith("Cargo.toml"))
    with cached.alone_in(HOME):
        _remove_others(files)
        manifest = _ROOT_MANIFEST.format(members=json.dumps(members))
        sdk.write_files(WORKSPACE, files | {"Cargo.toml": manifest})
        _ENGINE.unlink(missing_ok=True)
        _ENGINE.symlink_to(sdk.LIBRARIES)
        yield


def cargo(command: str, *arguments: str | Path, **variables: str) -> None:
    """Runs in the workspace, which must be staged."""
    settings = {
        "CARGO_TARGET_DIR": str(TARGET),
        # Through a link, since a new path would have everything compiled again.
        "PKG_CONFIG_PATH": str(_ENGINE / "pkgconfig"),
    }
    tools = toolchain()
    program = Path(tools["CONDA_PREFIX"], "bin", "cargo")
    run(program, command, "--quiet", *arguments, cwd=WORKSPACE, env=tools | settings | variables)
