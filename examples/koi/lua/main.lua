-- Koi: click or touch the pond to feed the fish.
--
-- Each fish is one picture on a mesh with seven bones. The rules only steer it, and
-- assets/koi.machine.toml blends its clips from its speed and its turn.
local karat = require "karat"
local Sprite, Transform2D = karat.Sprite, karat.Transform2D
local clamp = karat.math.clamp

-- Lengths are in pixels, speeds in pixels a tick, and turns in radians a tick.
local WIDTH, HEIGHT = 960, 600
local GLIDE_SPEED, DASH_SPEED = 0.9, 3.2
local LAYER = { pond = 0, fish = 1, surface = 2, lilies = 3 }

local game = karat.Game { title = "Koi", width = WIDTH, height = HEIGHT, asset_folder = "../assets" }
local world, input, assets, animation = game:world(), game:input(), game:assets(), game:animation()
local random = world:random()

local Koi = world:component("Koi", { speed = "f64", turn = "f64", goal = "vec2" })
local Crumb = world:component("Crumb")

local art = {}
for _, name in ipairs { "pond", "lily", "ripple", "crumb" } do
    art[name] = game:load_texture(name .. ".png")
end
local skin, machine = assets:load("koi.skin.toml"), assets:load("koi.machine.toml")

local function somewhere()
    return { x = random:range(120, WIDTH - 120), y = random:range(100, HEIGHT - 100) }
end

world:spawn { Transform2D, Sprite { texture = art.pond, size = { WIDTH, HEIGHT }, origin = { 0, 0 } } }

for index, at in ipairs { { 70, 90 }, { 190, 40 }, { 880, 500 }, { 760, 570 }, { 920, 370 } } do
    local size = random:range(0.7, 1.2)
    local lily = world:spawn {
        Transform2D { at[1], at[2], index * 2, size, size },
        Sprite { texture = art.lily, layer = LAYER.lilies },
    }
    local sway = { seconds = 3 + index / 2, ease = "in_out_sine", relative = true, yoyo = true, repeats = -1 }
    animation:tween_vec3(lily, "Transform2D.x,y,rotation", { 8, -6, 0.25 }, sway)
end

for _, tint in ipairs { 0xFFFFFF, 0xFFD070, 0xFFFFFF, 0xFFB090, 0xD8E8FF, 0xFFE9A8 } do
    local at, size = somewhere(), random:range(0.55, 0.85)
    world:spawn {
        Transform2D { at.x, at.y, random:range(0, 2 * math.pi), size, size },
        karat.SkinnedMesh { skin = skin, tint = karat.rgb(tint), layer = LAYER.fish },
        karat.Animator { machine = machine, speed = 0.7 / size },
        Koi { speed = GLIDE_SPEED, goal = somewhere() },
    }
end

local function ripple(x, y)
    local ring = world:spawn {
        Transform2D { x = x, y = y, scale_x = 0.05, scale_y = 0.05 },
        Sprite { texture = art.ripple, layer = LAYER.surface },
    }
    animation:tween(ring, "Transform2D.scale_x,scale_y", 1, { seconds = 1.6, ease = "out_cubic" })
    animation:tween(ring, "Sprite.tint.a", 0, { seconds = 1.6, ease = "out_quad", despawn = true })
end

game:fixed_update("feed", function()
    if input:mouse_pressed("left") then
        local at = input:mouse_position()
        local crumb = world:spawn {
            Transform2D { x = at.x, y = at.y, scale_x = 3, scale_y = 3 },
            Sprite { texture = art.crumb, layer = LAYER.surface },
            Crumb,
        }
        animation:tween(crumb, "Transform2D.scale_x,scale_y", 1, { seconds = 0.5, ease = "out_bounce" })
        ripple(at.x, at.y)
    end
end)

local crumbs = world:query(karat.read(Transform2D), karat.with(Crumb))
local school = world:query(Transform2D, Koi)

local function nearest_crumb(from)
    local nearest, place, least = nil, nil, math.huge
    for crumb, at in crumbs:each() do
        local point = { x = at.x, y = at.y }
        local distance = karat.math.distance(from, point)
        if distance < least then
            nearest, place, least = crumb, point, distance
        end
    end
    return nearest, place
end

game:fixed_update("swim", function()
    local eaten = {}
    for fish, place, koi in school:each() do
        local here = { x = place.x, y = place.y }
        local crumb, food = nearest_crumb(here)
        local goal = food or karat.copy(koi.goal)
        local bearing = math.atan(goal.y - here.y, goal.x - here.x) - place.rotation
        bearing = (bearing + math.pi) % (2 * math.pi) - math.pi

        -- It slows down to turn, or it would circle its food for ever.
        local wanted = crumb and math.abs(bearing) < 1 and DASH_SPEED or GLIDE_SPEED
        local most_turn = crumb and 0.05 or 0.014
        koi.speed = koi.speed + (wanted - koi.speed) * 0.05
        koi.turn = koi.turn + (clamp(bearing * 0.06, -most_turn, most_turn) - koi.turn) * 0.1
        place.rotation = place.rotation + koi.turn
        place.x = here.x + math.cos(place.rotation) * koi.speed
        place.y = here.y + math.sin(place.rotation) * koi.speed

        local distance = karat.math.distance(here, goal)
        if crumb and distance < 30 and not eaten[crumb] then
            eaten[crumb] = true
            world:despawn(crumb)
            animation:trigger(fish, "eat")
            ripple(goal.x, goal.y)
            game:log():info("a crumb is eaten")
        elseif not crumb and distance < 90 then
            koi.goal = somewhere()
        end
    end
end)

game:render(function(draw)
    draw:set_space("screen")
    draw:text("Click to feed the fish", { 24, HEIGHT - 44 }, { size = 20, color = karat.rgb(0xBFE6E0) })
end)

game:run()
