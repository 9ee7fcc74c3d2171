-- The scene in which the game is played. Its argument is the prefab of a level.
local draw_touch_buttons = require "touch"
local heroes = require "hero"
local karat = require "karat"
local shared = require "shared"
local things = require "things"
local Transform2D, clamp, lerp = karat.Transform2D, karat.math.clamp, karat.math.lerp

local game, Hero, Level, Touch = shared.game, shared.Hero, shared.Level, shared.Touch
local world, files, scenes = game:world(), game:scene_files(), game:scenes()
local journey = world:resource(shared.Journey)

local CHEER_TICKS, SHAKE_TICKS = 150, 16
local HALF_WIDTH, HALF_HEIGHT = game:config().width / 2, game:config().height / 2

--- Moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not lift it.
local function follow(fraction)
    local hero, body = world:get(journey.hero, Hero), world:get(journey.hero, karat.Character2D)
    local place = world:get(journey.hero, Transform2D)
    local eye = world:get(world:get(journey.level, Level).camera, Transform2D)
    if hero.state == "hurt" then
        eye.x = eye.x + math.max(SHAKE_TICKS - hero.state_ticks, 0) * (hero.state_ticks % 4 - 1.5) / 8
    else
        local height = body.on_floor and place.y - 28 or clamp(eye.y, place.y - 40, place.y + 20)
        eye.x = lerp(eye.x, place.x + body.velocity.x * 0.45, fraction)
        eye.y = math.max(lerp(eye.y, height, fraction), place.y - 64)
    end
    local grid = game:tile_maps():info(journey.level).grid
    eye.x = clamp(eye.x, HALF_WIDTH, grid.width * grid.tile_width - HALF_WIDTH)
    eye.y = math.min(eye.y, grid.height * grid.tile_height - HALF_HEIGHT)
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

level:on_show(function(prefab)
    game:audio():play_music(world:get(journey.level, Level).music, { fade = 1 })
    game:log():info("playing " .. prefab)
end)

level:fixed_update("meet", things.meet_hero)
level:fixed_update("hero", heroes.update)
level:fixed_update("patrol", things.patrol)

level:fixed_update("camera", function()
    follow(0.07)
end)

level:fixed_update("progress", function()
    local hero, next_level = world:get(journey.hero, Hero), world:get(journey.level, Level).next
    if hero.state ~= "cheering" then
        journey.ticks = journey.ticks + 1
    end
    if hero.state == "cheering" and hero.state_ticks == CHEER_TICKS then
        shared.travel(next_level == "" and "ending" or "level", next_level)
    elseif game:input():action_pressed("pause") then
        scenes:push("options", { argument = "Paused" })
    end
end)

local gem = game:sheets():sprite(game:assets():load("art/gem.json"), 0)

level:render("tally", function(draw)
    draw:set_space("screen")
    draw:sprite(gem, { x = 13, y = 13 })
    draw:text(("%d / %d"):format(journey.gems, journey.all_gems), { 23, 8 }, { size = 9 })
    draw:text(shared.clock(journey.ticks), { 2 * HALF_WIDTH - 8, 8 }, { size = 9, align = "right" })
    draw_touch_buttons(draw)
end)
