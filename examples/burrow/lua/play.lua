-- What ticks do: the rabbit's steps, and taking them back.
local adders = require "adders"
local common = require "common"
local karat = require "karat"
local packs = require "packs"
local rooms = require "rooms"
local game, rabbit, trip, Piece = common.game, common.rabbit, common.trip, common.Piece
local world, input, scenes, log = game:world(), game:input(), game:scenes(), game:log()
local Transform2D = karat.Transform2D

---@type [karat.Key, integer, integer][]
local DIRECTIONS = { { "left", -1, 0 }, { "right", 1, 0 }, { "up", 0, -1 }, { "down", 0, 1 } }

-- The rabbit is 0 in the line, and its kits hop where it has been.
local InLine = world:component("InLine", { place = "i32" })
local line = world:query(karat.read(InLine), Transform2D, karat.Sprite)

local burrow = game:scene("burrow")
local past = game:worlds():add { name = "past" }
past:set_running(false)

local function forget()
    past:clear()
    trip.past = {}
end

local function camera_x()
    return (common.whereabouts() - 0.5) * rooms.WIDTH
end

burrow:on_enter(function(folder)
    world:set_resource(common.Rabbit { y = common.DOOR_ROW })
    forget()
    rooms.begin(packs.rooms_in(folder))
    world:spawn { Transform2D(common.middle(rabbit)), common.LOOKS.rabbit, InLine }
    world:spawn { Transform2D { x = camera_x(), y = common.ROWS * common.TILE / 2 }, karat.Camera2D }
end)

---Copies the room, with its adders' bones and animation, and notes on it where the rabbit was.
---@param room karat.Entity
local function remember(room)
    local copy = karat.copy_entity(past:world(), world, room)
    past:world():add(copy, common.Rabbit(karat.copy(rabbit)))
    table.insert(trip.past, copy)
end

local function undo()
    local copy, number = table.remove(trip.past), common.whereabouts()
    if not copy then
        return
    end
    world:set_resource(common.Rabbit(karat.copy(past:world():get(copy, common.Rabbit))))
    past:world():remove(copy, common.Rabbit)

    local room = karat.move_entity(world, past:world(), copy)
    scenes:assign(room, scenes:scene_of(trip.rooms[number]))
    local gone = { trip.rooms[number] }
    for entity, member in line:each() do
        if member.place > rabbit.kits then
            table.insert(gone, entity)
        end
    end
    world:despawn_batch(gone)
    trip.rooms[number] = room
end

---The kit leaves its room's scene, so that it stays when that is unloaded.
---@param kit karat.Entity
local function gather(kit)
    local place = world:world_transform_2d(kit).position
    rabbit.kits = rabbit.kits + 1
    world:set_parent(kit, nil)
    scenes:assign(kit, "burrow")
    world:remove(kit, Piece)
    world:add(kit, Transform2D { x = place.x, y = place.y })
    world:add(kit, InLine { place = rabbit.kits })
    log:info(("kit %d is found"):format(rabbit.kits))
end

local function hop(dx, dy)
    table.insert(rabbit.trail, 1, { x = rabbit.x, y = rabbit.y })
    rabbit.trail[rabbit.kits + 1] = nil
    rabbit.x, rabbit.y = rabbit.x + dx, rabbit.y + dy
end

local function go_through_door(number, dx)
    if trip.files[number + dx] then
        adders.calm(trip.rooms[number])
        forget()
        hop(dx, 0)
        rooms.stream()
    elseif dx > 0 and rooms.with_a_kit() then
        log:warning(("A kit is still waiting in room %d"):format(rooms.with_a_kit()))
    elseif dx > 0 then
        log:info(("home with %d kits"):format(rabbit.kits))
        scenes:replace("home", { transition = "fade" })
    end
end

local function step(dx, dy)
    local number, here = common.whereabouts()
    local room = trip.rooms[number]
    local to, beyond = { x = here.x + dx, y = here.y + dy }, { x = here.x + 2 * dx, y = here.y + 2 * dy }
    if to.x < 0 or to.x == common.COLUMNS then
        return go_through_door(number, dx)
    end

    local entity, kind = common.piece_at(world, room, to)
    local is_open = kind == "kit" or (not kind and (common.is_inside(to) or to.y == common.DOOR_ROW))
    local rolls = kind == "stone" and common.is_inside(beyond) and not common.piece_at(world, room, beyond)
    if not (is_open or rolls) then
        return
    end
    remember(room)
    if entity and rolls then
        world:add(entity, Piece { kind = "stone", x = beyond.x, y = beyond.y })
    elseif entity then
        gather(entity)
    end
    hop(dx, dy)
    adders.answer()
end

burrow:fixed_update("play", function()
    for _, finished in ipairs(world:events(karat.StateFinished)) do
        if finished.state == "strike" and rabbit.caught then
            log:warning("Caught! Try another way, or go further back with Z")
            undo()
        end
    end
    if input:pressed("escape") then
        scenes:push("pause")
    elseif input:pressed("z") then
        undo()
    elseif input:pressed("r") then
        for _ = 1, #trip.past do
            undo()
        end
    elseif not rabbit.caught then
        for _, direction in ipairs(DIRECTIONS) do
            if input:pressed(direction[1]) then
                return step(direction[2], direction[3])
            end
        end
    end
end)

---Moves a part of the way to a cell, and returns how far there was to go.
local function glide(place, cell)
    local goal = common.middle(cell)
    local dx, dy = goal.x - place.x, goal.y - place.y
    place.x, place.y = place.x + dx * 0.25, place.y + dy * 0.25
    return dx, dy
end

local pieces, cameras =
    world:query(karat.read(Piece), Transform2D), world:query(Transform2D, karat.with(karat.Camera2D))

burrow:fixed_update("glide", function()
    for _, piece, place in pieces:each() do
        local dx, dy = glide(place, piece)
        if piece.kind == "adder" and math.abs(dx) + math.abs(dy) > 1 then
            local turn = (math.atan(dy, dx) - place.rotation + math.pi) % (2 * math.pi) - math.pi
            place.rotation = place.rotation + turn * 0.4
        end
    end
    for _, member, place, sprite in line:each() do
        local dx, dy = glide(place, rabbit.trail[member.place] or rabbit)
        place.scale_y = 1 + 0.2 * math.min((math.abs(dx) + math.abs(dy)) / common.TILE, 1)
        if math.abs(dx) > 1 then
            sprite.flip_x = dx < 0
        end
    end
    for _, place in cameras:each() do
        place.x = place.x + (camera_x() - place.x) * 0.12
    end
end)
