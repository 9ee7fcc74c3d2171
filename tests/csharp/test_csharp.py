"""Runs the C# tests of this folder, and the manual's code."""

import os
import re
import subprocess
from pathlib import Path

from each_language import code_blocks

from dev import csharp_build
from dev.build import build_folder
from dev.paths import ROOT

# Only there so that a failure ends.
PATIENCE_SECONDS = 300


def run(*command, cwd, **controls):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("KARAT_")}
    variables |= {f"KARAT_{name.upper()}": str(value) for name, value in controls.items()}
    variables["XDG_DATA_HOME"] = str(cwd)
    result = subprocess.run(
        command, cwd=cwd, env=variables, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_sdk(tmp_path):
    command = csharp_build.program(Path(__file__).parent)
    printed = run(*command, build_folder() / "generated" / "api.json", cwd=tmp_path)
    assert printed.endswith(" passed, 0 failed\n")


def test_the_manuals_code_is_one_program(tmp_path):
    blocks = code_blocks(ROOT / "docs" / "csharp.md", "csharp")
    # C# wants the types after the statements.
    blocks.sort(key=lambda code: bool(re.search(r"^(record )?struct ", code, re.MULTILINE)))
    folder = tmp_path / "manual"
    folder.mkdir()
    (folder / "Program.cs").write_text("\n".join(blocks), encoding="utf-8")
    controls = {"headless": 1, "renderer": "null", "audio": "null", "frames": 5}
    printed = run(*csharp_build.program(folder), cwd=tmp_path, **controls)
    assert printed.splitlines() == ["Ada has 3 potions", "NotFound", "2 points"]
