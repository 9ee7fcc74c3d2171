-- What the things of a level do. How they look and sound is in assets/prefabs.
local heroes = require "hero"
local karat = require "karat"
local shared = require "shared"
local Transform2D = karat.Transform2D

local game, Hero, Touch = shared.game, shared.Hero, shared.Touch
local world, physics = game:world(), game:physics_2d()
local journey = world:resource(shared.Journey)

local GROUND = 1 -- The map's bit among the collision layers.

local things = {}

local function play_effects(thing, position)
    local touch = world:get(thing, Touch)
    game:audio():play(touch.sound)
    game:particles():play(touch.effect, position, { layer = shared.EFFECTS_LAYER })
end

local function react(thing, options)
    play_effects(thing, world:world_transform_2d(thing).position)
    game:animation():play_tag(thing, world:get(thing, karat.ClipPlayer).clip, "touched", options)
end

local function use_up(thing)
    react(thing, { loop = "once", despawn = true })
    world:remove(thing, Touch)
end

local function light(lamp)
    react(lamp)
    world:get(lamp, karat.ParticleEmitter).emitting = true
    world:remove(lamp, Touch)
end

local function meet(thing)
    local kind, middle = world:get(thing, Touch).kind, world:world_transform_2d(thing).position
    local feet = world:world_transform_2d(journey.hero).position
    if kind == "gem" then
        journey.gems = journey.gems + 1
        use_up(thing)
    elseif kind == "lantern" then
        world:get(journey.hero, Hero).checkpoint = middle
        light(thing)
    elseif kind == "goal" then
        heroes.set_state("cheering")
        light(thing)
    elseif kind == "spring" then
        heroes.launch("spring_speed", false)
        react(thing, { loop = "once", restart = true })
    elseif kind == "enemy" and world:get(journey.hero, karat.Character2D).moved.y > 0 and feet.y < middle.y + 4 then
        heroes.launch("stomp_speed", true)
        use_up(thing)
    else
        play_effects(thing, feet)
        heroes.hurt()
    end
end

function things.meet_hero()
    for _, contact in ipairs(physics:contacts(journey.hero)) do
        local is_new = contact.phase == "enter" and world:alive(contact.b) and world:has(contact.b, Touch)
        if is_new and world:get(journey.hero, Hero).state == "playing" then
            meet(contact.b)
        end
    end
end

local walkers = world:query(Transform2D, karat.Sprite, shared.Patrol, karat.with(Touch))

-- While the debugger is open (F3), a ray that made a walker turn stays for a second.
local function show_probe(from, to, has_floor)
    if game:debugger():overlay_shown() then
        local style = { color = has_floor and "#FFFFFF" or "#FF5050", seconds = has_floor and 0 or 1, width = 0.7 }
        game:debug_draw():arrow(from, to, style)
    end
end

function things.patrol(dt)
    for _, place, sprite, patrol in walkers:each() do
        -- The ray finds nothing over an edge, or from inside a wall.
        local ahead = place.x + (patrol.speed < 0 and -9 or 9)
        local from, to = { ahead, place.y }, { ahead, place.y + 10 }
        local has_floor = physics:cast_ray(from, to, { mask = GROUND }).found
        if not has_floor then
            patrol.speed = -patrol.speed
        end
        show_probe(from, to, has_floor)
        place.x, sprite.flip_x = place.x + patrol.speed * dt, patrol.speed < 0
    end
end

return things
