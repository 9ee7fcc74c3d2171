local karat = require "karat"
local check = require "check"
local test, equal, fails = check.test, check.equal, check.fails

test("a tick draws shapes that outlast it, and a rewind brings back those of its tick", function()
    local game <close> = check.game()
    local pen, debugger = game:debug_draw(), game:debugger()
    debugger:keep_history()
    game:fixed_update(function()
        pen:line({ 0, 0 }, { 20, 20 }, { color = "#F00", seconds = 10 })
    end)
    for _ = 1, 40 do
        game:step()
    end
    equal(game:graphics():stats().instances, 40)
    debugger:rewind(30)
    game:step()
    equal(game:graphics():stats().instances, 30)
    fails("invalid_argument", "radius is negative", function()
        pen:sphere_3d({ 0, 0, 0 }, -1)
    end)
end)
