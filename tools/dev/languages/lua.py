"""Lua, which the karat command embeds."""

import json
import tomllib
from pathlib import Path

from dev import npm
from dev.build import build, build_folder
from dev.files import project_files
from dev.language import Command, Language, Target
from dev.paths import ROOT
from dev.process import output, pytest, run
from dev.servers import lobby_service

STYLUA = "@johnnymorganz/stylua@2.5.2"


def _example(name: str) -> Command:
    return [build("karat_command") / "karat", "run", ROOT / "examples" / name / "lua"]


@lobby_service()
def _test() -> None:
    build("karat_command", "karat_lua_module")
    pytest("tests/lua")


def _stylua(fix: bool) -> None:
    # conda-forge's build cannot read Lua 5.4, so this is the one that StyLua publishes on npm.
    library = npm.ensure("stylua", STYLUA) / "@johnnymorganz" / "stylua" / "stylua_lib_node.mjs"
    config = json.dumps(tomllib.loads((ROOT / ".stylua.toml").read_text(encoding="utf-8")))
    script = Path(__file__).with_name("stylua.mjs")
    mode = "fix" if fix else "check"
    run(npm.node(), script, library, mode, config, *project_files(".lua", ".rockspec"))


def _types(_fix: bool) -> None:
    build("karat_lua_stubs")
    # Left alone, the server writes beside its own program.
    folder = build_folder() / "lua" / "server"
    places = [f"--logpath={folder / 'log'}", f"--metapath={folder / 'meta'}"]
    output("lua-language-server", f"--check={ROOT}", "--checklevel=Information", *places)


def _sprites(_scene: str, subject: str) -> Command:
    programs = build("karat_command", "bench_thread_clock")
    settings = [f"SUBJECT={subject}", f"THREAD_CLOCK={programs / 'libbench_thread_clock.so'}"]
    return ["env", *settings, programs / "karat", "run", ROOT / "bench" / "sprites" / "lua"]


LANGUAGE = Language(
    example=_example,
    test=_test,
    checks={"stylua": _stylua, "lua-types": _types},
    sprites={"karat-lua": _sprites, "karat-lua-each": _sprites},
    sprites_targets=(Target("karat-lua", 1, "love"),),
)
