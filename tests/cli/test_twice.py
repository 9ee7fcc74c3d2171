"""karat run --twice, on games with something planted in them."""

import json
import re

import pytest

from dev.paths import ROOT

GAME = """
local karat = require "karat"
local game = karat.Game {{ title = "Planted" }}
local world = game:world()
local Enemy = game:component("Enemy", {{ aim = "f64" }})
local enemy = world:spawn {{ karat.Transform2D, Enemy }}
game:fixed_update(function()
    world:get(enemy, Enemy).aim = world:random():integer(1, 100)
    if world:tick() == 17 then
        {fault}
    end
end)
game:run()
"""
# Differs in each process, whatever the clock says.
PROCESS = 'io.open("/proc/self/stat"):read("n")'


def test_the_platformer_repeats_and_the_first_run_writes_its_files(karat, tmp_path):
    example = ROOT / "examples" / "platformer"
    flags = [example / "lua", "--input", example / "demo.jsonl", "--frames", 400]
    printed = karat("run", *flags, "--twice", "--report", "twice.json")
    karat("run", *flags, "--headless", "--renderer=null", "--report", "once.json")
    hashes = [
        json.loads((tmp_path / f"{name}.json").read_text())["hash"] for name in ("once", "twice")
    ]
    assert hashes[0] == hashes[1]
    assert f"the same for 400 ticks, and end with the hash {hashes[0]}" in printed


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (
            f"world:get(enemy, Enemy).aim = {PROCESS}",
            r"entity 0v1 \(Enemy\): Enemy.aim is \d+ in the first and \d+ in the second",
        ),
        (
            'if os.getenv("KARAT_SEED") then world:despawn(enemy) end',
            r'entity 0v1 \(Enemy\): components is \["Enemy", .* and null in the second',
        ),
        ('if os.getenv("KARAT_SEED") then world:random():integer(1, 2) end', "random is "),
        ('if os.getenv("KARAT_SEED") then game:quit() end', "ended is false"),
    ],
)
def test_what_differs_is_named(karat, tmp_path, fault, finding):
    (tmp_path / "main.lua").write_text(GAME.format(fault=fault))
    printed = karat("run", "--twice", status=1)
    assert "first differ at tick 17:" in printed
    assert re.search(finding, printed)


def test_a_game_that_fails_says_why(karat, tmp_path):
    (tmp_path / "main.lua").write_text(GAME.format(fault='error("out of cheese")'))
    printed = karat("run", "--twice", status=1)
    assert "main.lua:10" in printed
    assert "out of cheese" in printed
