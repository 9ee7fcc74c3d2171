"""Copies of the arena that play by themselves, and a service for them to meet at."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from dev.build import build_folder
from dev.paths import ROOT

KARAT = build_folder() / "bin" / "karat"
# Only there so that a failure ends.
PATIENCE_SECONDS = 400
BUTTONS = {"rollback": "Quick match, rollback", "client_server": "Quick match, client-server"}


def copy_arena(folder, main, webrtc=False, **settings):
    """Returns the game's folder. `main` is one of the scripts beside this file."""
    shutil.copytree(ROOT / "examples" / "arena", folder)
    game = folder / "lua"
    shutil.copytree(Path(__file__).with_name("scripts"), game, dirs_exist_ok=True)
    shutil.copyfile(game / main, game / "main.lua")
    fields = [f"{name} = {json.dumps(value)}" for name, value in settings.items()]
    fields.append(f'transports = {{ webrtc = {json.dumps(webrtc)}, webrtc_address = "127.0.0.1" }}')
    (game / "settings.lua").write_text(f"return {{ {', '.join(fields)} }}\n")
    return game


@contextmanager
def karat(*arguments, **variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("KARAT_")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    command = [KARAT, *map(str, arguments)]
    settings = kept | {name: str(value) for name, value in variables.items()}
    with subprocess.Popen(command, env=settings, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def play(game, *flags, **variables):
    unseen = ["--headless", "--renderer", "null", "--workers", "0"]
    return karat("run", game, *unseen, *flags, **variables)


def finish(process):
    output = process.communicate(timeout=PATIENCE_SECONDS)[0]
    assert process.returncode == 0, output
    assert not re.search("warning|error", output), output
    return output


def await_line(process, pattern):
    lines = []
    for line in process.stdout:
        lines.append(line)
        if found := re.search(pattern, line):
            return found
    raise AssertionError("".join(lines))


@contextmanager
def service():
    with karat("serve", "--listen", "ws://127.0.0.1:0") as process:
        yield await_line(process, r"ws://127\.0\.0\.1:\d+")[0]


def result_in(log):
    """What visitor.lua has logged."""
    result = json.loads(re.search(r"result (\{.*\})", log)[1])
    assert result["reason"] == "finished", log
    return result | {"winner": re.search(r"(\S+) has won the match", log)[1]}
