-- Finds a way through the game, and prints it as a script of input. ../record.sh makes demo.jsonl from that.
--
-- From the most promising place that it has reached, it restores a snapshot and tries each move.
local karat = require "karat"
local shared = require "shared"
require "level"
require "menus"

local game = shared.game
local world, scenes = game:world(), game:scenes()
local journey = world:resource(shared.Journey)

-- For how many ticks it holds each key, how long the move lasts at least, and how little it likes it.
local MOVES = {
    { right = 8, space = 0, ticks = 8, cost = 0 },
    { right = 99, space = 30, ticks = 8, cost = 66 },
    { right = 99, space = 8, ticks = 10, cost = 66 },
    { right = 20, space = 30, ticks = 8, cost = 66 },
    { right = 0, space = 0, ticks = 24, cost = 0 },
}
local KEYS = { "enter", "escape", "right", "space" }
local LONGEST_MOVE, MOST_TRIES = 150, 20000
local TUMBLES = 1 -- It takes this many on purpose, so that the run has every rule in it.

local held = {}

--- Runs a tick with these keys down, and adds them to a trail of ticks that leads back to the first.
local function tick(trail, keys)
    for _, key in ipairs(KEYS) do
        if (keys[key] or false) ~= (held[key] or false) then
            game:input():inject { kind = "key", key = key, down = keys[key] or false }
        end
    end
    held = keys
    local step = { before = trail, tick = world:tick(), keys = keys }
    game:step()
    return step
end

local function wait(trail, ticks)
    for _ = 1, ticks do
        trail = tick(trail, {})
    end
    return trail
end

local function hero_state()
    return world:get(journey.hero, shared.Hero).state
end

--- Makes a move, until the hero stands again with jump let go. It gives nothing if that never happens.
local function try(trail, move)
    local body = world:get(journey.hero, karat.Character2D)
    for count = 1, LONGEST_MOVE do
        local is_jumping = count <= move.space and (count == 1 or not body.on_floor)
        trail = tick(trail, { right = count <= move.right, space = is_jumping })
        if journey.tumbles > TUMBLES then
            return nil
        elseif count >= move.ticks and body.on_floor and hero_state() ~= "hurt" and not is_jumping then
            return trail
        end
    end
end

local function place_reached(trail, cost)
    local place, snapshot = world:get(journey.hero, karat.Transform2D), karat.Snapshot()
    world:save(snapshot)
    local promise = place.x - place.y / 2 + 90 * journey.gems + 2000 * journey.tumbles - world:tick() / 2 - cost
    local key = ("%d %d %d"):format(place.x // 8, place.y // 8, world:tick() // 24)
    return { trail = trail, cost = cost, snapshot = snapshot, promise = promise }, key
end

local function finish_level(start)
    local open, best_at = { (place_reached(start, 0)) }, {}
    for _ = 1, MOST_TRIES do
        table.sort(open, function(a, b)
            return a.promise < b.promise
        end)
        local from = assert(table.remove(open), "every move from here ends badly")
        for _, move in ipairs(MOVES) do
            tick(nil, {}) -- Keys are not in snapshots.
            world:restore(from.snapshot)
            local trail = try(from.trail, move)
            if trail and hero_state() == "cheering" then
                return trail
            elseif trail then
                local place, key = place_reached(trail, from.cost + move.cost)
                if place.promise > (best_at[key] or -math.huge) + 8 then
                    best_at[key], open[#open + 1] = place.promise, place
                end
            end
        end
        from.snapshot:destroy()
    end
    error("the bot found no way through")
end

local function print_script(trail)
    print(('{"tick": %d, "end": true}'):format(trail.tick))
    while trail.before do
        for _, key in ipairs(KEYS) do
            local down = trail.keys[key] or false
            if down ~= (trail.before.keys[key] or false) then
                print(('{"tick": %d, "key": "%s", "down": %s}'):format(trail.tick, key, down))
            end
        end
        trail = trail.before
    end
end

local function tap(trail, key, ticks_after)
    return wait(tick(trail, { [key] = true }), ticks_after)
end

scenes:go_to("title")
local trail = tap(wait(nil, 60), "enter", 90)
trail = tap(tap(trail, "escape", 30), "escape", 10)
while scenes:current() == "level" do
    trail = wait(finish_level(trail), 230)
end
print_script(wait(trail, 150))
