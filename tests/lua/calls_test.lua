-- Calling the API: values in both directions, objects, callbacks and errors.
---@diagnostic disable: param-type-mismatch, assign-type-mismatch, missing-parameter, redundant-parameter
local karat = require "karat"
local check = require "check"
local test, equal, fails = check.test, check.equal, check.fails

test("a struct is a table, by name or in order, and has its defaults", function()
    equal(karat.math.center { x = 10, width = 4, height = 6 }, { x = 12, y = 3 })
    equal(karat.math.center { 10, 20, 4, 6 }, { x = 12, y = 23 })
    equal(karat.rgb(0x102030), { r = 16, g = 32, b = 48, a = 255 })
    local config = check.game({ title = "Été", aspect = "pixel_perfect" }):config()
    equal({ config.title, config.aspect, config.tick_rate }, { "Été", "pixel_perfect", 60 })
end)

test("a parameter that is left out or nil has its default", function()
    equal(karat.noise2(0.3, 0.4), karat.noise2(0.3, 0.4, 0))
    equal(karat.noise2(0.3, 0.4, nil), karat.noise2(0.3, 0.4, 0))
    assert(karat.noise2(0.3, 0.4) ~= karat.noise2(0.3, 0.4, 1))
end)

test("bytes, arrays and 64-bit numbers go both ways", function()
    karat.write_file("é b.bin", "a\0b")
    equal(karat.read_file("é b.bin"), "a\0b")
    local image = { width = 2, height = 1, pixels = { karat.rgb(0xFF0000), { r = 1, g = 2, b = 3, a = 4 } } }
    karat.write_png("a.png", image)
    equal(karat.read_image("a.png"), image)
    equal(check.game({ seed = -1 }):config().seed, -1)
end)

test("a wrong argument is named", function()
    local game = check.game()
    local draw, input = game:draw(), game:input()
    local mistakes = {
        ["karat.rgb: hex must be an integer, not a string"] = { karat.rgb, "red" },
        ["karat.rgb: hex must be an integer, not 1.5"] = { karat.rgb, 1.5 },
        ["karat.rgb: hex must be from 0 to 4294967295, not -1"] = { karat.rgb, -1 },
        ["karat.rgb: hex is missing"] = { karat.rgb },
        ["karat.rgb takes at most 1 arguments, not 2"] = { karat.rgb, 1, 2 },
        ["config has no field 'titel'"] = { karat.Game, { titel = "" } },
        ["Input:down: key cannot be 'spacebar'"] = { input.down, input, "spacebar" },
        ["call a method with a colon"] = { input.down, "space" },
        ["self must be a Draw, not a"] = { draw.set_layer, input, 1 },
        ["Draw:polygon: points[2].y must be a number"] = { draw.polygon, draw, { { 0, 0 }, { 1, "" } } },
        ["points must be a list, but has the key 'x'"] = { draw.polygon, draw, { x = 1 } },
        ["center.x is NaN"] = { draw.circle, draw, { 0 / 0, 0 }, 1 },
        ["path holds a null character"] = { karat.read_file, "a\0b" },
        ["system must be a function, not a number"] = { game.update, game, 1 },
    }
    for words, call in pairs(mistakes) do
        fails("invalid_argument", words, function()
            call[1](table.unpack(call, 2))
        end)
    end
end)

test("an error has the line of the script that made the call", function()
    local line = debug.getinfo(1, "l").currentline
    local problem = fails("stale_handle", "calls_test.lua:", function()
        karat.World():despawn(12345)
    end)
    equal(problem.line, line + 2)
end)

test("an object ends when it is destroyed, closed or collected", function()
    local kept
    do
        local random <close> = karat.Random(7)
        equal(random:bits(), karat.Random(7):bits())
        kept = random
    end
    fails("stale_handle", "Random", function()
        kept:bits()
    end)
    fails("stale_handle", "Random", function()
        kept:destroy()
    end)

    local weak = setmetatable({ karat.World() }, { __mode = "v" })
    collectgarbage()
    collectgarbage()
    equal(weak[1], nil)
end)

test("a borrowed object is one value, and keeps its owner alive", function()
    local game = check.game()
    assert(rawequal(game:input(), game:input()))
    local random = karat.World(3):random()
    collectgarbage()
    collectgarbage()
    equal(random:bits(), karat.World(3):random():bits())
end)

test("systems run in their stages, and a name replaces one", function()
    local game, calls = check.game { tick_rate = 50 }, {}
    local function note(name)
        return function(value)
            table.insert(calls, { name, name == "update" or value })
        end
    end
    game:render(note("render"))
    game:update(note("update"))
    game:fixed_update("move", note("old"))
    game:fixed_update("move", note("tick"))
    game:step()
    equal(calls, { { "tick", 0.02 }, { "update", true }, { "render", game:draw() } })
end)

test("a parallel system stays on the thread of Lua", function()
    local game, count = check.game { workers = 3 }, 0
    for _ = 1, 8 do
        game:schedule():add_system({ parallel = true }, function()
            count = count + 1
        end)
    end
    for _ = 1, 50 do
        game:step()
    end
    equal(count, 400)
end)

test("a callback is let go when the engine is done with it", function()
    local game, weak = check.game(), setmetatable({}, { __mode = "v" })
    local heard = {}
    weak[1] = function(level, message)
        heard = { level, message }
    end
    game:log():set_listener(weak[1])
    collectgarbage()
    game:log():warning("é")
    equal(heard, { "warning", "é" })
    game:log():set_listener(nil)
    collectgarbage()
    equal(weak[1], nil)
end)

test("whatever a system raises comes out of step, and the engine unwinds", function()
    local unprintable = setmetatable({}, { __tostring = error })
    for _, raised in ipairs { "plain", { 1 }, 42, "a\0b", unprintable } do
        local game <close> = check.game()
        local world = game:world()
        local entity = world:spawn { karat.Transform2D }
        game:fixed_update(function()
            for _ in world:query(karat.Transform2D):each() do
                error(raised)
            end
        end)
        fails("callback", "", function()
            game:step()
        end)
        -- A query that was still open would hold this back.
        world:despawn(entity)
        equal(world:entity_count(), 0)
    end
end)

test("an engine error keeps its code through a system", function()
    local game = check.game()
    game:update(function()
        karat.read_file("nothing.txt")
    end)
    fails("not_found", "nothing.txt", function()
        game:step()
    end)
end)

test("a system may use coroutines, but may not yield or overflow the stack", function()
    local game = check.game()
    local story = coroutine.wrap(function()
        while true do
            coroutine.yield(game:spawn { karat.Transform2D })
        end
    end)
    game:fixed_update("story", function()
        story()
    end)
    coroutine.wrap(function()
        game:step()
        game:step()
    end)()
    equal(game:world():entity_count(), 2)

    local function recurse()
        return 1 + recurse()
    end
    for words, system in pairs { yield = coroutine.yield, ["stack overflow"] = recurse } do
        local other <close> = check.game()
        other:update(system)
        fails(
            "callback",
            words,
            coroutine.wrap(function()
                other:step()
            end)
        )
    end
end)

test("a game cannot be destroyed from its own system", function()
    local game = check.game()
    game:update(function()
        game:destroy()
    end)
    fails("invalid_state", "", function()
        game:step()
    end)
end)

test("the clipboard, the cursor and the safe area", function()
    local game <close> = check.game()
    game:input():set_clipboard_text("Zoë")
    game:input():set_cursor("crosshair")
    game:window():simulate_notch(4, 0, 0, 0)
    game:step()
    equal(game:input():clipboard_text(), "Zoë")
    equal(game:input():cursor(), "crosshair")
    equal(game:window():safe_area().x, 4)
end)

test("a colour that another engine would read differently is refused", function()
    local world = check.game():world()
    local sprite = world:get(world:spawn { karat.Sprite }, karat.Sprite)
    local mistakes = {
        ["from 0 to 255"] = { { 1, 0, 0 }, { 1, 1, 1, 1 }, { 0, 0, 0, 1 }, { 0.5, 0.2, 0.2 } },
        ["all of r, g and b"] = { { r = 255 }, { 255, 0 }, { g = 9, b = 9, a = 9 } },
        ["karat.rgb(0xRRGGBB)"] = { 0xFF0000FF, 0xFF0000 },
    }
    for words, colors in pairs(mistakes) do
        for _, color in ipairs(colors) do
            fails("invalid_argument", words, function()
                sprite.tint = color
            end)
        end
    end
    fails("invalid_argument", "", function()
        karat.rgb(0xFF0000FF)
    end)
    local function tint_of(color)
        sprite.tint = color
        return { sprite.tint.r, sprite.tint.g, sprite.tint.b, sprite.tint.a }
    end
    equal(tint_of { 0, 0, 0 }, { 0, 0, 0, 255 })
    equal(tint_of { 1, 2, 1 }, { 1, 2, 1, 255 })
    equal(tint_of { a = 1 }, { 255, 255, 255, 1 })
    equal(tint_of { r = 1, g = 1, b = 1 }, { 1, 1, 1, 255 })
end)

test("drawing as in LÖVE points to render", function()
    local game <close> = check.game()
    fails("invalid_argument", "game:render(", function()
        game:draw(function() end)
    end)
end)

test("an error names a call and its code as Lua does", function()
    local world = karat.World()
    fails("invalid_argument", "World:add: data is missing [invalid_argument]", function()
        world:add(1)
    end)
end)

test("an error can be joined to text", function()
    local problem = check.fails("invalid_argument", "must be a number", function()
        karat.f32 "one"
    end)
    local text = tostring(problem)
    check.equal({ "oh: " .. problem, problem .. "!" }, { "oh: " .. text, text .. "!" })
end)
