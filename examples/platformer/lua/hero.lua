-- How the hero runs, jumps and comes to grief. The numbers are in assets/tuning.toml.
local karat = require "karat"
local shared = require "shared"
local Character2D, Transform2D = karat.Character2D, karat.Transform2D

local game, Hero = shared.game, shared.Hero
local world, input, assets, animation = game:world(), game:input(), game:assets(), game:animation()
local journey = world:resource(shared.Journey)
local tuning = karat.Config(assets, "tuning.toml")

local sheet, dust = assets:load("art/hero.json"), assets:load("effects/dust.particles.toml")
local jump_sound, land_sound = assets:load("sounds/jump.ogg"), assets:load("sounds/land.ogg")
local hurt_sound = assets:load("sounds/hurt.ogg")

local heroes = {}

local function squash(look, width)
    local shape = world:get(look, Transform2D)
    shape.scale_x, shape.scale_y = width, 1 / width
    animation:cancel_tweens(look)
    animation:tween(look, "Transform2D.scale_x,scale_y", 1, { seconds = 0.22, ease = "out_quad" })
end

local function raise_dust(sound)
    local place = world:get(journey.hero, Transform2D)
    game:particles():burst(dust, { place.x, place.y }, 6, { layer = shared.EFFECTS_LAYER })
    game:audio():play(sound)
end

--- Throws the hero up at one of the tuning's speeds. If `jumping`, it rises less once jump is let go.
function heroes.launch(speed, jumping)
    local hero = world:get(journey.hero, Hero)
    world:get(journey.hero, Character2D).velocity.y = -tuning:number(speed)
    hero.jumping, hero.jump_wish = jumping, 0
    squash(hero.look, 0.72)
end

function heroes.set_state(state)
    local hero = world:get(journey.hero, Hero)
    hero.state, hero.state_ticks = state, 0
    -- Once hurt, it meets nothing, and so falls out of the picture.
    world:get(journey.hero, karat.Collider2D).mask = state == "hurt" and 0 or karat.all_layers
end

function heroes.hurt()
    heroes.set_state("hurt")
    heroes.launch("hurt_speed", false)
    raise_dust(hurt_sound)
    journey.tumbles = journey.tumbles + 1
end

local function revive(hero, body)
    local place = world:get(journey.hero, Transform2D)
    place.x, place.y, body.velocity = hero.checkpoint.x, hero.checkpoint.y, { 0, 0 }
    world:skip_interpolation(journey.hero)
    heroes.set_state("playing")
end

local function jump(hero, body)
    hero.jump_wish = input:action_pressed("jump") and tuning:integer("buffer_ticks") or math.max(hero.jump_wish - 1, 0)
    if hero.jump_wish > 0 and body.air_time < tuning:number("coyote_seconds") and body.velocity.y >= 0 then
        heroes.launch("jump_speed", true)
        raise_dust(jump_sound)
    end
    body.drop_through = input:action_pressed("drop")
end

local function gravity_scale(hero, fall_speed)
    local is_held = input:action_down("jump")
    if hero.jumping and is_held and math.abs(fall_speed) < tuning:number("hang_speed") then
        return tuning:number("hang_gravity")
    elseif fall_speed >= 0 then
        return tuning:number("fall_gravity")
    end
    return hero.jumping and not is_held and tuning:number("cut_gravity") or 1
end

local function pose(hero, body, run)
    if hero.state == "hurt" then
        return "hurt"
    elseif not body.on_floor then
        return body.velocity.y < 0 and "rise" or "fall"
    elseif hero.state == "cheering" then
        return "cheer"
    end
    return run == 0 and "idle" or body.on_wall and "push" or "run"
end

function heroes.update(dt)
    local hero, body = world:get(journey.hero, Hero), world:get(journey.hero, Character2D)
    hero.state_ticks = hero.state_ticks + 1
    if hero.state == "hurt" and hero.state_ticks >= tuning:integer("hurt_ticks") then
        revive(hero, body)
    elseif body.landing_speed > tuning:number("thud_speed") then
        squash(hero.look, 1.3)
        raise_dust(land_sound)
    end

    local run = 0.0
    if hero.state == "playing" then
        run = input:action_value("run")
        jump(hero, body)
    end
    local grip = tuning:number(body.on_floor and "floor_grip" or "air_grip") * dt
    local lag = run * tuning:number("run_speed") - body.velocity.x
    body.velocity.x = body.velocity.x + karat.math.clamp(lag, -grip, grip)
    body.gravity_scale = gravity_scale(hero, body.velocity.y)

    if run ~= 0 then
        world:get(hero.look, karat.Sprite).flip_x = run < 0
    end
    world:get(journey.hero, karat.ParticleEmitter).emitting = body.on_floor and run ~= 0
    animation:play_tag(hero.look, sheet, pose(hero, body, run))
end

return heroes
