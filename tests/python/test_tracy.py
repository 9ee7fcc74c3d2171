"""KARAT_TRACY. To test it with Tracy's library, put that one's folder in LD_LIBRARY_PATH."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import PATIENCE_SECONDS, environment

ALONE = ["unshare", "--map-root-user", "--net"]


def view(*names, **variables):
    if not shutil.which("unshare") or subprocess.run([*ALONE, "true"]).returncode != 0:
        pytest.skip("there is no network namespace to keep Tracy's broadcasts in")
    result = subprocess.run(
        [*ALONE, sys.executable, Path(__file__).with_name("tracy_viewer.py"), *names],
        env=environment(tracy=1, frames=9) | {"TRACY_NO_SYS_TRACE": "1"} | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout), result.stderr


def test_zones_go_to_tracy_on_localhost_alone():
    seen, log = view("think", "plan the route", "render")
    if "cannot open shared object" in log:
        pytest.skip("libTracyClient.so is not installed")
    assert seen == {"addresses": ["0100007F:1F96"], "think": 5, "plan the route": 5, "render": 5}


def test_a_game_goes_on_with_a_warning_if_the_library_is_unusable(tmp_path):
    (tmp_path / "libTracyClient.so").write_text("")
    seen, log = view(LD_LIBRARY_PATH=str(tmp_path))
    assert seen == {"goes on": True}
    assert "no zones go to Tracy" in log
    assert "libTracyClient.so" in log
