-- How the hero runs and jumps, and what it meets. The numbers are in assets/tuning.toml.
local karat = require "karat"
local tour = require "tour"

local game, Touch = tour.game, tour.Touch
local world, input, assets, animation = game:world(), game:input(), game:assets(), game:animation()
local journey = world:resource(tour.Journey)
local tuning = karat.Config(assets, "tuning.toml")

local OVER_THE_LEVEL = { layer = 5 }
local sheet, dust = assets:load("art/hero.json"), assets:load("effects/dust.particles.toml")
local jump_sound, land_sound = assets:load("sounds/jump.ogg"), assets:load("sounds/land.ogg")
local hurt_sound = assets:load("sounds/hurt.ogg")

local hero, body -- The components of journey.hero.

local function position_of(entity)
    return world:world_transform_2d(entity).position
end

local function set_state(state)
    hero.state, hero.state_ticks = state, 0
    -- Once hurt, it meets nothing, and so falls out of the picture.
    world:get(journey.hero, karat.Collider2D).mask = state == "hurt" and 0 or karat.all_layers
end

local function squash(width)
    local shape = world:get(hero.look, karat.Transform2D)
    shape.scale_x, shape.scale_y = width, 1 / width
    animation:cancel_tweens(hero.look)
    animation:tween(hero.look, "Transform2D.scale_x,scale_y", 1, { seconds = 0.22, ease = "out_quad" })
end

local function raise_dust(sound)
    game:particles():burst(dust, position_of(journey.hero), 6, OVER_THE_LEVEL)
    game:audio():play(sound)
end

--- Throws the hero up at one of the tuning's speeds.
local function launch(speed, jumping)
    body.velocity.y = -tuning:number(speed)
    hero.jumping, hero.jump_wish = jumping, 0
    squash(0.72)
end

local function play_effects(touch, position)
    game:audio():play(touch.sound)
    game:particles():play(touch.effect, position, OVER_THE_LEVEL)
end

local function react(thing, how)
    play_effects(world:get(thing, Touch), position_of(thing))
    animation:play_tag(thing, world:get(thing, karat.ClipPlayer).clip, "touched", how)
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
    local touch, middle, feet = world:get(thing, Touch), position_of(thing), position_of(journey.hero)
    if touch.kind == "gem" then
        journey.gems = journey.gems + 1
        use_up(thing)
    elseif touch.kind == "lantern" then
        hero.checkpoint = middle
        light(thing)
    elseif touch.kind == "goal" then
        set_state("cheering")
        light(thing)
    elseif touch.kind == "spring" then
        launch("spring_speed", false)
        react(thing, { loop = "once", restart = true })
    elseif touch.kind == "enemy" and body.moved.y > 0 and feet.y < middle.y + 4 then
        launch("stomp_speed", true)
        use_up(thing)
    else
        play_effects(touch, feet)
        set_state("hurt")
        launch("hurt_speed", false)
        raise_dust(hurt_sound)
        journey.tumbles = journey.tumbles + 1
    end
end

local function revive()
    local place = world:get(journey.hero, karat.Transform2D)
    place.x, place.y, body.velocity = hero.checkpoint.x, hero.checkpoint.y, { 0, 0 }
    world:skip_interpolation(journey.hero)
    set_state("playing")
end

local function jump()
    hero.jump_wish = input:action_pressed("jump") and tuning:integer("buffer_ticks") or math.max(hero.jump_wish - 1, 0)
    if hero.jump_wish > 0 and body.air_time < tuning:number("coyote_seconds") and body.velocity.y >= 0 then
        launch("jump_speed", true)
        raise_dust(jump_sound)
    end
    body.drop_through = input:action_pressed("drop")
end

local function gravity_scale()
    local is_held = input:action_down("jump")
    if hero.jumping and is_held and math.abs(body.velocity.y) < tuning:number("hang_speed") then
        return tuning:number("hang_gravity")
    elseif body.velocity.y >= 0 then
        return tuning:number("fall_gravity")
    end
    return hero.jumping and not is_held and tuning:number("cut_gravity") or 1
end

local function pose(run)
    if hero.state == "hurt" then
        return "hurt"
    elseif not body.on_floor then
        return body.velocity.y < 0 and "rise" or "fall"
    elseif hero.state == "cheering" then
        return "cheer"
    end
    return run == 0 and "idle" or body.on_wall and "push" or "run"
end

local function move(dt)
    hero.state_ticks = hero.state_ticks + 1
    if hero.state == "hurt" and hero.state_ticks >= tuning:integer("hurt_ticks") then
        revive()
    elseif body.landing_speed > tuning:number("thud_speed") then
        squash(1.3)
        raise_dust(land_sound)
    end

    local run = 0.0
    if hero.state == "playing" then
        run = input:action_value("run")
        jump()
    end
    local grip = tuning:number(body.on_floor and "floor_grip" or "air_grip") * dt
    local lag = run * tuning:number("run_speed") - body.velocity.x
    body.velocity.x = body.velocity.x + karat.math.clamp(lag, -grip, grip)
    body.gravity_scale = gravity_scale()

    if run ~= 0 then
        world:get(hero.look, karat.Sprite).flip_x = run < 0
    end
    world:get(journey.hero, karat.ParticleEmitter).emitting = body.on_floor and run ~= 0
    animation:play_tag(hero.look, sheet, pose(run))
end

return function(dt)
    hero, body = world:get(journey.hero, tour.Hero), world:get(journey.hero, karat.Character2D)
    for _, contact in ipairs(game:physics_2d():contacts(journey.hero)) do
        local is_new = contact.phase == "enter" and world:alive(contact.b) and world:has(contact.b, Touch)
        if is_new and hero.state == "playing" then
            meet(contact.b)
        end
    end
    move(dt)
end
