-- What frames show of a trip: the adders' sight, the captions, and with F1 what the game is thinking.
local adders = require "adders"
local common = require "common"
local karat = require "karat"
local rooms = require "rooms"
local game, trip, TILE = common.game, common.trip, common.TILE
local world, scenes, pen, log = game:world(), game:scenes(), game:debug_draw(), game:log()
local burrow = game:scene("burrow")

local KEYS = "Arrows hop and push     Z undoes     R starts the room again     F1 x-ray     Esc pauses"

---Calls a function for each cell inside a room, with its middle in the world.
---@param number integer
---@param visit fun(cell: karat.Cell, middle: karat.Vec2)
local function each_cell(number, visit)
    for y = 1, common.ROWS - 2 do
        for x = 1, common.COLUMNS - 2 do
            local cell = { x = x, y = y }
            visit(cell, game:tile_maps():map_to_world(trip.floors[number], common.middle(cell)))
        end
    end
end

burrow:render("sight", function(draw)
    local number = common.whereabouts()
    local view, eyes = adders.view_of(number), common.pieces(world, trip.rooms[number], "adder")
    draw:set_space("world")
    draw:set_layer(common.LAYER.sight)
    each_cell(number, function(cell, middle)
        for _, eye in ipairs(eyes) do
            if adders.sees(number, eye, cell, view) then
                return draw:rect({ middle.x - 25, middle.y - 25, 50, 50 }, { color = "#D8384A48", corner_radius = 12 })
            end
        end
    end)
    draw:set_layer(common.LAYER.shade)
    for _, left in ipairs { (number - 3) * rooms.WIDTH, number * rooms.WIDTH } do
        draw:rect({ left, 0, 2 * rooms.WIDTH, common.ROWS * TILE }, { color = "#4A3122A8" })
    end
end)

burrow:render("captions", function(draw)
    local number = common.whereabouts()
    local name = world:get(trip.rooms[number], common.Room).name
    draw:set_space("screen")
    draw:text(("%d of %d:  %s"):format(number, #trip.files, name), { 172, 34 }, { size = 30, color = "#F8E6C8" })
    for kit = 1, common.rabbit.kits do
        draw:sprite(common.LOOKS.kit, { x = 804 - kit * 34, y = 52 })
    end
    if scenes:is_running("burrow") then
        draw:text(KEYS, { common.WIDTH / 2, 580 }, { size = 17, color = "#C79A66", align = "center" })
    end
end)

pen:set_visible(false)

game:update("switch x-ray", function()
    if game:input():pressed("f1") then
        pen:set_visible(not pen:visible())
        log:set_level(pen:visible() and "debug" or "info")
    end
    for _, event in ipairs(world:events(karat.SceneEvent)) do
        log:debug(("%s %s"):format(event.moment, event.scene))
    end
end)

burrow:update("x-ray", function()
    if not pen:visible() then
        return
    end
    local number, prey = common.whereabouts()
    local floor, animation = trip.floors[number], game:animation()
    local view = adders.view_of(number)
    local scent = game:paths():flow(floor, { prey }, view)
    each_cell(number, function(cell, middle)
        if scent:distance(cell) > 0 and game:paths():cost(floor, cell, view) > 0 then
            local way = scent:direction_at(middle)
            pen:arrow(middle, { middle.x + way.x * 20, middle.y + way.y * 20 }, { color = "#FFFFFF90" })
        end
    end)
    for _, adder in ipairs(select(2, common.pieces(world, trip.rooms[number], "adder"))) do
        local at = world:world_transform_2d(adder).position
        pen:circle({ at.x, at.y }, adders.SIGHT * TILE)
        pen:text(
            ("%s, alert %d"):format(animation:state(adder), animation:parameter(adder, "alert")),
            { at.x, at.y - 24 }
        )
    end
    for loaded in pairs(trip.rooms) do
        pen:rect({ (loaded - 1) * rooms.WIDTH + 3, 30, rooms.WIDTH - 6, 444 }, { color = "#7FD4FF" })
    end
end)
