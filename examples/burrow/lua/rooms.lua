-- Each room is a scene, and only the rabbit's and its neighbours are loaded. One that is unloaded
-- moves to a side world, so that it comes back as it was left.
local adders = require "adders"
local common = require "common"
local ground = require "ground"
local karat = require "karat"
local game, trip, Piece = common.game, common.trip, common.Piece
local world, scenes, log = game:world(), game:scenes(), game:log()

local away = game:worlds():add { name = "away" }
away:set_running(false)

local rooms = { WIDTH = common.COLUMNS * common.TILE }

-- A friend's game may be later than this one, and their rooms should still open.
game:scene_files():on_unknown_component(function(name)
    log:warning(("This room has a %s, which this game does not know"):format(name))
    world:component(name)
end)

---Spawns a room's file, and gives its pieces their looks. A broken file makes an empty room.
---@param number integer
---@return karat.Entity
local function furnish(number)
    local room
    common.try(("Room %d has caved in"):format(number), function()
        -- A friend's file could also set resources, so it is opened away from the game's.
        local first = game:scene_files():instantiate(away:world(), trip.files[number])[1]
        assert(first and away:world():has(first.entity, common.Room), "it has no Room")
        room = karat.move_entity(world, away:world(), first.entity)
    end)
    room = room or world:spawn { common.Room { name = "Caved in" } }
    world:add(room, karat.Transform2D { x = (number - 1) * rooms.WIDTH })
    for _, child in ipairs(world:children(room)) do
        local piece = world:has(child, Piece) and karat.copy(world:get(child, Piece))
        if not (piece and common.is_inside(piece)) then
            world:despawn(child)
        elseif piece.kind ~= "earth" then
            world:add(child, karat.Transform2D(common.middle(piece)))
            if piece.kind == "adder" then
                adders.hatch(child)
            else
                world:add(child, common.LOOKS[piece.kind])
            end
        end
    end
    return room
end

for number = 1, common.MOST_ROOMS do
    local scene = game:scene("room" .. number)
    scene:on_enter(function()
        local waiting = trip.away[number]
        local room = waiting and karat.move_entity(world, away:world(), waiting) or furnish(number)
        trip.rooms[number], trip.away[number] = room, nil
        trip.floors[number] = ground.spawn((number - 1) * rooms.WIDTH, (common.pieces(world, room, "earth")))
    end)
    scene:on_exit(function()
        trip.away[number] = karat.move_entity(away:world(), world, trip.rooms[number])
        trip.rooms[number], trip.floors[number] = nil, nil
    end)
end

function rooms.stream()
    local here = common.whereabouts()
    for number = 1, #trip.files do
        if math.abs(number - here) <= 1 then
            scenes:load("room" .. number)
        else
            scenes:unload("room" .. number)
        end
    end
end

---@param files string[]
function rooms.begin(files)
    away:clear()
    trip.files, trip.away = files, {}
    rooms.stream()
end

---The first room that still has a kit, once all have been visited.
---@return integer?
function rooms.with_a_kit()
    for number = 1, #trip.files do
        local owner = trip.rooms[number] and world or away:world()
        if #common.pieces(owner, trip.rooms[number] or trip.away[number], "kit") > 0 then
            return number
        end
    end
end

return rooms
