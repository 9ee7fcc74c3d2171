"""Lua, which the karat command embeds."""

import json
import os
import re
import tomllib
from pathlib import Path
from unittest import mock

from dev import npm
from dev.build import build, build_folder
from dev.covered_lines import CoveredLines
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


def _lines_with_code(source: Path) -> set[int]:
    listing = output("luac", "-l", "-p", source)
    # Lua's hook is never told of the instruction that starts a function of `...`.
    return set(map(int, re.findall(r"^\t\d+\t\[(\d+)\]\t(?!VARARGPREP)", listing, re.MULTILINE)))


def _coverage(folder: Path) -> CoveredLines:
    library = build("lua_line_log") / "liblua_line_log.so"
    log = folder / "lines.txt"
    with mock.patch.dict(os.environ, LUA_LINE_LOG=str(log), LUA_LINE_LOGGER=str(library)):
        _test()
    ran = set(log.read_text(encoding="utf-8").splitlines())
    return {
        source: {line: f"{source.name} {line}" in ran for line in _lines_with_code(source)}
        for source in (ROOT / "sdks" / "lua" / "lua").glob("*.lua")
    }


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
    coverage=_coverage,
    checks={"stylua": _stylua, "lua-types": _types},
    sprites={"karat-lua": _sprites, "karat-lua-each": _sprites},
    sprites_targets=(Target("karat-lua", 1, "love"),),
)
