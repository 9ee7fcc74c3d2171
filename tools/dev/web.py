"""The engine as WebAssembly, run under Node."""

from dev import environments
from dev.build import build, build_folder
from dev.language import Command
from dev.process import pytest, run

EXAMPLES = ("flappy", "asteroids", "meadow")
# These pin the bits of the math, the random numbers, the hash and physics.
TEST_PROGRAMS = ("test_core", "test_ecs", "test_physics", "test_physics_box2d")


def command(program: str) -> Command:
    """Starts a program of the web build."""
    node = environments.ensure("web") / "bin" / "node"
    return [node, build_folder("web") / "bin" / f"{program}.js"]


def test() -> None:
    build(*EXAMPLES)
    build(*EXAMPLES, *TEST_PROGRAMS, preset="web")
    for program in TEST_PROGRAMS:
        run(*command(program), "--gtest_brief=1")
    pytest("-m", "web", "tests/examples/test_web.py")
