"""The Swift package from a git URL, where pkg-config finds the engine."""

import os
import re

import pytest
from conftest import run, user_environment
from each_language import code_blocks, new_starter, yellow_centre
from PIL import Image

from dev import packages
from dev.languages.swift import LANGUAGE
from dev.paths import ROOT

pytestmark = pytest.mark.swift


def test_a_git_url_installs_it_and_the_starter_plays(tmp_path):
    """With what is committed, and the manual's commands."""
    packages.make(["engine"])
    folder = tmp_path / "my game"
    new_starter(folder, "swift")
    # A package is known by the end of its URL.
    repository = tmp_path / "karat-engine"
    run("git", "clone", "--bare", "--quiet", ROOT, repository, cwd=tmp_path, variables=os.environ)
    revision = run("git", "rev-parse", "HEAD", cwd=repository, variables=os.environ).strip()
    manifest = folder / "Package.swift"
    dependency = f'.package(url: "{repository.as_uri()}", revision: "{revision}")'
    text, count = re.subn(r"\.package\(name: .*?\)", dependency, manifest.read_text())
    assert count == 1
    manifest.write_text(text)

    variables = user_environment() | LANGUAGE.sdk.toolchain()
    variables |= {"KARAT": str(ROOT), "KARAT_HEADLESS": "1", "KARAT_FRAMES": "90"}
    variables |= {"KARAT_SEED": "1", "KARAT_SCREENSHOT": "last.png"}
    commands = code_blocks(ROOT / "docs" / "swift.md", "sh")[0]
    run("bash", "-ec", commands, cwd=folder, variables=variables)
    x, y = yellow_centre(Image.open(folder / "last.png"))
    assert abs(x - 320) > 1, "it has bounced aside"
    assert y < 150
