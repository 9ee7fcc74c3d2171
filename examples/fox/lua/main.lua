-- Fox: run with the arrow keys and jump with Space, twice to roll, and pick the berries.
-- Tab chooses another key for jumping.
--
-- The rules only move a Body. assets/fox.machine.toml chooses the frames from it, and tweens do the rest.
local karat = require "karat"
local Sprite, Transform2D = karat.Sprite, karat.Transform2D

-- Lengths are in pixels, and speeds in pixels a tick.
local WIDTH, HEIGHT, GROUND_Y = 320, 180, 149
local RUN_SPEED, JUMP_SPEED, GRAVITY = 1.8, 4.2, 0.2

local game = karat.Game { title = "Fox", width = WIDTH, height = HEIGHT, scale = 4, asset_folder = "../assets" }
local world, input, animation = game:world(), game:input(), game:animation()
game:graphics():set_default_texture_def { filter = "nearest" }

input:bind_key("move", "left", -1)
input:bind_key("move", "right")
input:bind_gamepad_axis("move", "left_x")

local function bind_jump(key)
    input:bind_key("jump", key)
    input:bind_gamepad_button("jump", "south")
end
bind_jump("space")

local is_choosing = false
game:update("rebind", function()
    local key = input:pressed_key()
    if is_choosing and key ~= "unknown" then
        input:unbind("jump")
        bind_jump(key)
        is_choosing = false
    elseif key == "tab" then
        is_choosing = true
    end
end)

-- `pace` runs from -1 to 1, and `speed` is its size.
local Body = world:component("Body", { pace = "f64", speed = "f64", fall = "f64", grounded = "bool", rolled = "bool" })
local Berry = world:component("Berry")
local Score = world:component("Score", { berries = "i32", size = "f32" })

local berry_texture = game:load_texture("berry.png")
world:spawn { Transform2D, Sprite { texture = game:load_texture("forest.png"), origin = { 0, 0 } } }
local score = world:spawn { Score { size = 14 } }
local fox = world:spawn {
    Transform2D { x = 60, y = GROUND_Y },
    Sprite { origin = { 0.5, 1 }, layer = 2 },
    Body { grounded = true },
    karat.Animator { machine = game:assets():load("fox.machine.toml") },
}

local function grow_berry(x, y)
    local berry = world:spawn {
        Transform2D { x = x, y = y, scale_x = 0, scale_y = 0 },
        Sprite { texture = berry_texture, layer = 1 },
        Berry,
    }
    local grow = animation:tween(berry, "Transform2D.scale_x,scale_y", 1, { seconds = 0.8, ease = "out_elastic" })
    local bob = { seconds = 0.7, ease = "in_out_sine", relative = true, yoyo = true, repeats = -1, after = grow }
    animation:tween(berry, "Transform2D.y", -4, bob)
end

for index, height in ipairs { 12, 45, 75, 45, 12 } do
    grow_berry(90 + 36 * index, GROUND_Y - height)
end

local function pick(berry)
    world:remove(berry, Berry)
    animation:cancel_tweens(berry)
    local swell = animation:tween(berry, "Transform2D.scale_x,scale_y", 1.5, { seconds = 0.15, ease = "out_back" })
    local fly = { seconds = 0.5, ease = "in_back", after = swell, despawn = true, tag = 1 }
    animation:tween_vec2(berry, "Transform2D.x,y", { 14, 14 }, fly)
end

local function kick_up_dust(x, drift)
    local dust = world:spawn {
        Transform2D { x = x, y = GROUND_Y - 2 },
        Sprite { size = { 3, 3 }, tint = karat.rgb(0xFFF1D6), layer = 1 },
    }
    animation:tween_vec2(dust, "Transform2D.x,y", { drift, -6 }, { seconds = 0.4, ease = "out_cubic", relative = true })
    animation:tween(dust, "Sprite.tint.a", 0, { seconds = 0.4, despawn = true })
end

local function squash(place, width)
    place.scale_x, place.scale_y = width, 1 / width
    animation:cancel_tweens(fox)
    animation:tween(fox, "Transform2D.scale_x,scale_y", 1, { seconds = 0.25, ease = "out_back" })
end

game:fixed_update("move", function()
    local body, place = world:get(fox, Body), world:get(fox, Transform2D)
    body.pace = body.pace + (input:action_value("move") - body.pace) * 0.2
    body.speed = math.abs(body.pace)
    if body.speed > 0.1 then
        world:get(fox, Sprite).flip_x = body.pace < 0
    end
    if input:action_pressed("jump") and not body.rolled then
        body.fall, body.rolled = -JUMP_SPEED, not body.grounded
        animation:set_flag(fox, "roll", body.rolled)
        squash(place, 0.75)
    end

    body.fall = body.fall + GRAVITY
    place.x = karat.math.clamp(place.x + body.pace * RUN_SPEED, 16, WIDTH - 16)
    place.y = math.min(place.y + body.fall, GROUND_Y)
    if place.y == GROUND_Y and not body.grounded then
        squash(place, 1.3)
    end
    body.grounded = place.y == GROUND_Y
    if body.grounded then
        body.fall, body.rolled = 0, false
    end
end)

local berries = world:query(karat.read(Transform2D), karat.with(Berry))

game:fixed_update("pick", function()
    local place = world:get(fox, Transform2D)
    for berry, at in berries:each() do
        if math.abs(at.x - place.x) < 16 and math.abs(at.y - place.y + 12) < 16 then
            pick(berry)
        end
    end
end)

game:fixed_update("react", function()
    for _, event in ipairs(world:events(karat.ClipEvent)) do
        if event.name == "step" then
            kick_up_dust(world:get(fox, Transform2D).x, -8 * world:get(fox, Body).pace)
        end
    end
    for _, event in ipairs(world:events(karat.StateEntered)) do
        if event.state == "idle" and (event.previous == "air" or event.previous == "roll") then
            local x, spread = world:get(fox, Transform2D).x, event.previous == "roll" and 24 or 10
            kick_up_dust(x - 8, -spread)
            kick_up_dust(x + 8, spread)
        end
    end
    for _, event in ipairs(world:events(karat.TweenFinished)) do
        if event.tag == 1 then
            local tally = world:get(score, Score)
            tally.berries, tally.size = tally.berries + 1, 22
            animation:cancel_tweens(score)
            animation:tween(score, "Score.size", 14, { seconds = 0.4, ease = "out_bounce" })
            grow_berry(world:random():range(30, WIDTH - 30), GROUND_Y - world:random():range(12, 85))
            game:log():info(("berries: %d"):format(tally.berries))
        end
    end
end)

game:render(function(draw)
    local tally = karat.copy(world:get(score, Score))
    draw:set_space("screen")
    draw:texture(berry_texture, { 8, 7 })
    draw:text(tostring(tally.berries), { 24, 14 - tally.size / 2 }, { size = tally.size, color = karat.rgb(0xFFF1D6) })
    if is_choosing then
        draw:text("Press a key for jumping", { WIDTH / 2, 50 }, { size = 14, align = "center", outline = 1 })
    end
end)

game:run()
