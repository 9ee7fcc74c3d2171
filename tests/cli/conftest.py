import subprocess

import pytest

from dev.build import build_folder

BIN = build_folder() / "bin"


@pytest.fixture
def karat(tmp_path):
    def run(*arguments, status=0, **variables):
        result = subprocess.run(
            [BIN / "karat", *map(str, arguments)],
            cwd=tmp_path,
            env={"PATH": "/usr/bin:/bin", **variables},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result.stderr if status else result.stdout

    return run
