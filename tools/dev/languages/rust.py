"""Rust: three crates in sdks/rust, built in the workspace of dev.rust_stage."""

import shutil
from pathlib import Path

from dev import cached, coverage_llvm, environments, rust_stage, sdk
from dev.build import build, hosting_variables
from dev.covered_lines import CoveredLines
from dev.files import project_files
from dev.language import Command, Sdk
from dev.paths import ROOT
from dev.process import pytest, run
from dev.rust_stage import SDK, TARGET, WORKSPACE, cargo, sources, staged
from dev.servers import lobby_service
from generator import rust
from generator.model import Api

TESTS = Path("tests/rust")
STARTER = Path("tools/karat/templates/rust")
# Clippy leaves these out, since it would have to build Bevy and raylib.
PEERS = Path("bench/peers")
CRATES = ("karat-engine-sys", "karat-engine-derive", "karat-engine")

_GAME_MANIFEST = """\
[package]
name = "{name}"
edition = "2024"

[dependencies]
karat-engine = {{ path = "../sdks/rust/karat-engine" }}
"""
_LINTS = ("warnings", "clippy::undocumented_unsafe_blocks")


def _committed(api: Api) -> dict[str, str]:
    return {f"{SDK}/{path}": text for path, text in rust.files(api).items()}


def _inputs(files: dict[str, str]) -> list[cached.Input]:
    """All that a result of these files and the SDK depends on."""
    texts = sorted((sources(ROOT / SDK, SDK) | files).items())
    tools = [ROOT / "environment-rust.yml", Path(__file__), Path(rust_stage.__file__)]
    return [*tools, *(part for text in texts for part in text)]


def _as_package(folder: Path, name: str) -> dict[str, str]:
    """A game's code, with a manifest that takes this checkout's SDK."""
    manifest = {f"{name}/Cargo.toml": _GAME_MANIFEST.format(name=name)}
    return sources(folder / "src", Path(name, "src")) | manifest


def _program(folder: Path) -> Command:
    engine, files = sdk.engine_variables(), _as_package(folder, "game")

    def compile_into(result: Path) -> None:
        with staged(files):
            cargo("build", "--release", "--package", "game")
            shutil.copy(TARGET / "release" / "game", result)

    # A cache for each game, since each keeps only a few results.
    name = folder.parent.name if folder.is_relative_to(ROOT) else folder.name
    result = cached.folder(f"rust-game-{name}", _inputs(files), compile_into)
    return sdk.with_variables(engine, result / "game")


def _package(folder: Path) -> None:
    sdk.package_engine(folder)
    notices = {
        f"{SDK}/{crate}/{notice.name}": notice.read_text(encoding="utf-8")
        for crate in CRATES
        for notice in sdk.NOTICES
    }
    with staged(notices):
        shutil.rmtree(TARGET / "package", ignore_errors=True)
        cargo("package", "--workspace", "--no-verify", "--exclude-lockfile", "--allow-dirty")
        for old in folder.glob("karat-engine-*.crate"):
            old.unlink()
        for crate in (TARGET / "package").glob("*.crate"):
            shutil.copy(crate, folder)


def reference() -> Path:
    """The safe crate's documentation, as rustdoc writes it."""

    def write(result: Path) -> None:
        build("karat_c")
        with staged({}):
            cargo("doc", "--no-deps", "--package", "karat-engine", RUSTDOCFLAGS="--deny=warnings")
            shutil.move(TARGET / "doc", result)

    return cached.folder("rust-reference", _inputs({}), write) / "doc" / "karat"


@lobby_service()
def _cargo_test(**variables: str) -> None:
    build("karat_c")
    if hosting := hosting_variables():
        # Only for the tests, since rustc hangs with a sanitizer's allocator.
        runner = " ".join(map(str, sdk.with_variables(hosting)))
        variables["CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER"] = runner
    with staged(sources(ROOT / TESTS, TESTS)):
        packages = ["--package", "karat-tests", "--package", "karat-engine"]
        # Only with this does rustdoc check why a `compile_fail` example fails.
        cargo("test", *packages, RUSTC_BOOTSTRAP="karat_tests", **variables)


def _test() -> None:
    _cargo_test()
    pytest(str(TESTS))


def _coverage(folder: Path) -> CoveredLines:
    """From a new build, since the derive macros and build scripts run only during one."""
    tools, target = environments.ensure("llvm") / "bin", folder / "target"
    counting = coverage_llvm.counting_into(folder)
    _cargo_test(RUSTFLAGS="-Cinstrument-coverage", CARGO_TARGET_DIR=str(target), **counting)
    programs = [file for file in target.glob("debug/deps/*") if file.suffix in ("", ".so")]
    programs += target.glob("debug/build/karat-*/build-script-build")
    staged_at = f"{WORKSPACE.resolve()}/"
    covered = coverage_llvm.read_counts(
        tools, folder, programs, lambda name: ROOT / name.removeprefix(staged_at)
    )
    shutil.rmtree(target)
    return covered


def _rustfmt(fix: bool) -> None:
    files = [file for file in project_files(".rs") if "generated" not in file.parts]
    rustfmt = Path(rust_stage.toolchain()["CONDA_PREFIX"], "bin", "rustfmt")
    run(rustfmt, "--edition=2024", *([] if fix else ["--check"]), *files)


def _clippy(_fix: bool) -> None:
    manifests = project_files("Cargo.toml")
    folders = {file.parent for file in manifests if {SDK, PEERS}.isdisjoint(file.parents)}
    files = _as_package(ROOT / STARTER, "starter") | {
        "starter/build.rs": (ROOT / STARTER / "build.rs").read_text(encoding="utf-8")
    }
    for folder in folders - {STARTER}:
        files |= sources(ROOT / folder, folder)

    def lint() -> None:
        build("karat_c")
        with staged(files):
            denials = (f"--deny={name}" for name in _LINTS)
            cargo("clippy", "--workspace", "--bins", "--lib", "--test=sdk", "--", *denials)

    cached.check("rust-clippy", _inputs(files), lint)


LANGUAGE = sdk.language(
    "rust",
    Sdk(_program, _package, rust_stage.toolchain, _committed),
    _test,
    {"rustfmt": _rustfmt, "clippy": _clippy},
    coverage=_coverage,
)
