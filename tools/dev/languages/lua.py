"""Lua, which the karat command embeds."""

from dev.build import build
from dev.language import Command, Language
from dev.paths import ROOT


def _example(name: str) -> Command:
    return [build("karat_command") / "karat", "run", ROOT / "examples" / name / "lua"]


LANGUAGE = Language(example=_example)
