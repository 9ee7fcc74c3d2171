"""Runs a link of WebAssembly, or copies its result from an earlier one with the same inputs.

ccache keeps only objects, and Binaryen takes over a minute for each program.

    python link_cache.py CACHE_FOLDER LINKER ARGUMENTS...
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLCHAIN_FILES = ("environment-web.yml", "environment-binaryen.yml")
KEPT_LINKS = 60


def key_of(command: list[str], program: Path) -> str:
    digest = hashlib.sha256()
    for word in [*command, *(str(ROOT / name) for name in TOOLCHAIN_FILES)]:
        digest.update(word.replace(str(ROOT), "<root>").encode() + b"\0")
        file = Path(word.rpartition("=")[2])
        if file != program and file.is_file():
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def link(cache: Path, command: list[str]) -> int:
    program = Path(command[command.index("-o") + 1])
    results = {program} if "-sSINGLE_FILE" in command else {program, program.with_suffix(".wasm")}
    entry = cache / key_of(command, program)
    # A response file names further inputs, which the key would miss.
    if any(word.startswith("@") for word in command):
        return subprocess.run(command).returncode
    if entry.is_dir():
        for result in results:
            shutil.copyfile(entry / result.name, result)
        entry.touch()
        return 0

    if status := subprocess.run(command).returncode:
        return status
    cache.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=cache))
    for result in results:
        shutil.copyfile(result, draft / result.name)
    draft.rename(entry)
    for old in sorted(cache.iterdir(), key=os.path.getmtime)[:-KEPT_LINKS]:
        shutil.rmtree(old, ignore_errors=True)
    return 0


if __name__ == "__main__":
    sys.exit(link(Path(sys.argv[1]), sys.argv[2:]))
