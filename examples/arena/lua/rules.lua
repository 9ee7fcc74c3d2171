-- The whole simulation. Nothing here knows how the players are connected, but for the last lines,
-- which say what a server sends and what its clients run.
local karat = require "karat"
local arena = require "arena"
local bot = require "bot"
local settings = require "settings"

local Body2D, Collider2D, Sprite, Transform2D = karat.Body2D, karat.Collider2D, karat.Sprite, karat.Transform2D
local Bump, Crate, Cue, Puck, Round = arena.Bump, arena.Crate, arena.Cue, arena.Puck, arena.Round
local game, centre = arena.game, arena.centre
local world, input, net = game:world(), game:input(), game:net()

local PUSH, DASH, COOLDOWN = 900, 480, 70
local PUCK_RADIUS, CRATE_SIZE = 22, 34
local FULL_RADIUS, LEAST_RADIUS, SHRINK = 230, 40, 0.12
local COUNTDOWN, CELEBRATION, FALL = 135, 100, 30

local puck_picture, crate_picture = game:load_texture("puck.png"), game:load_texture("crate.png")
local sounds = {}
for _, name in ipairs { "bump", "count", "dash", "fall", "go", "point" } do
    sounds[name] = game:assets():load(name .. ".wav")
end
local sparks = game:particles():create("sparks", {
    life = { 0.15, 0.4 },
    speed = { 80, 320 },
    size = { 3, 6 },
    drag = 4,
    color_over_life = { { 0, "#FF7A2E" }, { 1, "#D8503F" } },
    size_over_life = { { 0, 1 }, { 1, 0 } },
})

game:physics_2d():set_gravity { 0, 0 }
world:set_resource(Round)
local round = world:resource(Round)
local pucks = world:query(Puck, Transform2D, Body2D)
local crates = world:query(Transform2D, karat.with(Crate))

local function distance_from_centre(place)
    local x, y = place.x - centre.x, place.y - centre.y
    return math.sqrt(x * x + y * y)
end

local function add_puck(seat, name, is_bot)
    world:spawn {
        karat.Replicated { owner = is_bot and karat.no_player or seat },
        Puck { seat = seat, name = name, is_bot = is_bot },
        Transform2D { x = centre.x, y = centre.y },
        Sprite { texture = puck_picture, tint = arena.colors[seat % 4 + 1], visible = false },
        Body2D { linear_damping = 1.6, fixed_rotation = true, can_sleep = false },
        Collider2D { shape = "circle", radius = PUCK_RADIUS, restitution = 0.9, mask = 0 },
    }
end

local function set_size(entity, share)
    local width = 2 * PUCK_RADIUS * share
    local look = world:get(entity, Sprite)
    look.size, look.visible = { width, width }, share > 0
end

local function begin_round()
    round.phase, round.ticks, round.radius = "countdown", 0, FULL_RADIUS
    for crate in crates:each() do
        world:despawn(crate)
    end
    local turn, count, index = world:random():range(0, 2 * math.pi), 0, 0
    for _ in pucks:each() do
        count = count + 1
    end
    for entity, puck, place, body in pucks:each() do
        local angle = turn + 2 * math.pi * index / count
        place.x, place.y = centre.x + 150 * math.cos(angle), centre.y + 150 * math.sin(angle)
        place.rotation, body.velocity = angle + math.pi, { 0, 0 }
        puck.state, puck.cooldown = "in", 0
        world:get(entity, Collider2D).mask = karat.all_layers
        set_size(entity, 1)
        world:skip_interpolation(entity)
        index = index + 1
    end
    for number = 1, 3 do
        local angle = turn + 2 * math.pi * (number + 0.5) / 3
        world:spawn {
            karat.Replicated,
            Crate,
            Transform2D { x = centre.x + 60 * math.cos(angle), y = centre.y + 60 * math.sin(angle) },
            Sprite { texture = crate_picture, size = { CRATE_SIZE, CRATE_SIZE } },
            Body2D { mass = 0.6, linear_damping = 2.5, angular_damping = 2.5 },
            Collider2D { width = CRATE_SIZE, height = CRATE_SIZE, restitution = 0.4 },
        }
    end
end

local function clear(phase)
    for entity in pucks:each() do
        world:despawn(entity)
    end
    for crate in crates:each() do
        world:despawn(crate)
    end
    world:set_resource(Round { phase = phase })
end

game:fixed_update("seats", function()
    for _, command in ipairs(input:commands(0)) do
        if command.name == "clear" then
            clear("idle")
        elseif command.name == "bots" then
            for seat, name in ipairs { "Bumble", "Clank", "Dizzy" } do
                add_puck(seat, name, true)
            end
        end
    end
    for _, event in ipairs(world:events(karat.PlayerEvent)) do
        if event.joined and round.phase == "over" then
            clear("idle")
        end
        for entity, puck in pucks:each() do
            if puck.seat == event.player then
                world:despawn(entity)
            end
        end
        if event.joined then
            add_puck(event.player, event.name, false)
        end
    end
end)

game:fixed_update("steer", function()
    for entity, puck, place, body in pucks:each() do
        if round.phase ~= "countdown" and puck.state == "in" then
            local x, y, dashes
            if puck.is_bot then
                x, y, dashes = bot(entity)
            else
                x, y = input:action_value("x", puck.seat), input:action_value("y", puck.seat)
                dashes = input:action_pressed("dash", puck.seat)
            end
            local push = math.sqrt(x * x + y * y)
            if push > 0 then
                body.force = { PUSH * x / math.max(push, 1), PUSH * y / math.max(push, 1) }
                place.rotation = math.atan(y, x)
            end
            puck.cooldown = math.max(puck.cooldown - 1, 0)
            if dashes and puck.cooldown == 0 then
                puck.cooldown = COOLDOWN
                local along_x, along_y = math.cos(place.rotation), math.sin(place.rotation)
                game:physics_2d():apply_impulse(entity, { DASH * along_x, DASH * along_y })
                game:audio():play(sounds.dash)
            end
        end
    end
end)

game:fixed_update("edge", function()
    for entity, puck, place in pucks:each() do
        if puck.state == "in" and distance_from_centre(place) > round.radius then
            puck.state, puck.falling = "falling", FALL
            world:get(entity, Collider2D).mask = 0
            world:send(Cue { sound = "fall" })
        elseif puck.state == "falling" then
            puck.falling = puck.falling - 1
            puck.state = puck.falling > 0 and "falling" or "out"
            set_size(entity, puck.falling / FALL)
        end
    end
    for crate, place in crates:each() do
        if distance_from_centre(place) > round.radius then
            world:despawn(crate)
        end
    end
    for _, contact in ipairs(world:events(karat.Contact2D)) do
        if contact.phase == "enter" and contact.speed > 40 then
            world:send(Bump { point = contact.point, speed = contact.speed })
        end
    end
end)

local function judge()
    local standing, last = 0, nil
    for entity, puck in pucks:each() do
        if puck.state == "in" then
            standing, last = standing + 1, entity
        end
    end
    if standing > 1 then
        return
    end
    round.phase, round.ticks, round.winner = "won", 0, ""
    if last then
        local puck = world:get(last, Puck)
        puck.points, round.winner = puck.points + 1, puck.name
        world:send(Cue { sound = "point" })
    end
end

game:fixed_update("rounds", function()
    local count, best = 0, 0
    for _, puck in pucks:each() do
        count, best = count + 1, math.max(best, puck.points)
    end
    round.ticks = round.ticks + 1
    if round.phase == "idle" and count > 1 then
        begin_round()
    elseif round.phase == "countdown" and round.ticks == COUNTDOWN then
        round.phase = "fight"
        world:send(Cue { sound = "go" })
    elseif round.phase == "countdown" and round.ticks % (COUNTDOWN // 3) == 1 then
        world:send(Cue { sound = "count" })
    elseif round.phase == "fight" then
        round.radius = math.max(round.radius - SHRINK, LEAST_RADIUS)
        judge()
    elseif round.phase == "won" and round.ticks == CELEBRATION then
        if best >= settings.points_to_win or count < 2 then
            round.phase = "over"
            net:end_match()
        else
            begin_round()
        end
    end
end)

game:fixed_update("effects", function()
    for _, bump in ipairs(world:events(Bump)) do
        local force = math.min(bump.speed / 500, 1)
        game:audio():play(sounds.bump, { volume = 0.3 + 0.7 * force, pitch = 1.3 - 0.5 * force })
        game:particles():burst(sparks, bump.point, 4 + math.floor(20 * force), { layer = 1 })
    end
    for _, cue in ipairs(world:events(Cue)) do
        game:audio():play(sounds[cue.sound])
    end
end)

for _, name in ipairs { "Puck", "Round", "Sprite", "Collider2D", "Bump", "Cue" } do
    net:replicate(name)
end
net:replicate("Body2D", { precision = 0.1 })
net:replicate("Transform2D", { precision = 0.01 })
net:predict("steer")
net:predict("effects")
