import sys

import pytest

from dev import pypi

sys.path.insert(0, str(pypi.mcp_client()))
pytest.register_assert_rewrite("clients")

# A game in which a test can plant a fault, by setting Plan.fault.
GAME = """
local karat = require "karat"
local game = karat.Game { title = "Rig", width = 64, height = 64 }
local world, input = game:world(), game:input()
local process = io.open("/proc/self/stat"):read("n")
local Plan = game:component("Plan", { fault = "string" })
local Walker = game:component("Walker", { steps = "i32", note = "string" })
world:set_resource(Plan { fault = os.getenv("FAULT") or "" })
local walker = world:spawn { karat.Transform2D, Walker }
input:bind_key("walk", "right")
print(("process %d"):format(process))
io.stdout:flush()

local faults = {
    error = function() error("out of cheese") end,
    crash = function() io.stderr:write("last words\\n") os.execute("kill -SEGV " .. process) end,
    hang = function() io.open("hanging", "w"):close() while true do end end,
    stray = function() world:get(walker, Walker).steps = process end,
    quit = function() game:quit() end,
}
game:fixed_update(function()
    if input:action_down("walk") then
        local walk = world:get(walker, Walker)
        walk.steps = walk.steps + tonumber(os.getenv("STRIDE") or 1)
    end
    local fault = faults[world:resource(Plan).fault]
    if fault and world:tick() >= 7 then
        game:log():warning("here it comes")
        fault()
    end
end)
game:run()
"""


@pytest.fixture
def folder(tmp_path):
    """The server's working directory, with the game in it, and its folder for temporary files."""
    (tmp_path / "main.lua").write_text(GAME)
    (tmp_path / "temporary").mkdir()
    return tmp_path
