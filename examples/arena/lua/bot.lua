-- Plays a puck: it keeps away from the edge, and charges the nearest rival.
local karat = require "karat"
local arena = require "arena"

local world = arena.game:world()
local pucks = world:query(karat.read(arena.Puck), karat.read(karat.Transform2D))

local function length(x, y)
    return math.sqrt(x * x + y * y)
end

--- Returns where to push, and whether to dash.
return function(entity)
    local place, body = world:get(entity, karat.Transform2D), world:get(entity, karat.Body2D)
    local x, y = place.x, place.y
    local home_x = arena.centre.x - x - body.velocity.x * 0.3
    local home_y = arena.centre.y - y - body.velocity.y * 0.3
    local from_home = length(home_x, home_y)
    if from_home > world:resource(arena.Round).radius * 0.7 then
        return home_x / from_home, home_y / from_home, false
    end
    local nearest, to_x, to_y = math.huge, 0, 0
    for other, puck, there in pucks:each() do
        local distance = length(there.x - x, there.y - y)
        if other ~= entity and puck.state == "in" and distance > 0 and distance < nearest then
            nearest, to_x, to_y = distance, (there.x - x) / distance, (there.y - y) / distance
        end
    end
    return to_x, to_y, nearest < 90 and (world:tick() + entity) % 20 == 0
end
