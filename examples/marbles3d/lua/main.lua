-- Marbles: roll along a course in the sky, take the gems, and reach the golden pad.
--
-- It needs no asset files. The course is all upright boxes, which every 3D physics provider has.
local karat = require "karat"
local Body3D, Collider3D, Mesh3D, Transform3D = karat.Body3D, karat.Collider3D, karat.Mesh3D, karat.Transform3D
local math3d = karat.math

local WIDTH, HEIGHT = 960, 540
local RADIUS, PUSH, JUMP_SPEED, ABYSS = 0.4, 9, 6, -8
local START = { 0, 1, 0 }
-- Each is the x, y and z of the middle of its top, and then its width and depth.
local FLOORS = {
    { 0, 0, -1, 5, 6 },
    { 0, 0, -7, 2, 6 },
    { 0, 0, -14, 7, 8 },
    { 6.5, 0, -16.5, 6, 1.6 },
    { 11, 0, -17, 3, 5 },
    { 11, 0.5, -23, 3, 4 },
    { 11, -0.5, -29.5, 6, 6 },
}
local GEMS = { { 0, 0, -7 }, { -2.5, 0, -17 }, { 6.5, 0, -16.5 }, { 11, 0.5, -23 } }

local game = karat.Game { title = "Marbles", width = WIDTH, height = HEIGHT }
local world, input, models, physics = game:world(), game:input(), game:models(), game:physics_3d()

local Gem = world:component("Gem")
local Round = world:component("Round", { seconds = "f64", gems = "i32", won = "bool" })
world:set_resource(Round)
local round = world:resource(Round)
local gems = world:query(karat.with(Gem))

for key, push in pairs { left = -1, a = -1, right = 1, d = 1 } do
    input:bind_key("right", key, push)
end
for key, push in pairs { up = -1, w = -1, down = 1, s = 1 } do
    input:bind_key("nearer", key, push)
end

local cube, gem_shape = models:create_cube("cube"), models:create_sphere("gem", 0.25, 12)
local glossy = models:create_material("glossy", { roughness = 0.2 })
local glowing = models:create_material("glowing", { color = "#000", emissive = "#FFB030", emissive_strength = 4 })
local sparks = game:particles():create("sparks", {
    life = { 0.4, 0.9 },
    speed = { 2, 5 },
    size = { 0.06, 0.14 },
    drag = 3,
    brightness = 4,
    color_over_life = { { time = 0, color = "#FFD060" }, { time = 1, color = "#FF602000" } },
})

-- The mesh and the collider are both of side 1, and scale with the entity.
local function box(x, y, z, width, height, depth, color)
    return world:spawn {
        Transform3D { x = x, y = y, z = z, scale_x = width, scale_y = height, scale_z = depth },
        Mesh3D { model = cube, color = color },
        Collider3D,
    }
end

for index, floor in ipairs(FLOORS) do
    local x, y, z, width, depth = table.unpack(floor)
    box(x, y - 0.4, z, width, 0.8, depth, index % 2 == 0 and "#58B0A8" or "#F4DCB0")
    box(x, y - 20.8, z, width * 0.5, 40, depth * 0.5, "#8088B0")
end
local pad = box(11, -0.5, -30, 2, 0.1, 2, "#FFC040")
world:get(pad, Collider3D).sensor = true

for index, z in ipairs { -12, -14.5 } do
    local side = index == 1 and 1 or -1
    local sweeper = box(2.5 * side, 0.45, z, 2, 0.8, 0.6, "#E85858")
    world:add(sweeper, Body3D { kind = "kinematic" })
    local motion = { seconds = 1.8, ease = "in_out_sine", repeats = -1, yoyo = true }
    game:animation():tween(sweeper, "Transform3D.x", -2.5 * side, motion)
end

-- Not every provider turns bodies, so the marble slides, and only its look rolls.
local marble = world:spawn {
    Transform3D,
    Body3D { fixed_rotation = true, linear_damping = 1.2, can_sleep = false },
    Collider3D { shape = "sphere", radius = RADIUS, friction = 0 },
}
local look = world:spawn {
    Transform3D,
    Mesh3D { model = models:create_sphere("marble", RADIUS), material = glossy, color = "#2860E0" },
}
local stripe = world:spawn { Transform3D, Mesh3D { model = models:create_cylinder("stripe", RADIUS * 1.01, 0.14) } }
world:set_parent(look, marble)
world:set_parent(stripe, look)
local place, body = world:get(marble, Transform3D), world:get(marble, Body3D)

world:spawn { math3d.looking_at({ -4, 7, 3 }, { 0, 0, 0 }), karat.DirectionalLight { intensity = 3.5 } }
local camera = world:spawn {
    Transform3D,
    karat.Camera3D { field_of_view = 0.9 },
    karat.OrbitCamera { distance = 9, pitch = 0.45, takes_input = false },
    karat.Environment3D { intensity = 0.6, fog_color = "#78A8E8", fog_density = 0.012 },
    karat.PostProcess { bloom = 0.3 },
}
local orbit = world:get(camera, karat.OrbitCamera)

local function start_round()
    for gem in gems:each() do
        world:despawn(gem)
    end
    for _, at in ipairs(GEMS) do
        world:spawn {
            Transform3D { x = at[1], y = at[2] + 0.5, z = at[3] },
            Mesh3D { model = gem_shape, material = glowing },
            Collider3D { shape = "sphere", radius = 0.4, sensor = true },
            Gem,
        }
    end
    round.seconds, round.gems, round.won = 0, 0, false
    body.velocity = { 0, 0, 0 }
    physics:teleport(marble, START)
end

-- For the debugger (F3): where the marble is heading, and a trail that is green where it could jump.
local function show_motion(middle, on_floor)
    local pen, velocity = game:debug_draw(), body.velocity
    local color = on_floor and "#20E040" or "#FF5050"
    pen:line_3d(middle, middle, { color = color, width = 4, seconds = 2 })
    pen:sphere_3d(middle, RADIUS, { color = color })
    pen:arrow_3d(middle, { place.x + velocity.x / 2, place.y + velocity.y / 2, place.z + velocity.z / 2 })
    pen:text_3d(("%.1f m/s"):format(math3d.length3(velocity)), { place.x, place.y + RADIUS, place.z })
end

local function roll(dt)
    local push = math3d.normalize3 { input:action_value("right"), 0, input:action_value("nearer") }
    physics:apply_force(marble, { push.x * PUSH, 0, push.z * PUSH })
    local middle, below = { place.x, place.y, place.z }, { place.x, place.y - RADIUS - 0.1, place.z }
    local on_floor = physics:cast_ray(middle, below, { ignore = marble }).found
    if input:pressed("space") and on_floor then
        body.velocity.y = JUMP_SPEED
    end
    if game:debugger():overlay_shown() then
        show_motion(middle, on_floor)
    end
    local axis, turned = { body.velocity.z, 0, -body.velocity.x }, world:get(look, Transform3D)
    local turn = math3d.quat_from_axis_angle(axis, math3d.length3(axis) * dt / RADIUS)
    turned.rotation = math3d.quat_normalize(math3d.quat_multiply(turn, turned.rotation))
    orbit.target = math3d.lerp3(orbit.target, { place.x, math.max(place.y, -1), place.z - 2 }, 6 * dt)
end

local function touch(other)
    if world:has(other, Gem) then
        world:despawn(other)
        round.gems = round.gems + 1
        game:particles():burst_3d(sparks, { place.x, place.y, place.z }, 40)
        game:log():info("gems: " .. round.gems)
    elseif other == pad and not round.won then
        round.won = true
        game:particles():burst_3d(sparks, { place.x, place.y, place.z }, 300, { scale = 2 })
        game:log():info("finished")
    end
end

start_round()
game:fixed_update(function(dt)
    roll(dt)
    for _, contact in ipairs(physics:contacts(marble)) do
        if contact.phase == "enter" and world:alive(contact.b) then
            touch(contact.b)
        end
    end
    round.seconds = round.seconds + (round.won and 0 or dt)
    if place.y < ABYSS or input:pressed("enter") then
        game:log():info("back to the start")
        start_round()
    end
end)

-- For trying a jump again: in a build with the debugger, Backspace goes back two seconds.
local debugger, is_rewinding = game:debugger(), false
debugger:keep_history()

game:update("rewind", function()
    if is_rewinding then
        is_rewinding = false
        debugger:take_over()
        debugger:resume()
    elseif input:pressed("backspace") and debugger:history().kept then
        local history = debugger:history()
        debugger:rewind(math.max(history.tick - 120, history.first_tick))
        is_rewinding = true
    end
end)

game:update(function()
    if input:pressed("escape") then
        game:quit()
    end
end)

game:render(function(draw)
    local function say(text, y, size)
        draw:text(text, { WIDTH / 2, y }, { size = size, align = "center", outline = 2, outline_color = "#203058" })
    end
    draw:set_space("screen")
    say(("Gems %d of %d      %.1f s"):format(round.gems, #GEMS, round.seconds), 14, 26)
    say("Arrows or WASD roll      Space jumps      Enter restarts", HEIGHT - 32, 16)
    if round.won then
        say(round.gems == #GEMS and "Perfect!" or "Finished!", 90, 60)
    end
end)

game:run()
