"""Installs the rock for the machine's own Lua, and plays with what was installed."""

import re
import shutil
from pathlib import Path

import pytest
from conftest import SYSTEM_PATH, check_flappy, check_jolt, run, user_environment

from dev.paths import ROOT, TOOLCHAIN

LUA = shutil.which("lua5.4", path=SYSTEM_PATH)

pytestmark = pytest.mark.skipif(
    not (LUA and shutil.which("luarocks")), reason="these tests need luarocks and lua5.4"
)

# What Flappy relies on `karat run` for.
ENGINE_MATH = """
local karat = require "karat"
local create = karat.Game.create
function karat.Game.create(config)
    local game = create(config)
    math.sin = karat.math.sin
    function math.random(low, high)
        return game:world():random():integer(low, high)
    end
    return game
end
"""

LOADED_LIBRARIES = """
local game = require("karat").Game { renderer = "null", window = "headless" }
local ok, problem = pcall(game:world().despawn, game:world(), 123)
assert(not ok and problem.code == "stale_handle")
print(io.open("/proc/self/maps"):read("a"))
"""

DROP_A_BOX = """
local karat = require "karat"
local game = karat.Game { renderer = "null", window = "headless" }
game:spawn { karat.Transform3D { y = -0.5 }, karat.Collider3D }
local box = game:spawn { karat.Transform3D { y = 1 }, karat.Body3D, karat.Collider3D }
for _ = 1, 60 do
    game:step()
end
print(game:world():get(box, karat.Transform3D).y)
print(io.open("/proc/self/maps"):read("a"))
"""


@pytest.fixture(scope="module")
def lua(tmp_path_factory):
    """The command of a Lua that looks for C modules only where the rock is installed."""
    tree = tmp_path_factory.mktemp("un été")
    install = ["luarocks", "--lua-version=5.4", "make", f"--tree={tree}"]
    run(*install, cwd=ROOT, variables=user_environment())
    return ["env", f"LUA_CPATH={tree}/lib/lua/5.4/?.so", LUA]


def test_it_plays_and_draws_as_the_checkout_does(lua, expected, tmp_path):
    check_flappy([*lua, "-e", ENGINE_MATH, "flappy/lua/main.lua"], tmp_path, expected)


def test_it_brings_its_own_libraries(lua, tmp_path):
    maps = run(*lua, "-e", LOADED_LIBRARIES, cwd=tmp_path, variables={"PATH": SYSTEM_PATH})
    libraries = {Path(path) for path in re.findall(r" (/.*\.so[.\d]*)$", maps, re.MULTILINE)}
    assert {"karat.so", "libwgpu_native-karat.so"} <= {path.name for path in libraries}
    for folder in (ROOT, TOOLCHAIN.resolve()):
        assert not [path for path in libraries if path.is_relative_to(folder)]


def test_it_brings_3d_physics(lua, tmp_path):
    check_jolt([*lua, "-e", DROP_A_BOX], tmp_path, "karat-libs")
