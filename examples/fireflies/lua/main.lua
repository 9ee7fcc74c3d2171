-- Fireflies: they follow your lantern if you move it gently. Lead them to the jar until it is full.
--
-- No loop moves a firefly. `wander` and `follow` are column operations, which the engine does for all of them at once.
-- P shows what that costs.
local karat = require "karat"
local art = require "art"
local meadow = require "meadow"
require "view"

local Transform2D, Firefly = karat.Transform2D, meadow.Firefly
local game, night = meadow.game, meadow.night
local world, input = game:world(), game:input()

local REACH = 105
local PULL, SWIRL, WANDER, HOMING, DRAG = 10, 4.5, 80, 0.3, 2.4
local LOOK = karat.Sprite { texture = art.glow, size = { 6, 6 }, tint = "#F0D84880", blend = "add" }

local swarm = world:query(Transform2D, Firefly)

local function release(count)
    local places, flies = {}, {}
    for index = 1, count do
        -- They live in drifts, low over the grass and away from the jar.
        local x, y
        repeat
            x, y = math.random() * 730, 520 - math.random() * math.random() * 400
        until karat.noise2(x / 130, y / 70) > math.random() - 0.5
        local angle = math.random() * 2 * math.pi
        places[index] = Transform2D { x = x, y = y }
        flies[index] = Firefly {
            home_x = x,
            home_y = y,
            whim_x = math.cos(angle),
            whim_y = math.sin(angle),
            turn = (0.5 + math.random() * 2) * (index % 2 * 2 - 1),
        }
    end
    world:spawn_batch(count, { places, flies, LOOK })
end

--- Each one's whim is a direction that turns at its own rate. It also makes it blink.
local function wander(places, flies, dt)
    flies.spare:copy(flies.whim_y)
    flies.spare:multiply(flies.turn)
    flies.whim_x:add_scaled(flies.spare, -dt)
    flies.spare:copy(flies.whim_x)
    flies.spare:multiply(flies.turn)
    flies.whim_y:add_scaled(flies.spare, dt)
    flies.speed_x:add_scaled_points(flies.speed_y, flies.whim_x, flies.whim_y, WANDER * dt)

    flies.speed_x:add_scaled_points(flies.speed_y, flies.home_x, flies.home_y, HOMING * dt)
    flies.speed_x:add_scaled_points(flies.speed_y, places.x, places.y, -HOMING * dt)

    places.scale_x:copy(flies.whim_x)
    places.scale_x:scale(8)
    places.scale_x:add(-6.6)
    places.scale_x:clamp(0.3, 1)
    places.scale_y:copy(places.scale_x)
end

--- The lure is 1 at the lantern, and falls to 0 at REACH.
local function follow(places, flies, lantern, dt)
    flies.lure:fill(1)
    for _, axis in ipairs { "x", "y" } do
        local away = flies["away_" .. axis]
        away:copy(places[axis])
        away:add(-lantern[axis])
        flies.spare:copy(away)
        flies.spare:multiply(away)
        flies.lure:add_scaled(flies.spare, -1 / (REACH * REACH))
    end
    flies.lure:clamp(0, 1)
    flies.away_x:multiply(flies.lure)
    flies.away_y:multiply(flies.lure)
    flies.speed_x:add_scaled_points(flies.speed_y, flies.away_x, flies.away_y, -PULL * dt)
    flies.speed_x:add_scaled(flies.away_y, -SWIRL * dt)
    flies.speed_y:add_scaled(flies.away_x, SWIRL * dt)
end

game:fixed_update("fly", function(dt)
    local moved = input:mouse_delta()
    if moved.x ~= 0 or moved.y ~= 0 or input:mouse_down("left") then
        night.lantern = input:mouse_position()
    end
    for _, places, flies in swarm:batches() do
        wander(places, flies, dt)
        follow(places, flies, night.lantern, dt)
        flies.speed_x:scale(1 - DRAG * dt)
        flies.speed_y:scale(1 - DRAG * dt)
        places.x:add_scaled_points(places.y, flies.speed_x, flies.speed_y, dt)
    end
end)

game:fixed_update("catch", function(dt)
    if night.caught == meadow.JAR_HOLDS then
        if input:mouse_pressed("left") then
            release(night.caught)
            night.caught, night.seconds = 0, 0
        end
        return
    end
    local caught = night.caught
    for entities, places in swarm:batches() do
        for _, row in ipairs(places.x:rows_in_rect(places.y, meadow.JAR_MOUTH)) do
            if caught < meadow.JAR_HOLDS then
                caught = caught + 1
                world:despawn(entities[row])
            end
        end
    end
    night.caught, night.seconds = caught, night.seconds + dt
    if caught == meadow.JAR_HOLDS then
        game:log():info(("the jar is full after %.1f seconds"):format(night.seconds))
    end
end)

release(meadow.FIREFLIES)
game:run()
