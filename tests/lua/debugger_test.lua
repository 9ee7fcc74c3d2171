local karat = require "karat"
local check = require "check"
local test, equal = check.test, check.equal

test("a game is rewound and compared from inside", function()
    local game <close> = check.game()
    local debugger, Count = game:debugger(), game:component("Count", { value = "i32" })
    game:world():set_resource(Count)
    game:fixed_update(function()
        local count = game:world():resource(Count)
        count.value = count.value + 1
    end)
    debugger:keep_history()
    while not debugger:holds "Count.value == 40" do
        game:step()
    end
    equal(debugger:compare(1, 40)[1].second, "40")
    debugger:rewind(33)
    equal(game:world():resource(Count).value, 33)
    equal(debugger:history().last_tick, 40)
end)

test("another game is play-tested", function()
    local command = { assert(os.getenv "KARAT"), "run", karat.game_folder .. "/../../examples/flappy/lua" }
    local game <close> = karat.Playtest { command = command, environment = { "KARAT_RENDERER=null" } }
    game:tap "space"
    equal(game:run_until "Bird.y > 300", true)
    game:set_number("Bird", "Bird.y", 50)
    equal(game:data("Bird", "Bird").y, 50)
    check.fails("not_found", "Brid", function()
        game:find "Brid"
    end)
end)
