-- The scene in which the game is played. Its argument is the prefab of a level.
local karat = require "karat"
local move_player = require "player"
local tour = require "tour"
local Transform2D, clamp, lerp = karat.Transform2D, karat.math.clamp, karat.math.lerp

local game, Hero, Level, Touch = tour.game, tour.Hero, tour.Level, tour.Touch
local world, files = game:world(), game:scene_files()
local journey = world:resource(tour.Journey)

local CHEER_TICKS, SHAKE_TICKS, GROUND_LAYER = 150, 16, 1
local HALF_WIDTH, HALF_HEIGHT = game:config().width / 2, game:config().height / 2

--- Moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not lift it.
local function follow(fraction)
    local hero, body = world:get(journey.hero, Hero), world:get(journey.hero, karat.Character2D)
    local place = world:get(journey.hero, Transform2D)
    local eye = world:get(world:get(journey.level, Level).camera, Transform2D)
    local x, y = eye.x, eye.y
    if hero.state == "hurt" then
        x = x + math.max(SHAKE_TICKS - hero.state_ticks, 0) * (hero.state_ticks % 4 - 1.5) / 8
    else
        local height = body.on_floor and place.y - 28 or clamp(y, place.y - 40, place.y + 20)
        x = lerp(x, place.x + body.velocity.x * 0.45, fraction)
        y = math.max(lerp(y, height, fraction), place.y - 64)
    end
    local grid = game:tile_maps():info(journey.level).grid
    eye.x = clamp(x, HALF_WIDTH, grid.width * grid.tile_width - HALF_WIDTH)
    eye.y = math.min(y, grid.height * grid.tile_height - HALF_HEIGHT)
end

local level = game:scene("level")

level:on_enter(function(prefab)
    journey.level = files:spawn(prefab)
    for _, spawned in ipairs(files:spawn_objects(journey.level, "prefabs")) do
        local thing = spawned.entity
        if world:has(thing, Hero) then
            journey.hero = thing
            world:get(thing, Hero).checkpoint = world:world_transform_2d(thing).position
        elseif world:has(thing, Touch) and world:get(thing, Touch).kind == "gem" then
            journey.all_gems = journey.all_gems + 1
        end
    end
    follow(1)
end)

level:on_show(function()
    game:audio():play_music(world:get(journey.level, Level).music, { fade = 1 })
end)

level:fixed_update("hero", move_player)

local walkers = world:query(Transform2D, karat.Sprite, tour.Patrol, karat.with(Touch))

level:fixed_update("patrol", function(dt)
    for _, place, sprite, walk in walkers:each() do
        -- The ray finds nothing over an edge, or from inside a wall.
        local ahead = place.x + (walk.speed < 0 and -9 or 9)
        if
            not game:physics_2d():cast_ray({ ahead, place.y }, { ahead, place.y + 10 }, { mask = GROUND_LAYER }).found
        then
            walk.speed = -walk.speed
        end
        place.x, sprite.flip_x = place.x + walk.speed * dt, walk.speed < 0
    end
end)

level:fixed_update("camera", function()
    follow(0.07)
end)

level:fixed_update("progress", function()
    local hero = world:get(journey.hero, Hero)
    if hero.state ~= "cheering" then
        journey.ticks = journey.ticks + 1
    end
    if hero.state == "cheering" and hero.state_ticks == CHEER_TICKS then
        tour.travel("ending")
    elseif game:input():action_pressed("pause") then
        game:scenes():push("options", { argument = "Paused" })
    end
end)

local gem = game:sheets():sprite(game:assets():load("art/gem.json"), 0)

level:render("tally", function(draw)
    draw:set_space("screen")
    draw:sprite(gem, { x = 13, y = 13 })
    draw:text(("%d / %d"):format(journey.gems, journey.all_gems), { 23, 8 }, { size = 9 })
    draw:text(tour.clock(journey.ticks), { 2 * HALF_WIDTH - 8, 8 }, { size = 9, align = "right" })
end)
