"""C, and the generator behind it. The C++ linters cover its sources."""

from dev.build import build
from dev.language import Language
from dev.process import pytest
from dev.servers import lobby_service
from dev.system import ensure_packages


@lobby_service()
def _test() -> None:
    ensure_packages(["gcc", "g++", "make"], "the tests that build with the system's compiler")
    build("karat", "starter_games", "c_multiplayer")
    pytest("tests/bindings")


LANGUAGE = Language(example=lambda name: [build(f"{name}_c") / f"{name}_c"], test=_test)
