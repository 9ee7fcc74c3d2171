"""The engine as WebAssembly, under Node and in Chromium."""

from dev import environments
from dev.build import build, build_folder
from dev.language import Command
from dev.process import pytest, run
from dev.system import ensure_packages

EXAMPLES = ("flappy", "asteroids", "meadow")
# These pin the bits of the math, the random numbers, the hash and physics.
TEST_PROGRAMS = ("test_core", "test_ecs", "test_physics", "test_physics_box2d")


def command(program: str) -> Command:
    """Starts a program of the web build."""
    node = environments.ensure("web") / "bin" / "node"
    return [node, build_folder("web") / "bin" / f"{program}.js"]


def test() -> None:
    ensure_packages(["chromium"], "the tests in a browser")
    build(*EXAMPLES, "showcase3d", "karat_command")
    build("karat", "flappy_web", "showcase3d_web", *EXAMPLES, *TEST_PROGRAMS, preset="web")
    for preset in ("release", "web"):
        build("webrtc_probe", preset=preset)
    build("websocket_server_probe")
    build("websocket_browser_probe", preset="web")
    for program in TEST_PROGRAMS:
        run(*command(program), "--gtest_brief=1")
    pytest("-m", "web", "tests/examples/test_web.py")
    pytest("-m", "web", "tests/web")
