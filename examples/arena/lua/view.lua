-- The ring and the scores. Pucks and crates are sprites, which draw themselves.
local karat = require "karat"
local arena = require "arena"
local settings = require "settings"

local game, centre = arena.game, arena.centre
local world, net = game:world(), game:net()
local round = world:resource(arena.Round)
local pucks = world:query(karat.read(arena.Puck), karat.read(karat.Transform2D))

local function draw_ring(draw)
    draw:clear("#12152B")
    draw:set_layer(-1)
    for wave = 0, 5 do
        local spread = (wave + game:frame() / 150) % 6
        local color = { r = 90, g = 120, b = 230, a = math.floor(46 - 7.5 * spread) }
        draw:circle(centre, 200 + 60 * spread, { color = color, outline = 3 })
    end
    draw:circle({ centre.x, centre.y + 16 }, round.radius + 4, { color = "#080A18" })
    draw:circle({ centre.x, centre.y + 8 }, round.radius, { color = "#8A6B4E" })
    draw:circle(centre, round.radius, { color = "#E9D3A8" })
    for radius = 40, round.radius - 20, 50 do
        draw:circle(centre, radius, { color = "#D9BF8E", outline = 3 })
    end
    draw:circle(centre, round.radius, { color = "#D8503F", outline = 9 })
end

local function draw_score(draw, puck, place, slot)
    local x, color = 16 + 776 * (slot % 2), arena.colors[puck.seat % 4 + 1]
    local y = 16 + 440 * (slot // 2)
    local is_mine = puck.seat == net:local_player()
    draw:rect({ x, y, 152, 68 }, { color = "#232849", corner_radius = 10 })
    local name = is_mine and puck.name .. " (you)" or puck.name
    draw:text(name, { x + 12, y + 7 }, { size = 18, color = color, width = 132, max_lines = 1 })
    for point = 1, math.min(settings.points_to_win, 7) do
        local style = { color = color, outline = point <= puck.points and 0 or 1.5 }
        draw:circle({ x + 1 + 18 * point, y + 41 }, 6, style)
    end
    local charge = 128 * (1 - puck.cooldown / 70)
    draw:rect({ x + 12, y + 55, math.max(charge, 1), 4 }, { color = color, corner_radius = 2 })
    if is_mine and round.phase == "countdown" then
        draw:circle({ place.x, place.y }, 32, { color = color, outline = 4 })
    end
end

local function headline()
    if round.phase == "countdown" then
        return tostring(3 - round.ticks // 45)
    elseif round.phase == "won" then
        return round.winner ~= "" and round.winner .. " holds the ring!" or "Nobody holds the ring"
    end
    return round.phase == "idle" and "Waiting for a rival" or ""
end

game:render(function(draw)
    draw_ring(draw)
    if net:state() ~= "playing" and round.phase == "idle" then
        return
    end
    draw:set_layer(2)
    for _, puck, place in pucks:each() do
        draw_score(draw, puck, place, puck.seat % 4)
    end
    local style = { size = 34, align = "center", outline = 3, outline_color = "#12152B" }
    draw:text(headline(), { centre.x, 8 }, style)
    for _, player in ipairs(net:players()) do
        if player.transport ~= "" then
            local text = ("%d ms, %s"):format(math.floor(player.ping_ms), player.transport)
            local slot = player.player % 4
            local place = { 28 + 776 * (slot % 2), slot < 2 and 88 or 436 }
            draw:text(text, place, { size = 13, color = "#8E96C8" })
        end
    end
end)
