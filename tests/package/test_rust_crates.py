"""The Rust crates from a git URL, and how a program finds the engine."""

import json
import shutil
import subprocess

import pytest
from conftest import SYSTEM_PATH, run, user_environment
from each_language import new_starter

from dev import rust_stage, sdk
from dev.paths import ROOT

CONTROLS = {
    "KARAT_HEADLESS": "1",
    "KARAT_RENDERER": "null",
    "KARAT_FRAMES": "5",
    "KARAT_REPORT": "report.json",
}


@pytest.fixture
def game(tmp_path):
    """The starter, changed to take the crates from this repository's last commit."""
    folder = tmp_path / "my game"
    new_starter(folder, "rust")
    shutil.rmtree(folder / ".cargo")
    dependency = f'karat-engine = {{ git = "{ROOT.as_uri()}" }}'
    manifest = f'[package]\nname = "game"\nedition = "2024"\n[dependencies]\n{dependency}\n'
    (folder / "Cargo.toml").write_text(manifest)
    return folder


@pytest.fixture
def shell():
    return user_environment() | rust_stage.toolchain() | CONTROLS


def assert_played(folder):
    assert json.loads((folder / "report.json").read_text())["frames"] == 5
    (folder / "report.json").unlink()


def test_a_game_from_a_git_url_runs_with_cargo_alone_and_elsewhere(game, shell, tmp_path):
    engine = sdk.package_engine(tmp_path / "the packages")
    program = game / "target" / "debug" / "game"

    shell["PKG_CONFIG_PATH"] = str(tmp_path / "nowhere")
    failed = subprocess.run(["cargo", "build"], cwd=game, env=shell, capture_output=True, text=True)
    assert failed.returncode != 0
    assert "./dev package engine" in failed.stderr

    shell["PKG_CONFIG_PATH"] = str(engine / "lib" / "pkgconfig")
    (game / "build.rs").rename(game / "unused.rs")
    run("cargo", "run", cwd=game, variables=shell)
    assert_played(game)

    (game / "unused.rs").rename(game / "build.rs")
    run("cargo", "build", cwd=game, variables=shell)
    run(program, cwd=game, variables={"PATH": SYSTEM_PATH} | CONTROLS)
    assert_played(game)

    handed_out = tmp_path / "handed out"
    handed_out.mkdir()
    shutil.copy(program, handed_out)
    shutil.move(engine / "lib", handed_out)
    run(handed_out / "game", cwd=handed_out, variables={"PATH": SYSTEM_PATH} | CONTROLS)
    assert_played(handed_out)
