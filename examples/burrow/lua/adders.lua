-- An adder wakes when it sees the rabbit, follows it step for step, and goes home when it has lost it.
local body = require "adder_body"
local common = require "common"
local karat = require "karat"
local game, trip, Piece = common.game, common.trip, common.Piece
local world, paths, animation = game:world(), game:paths(), game:animation()

local PATIENCE = 4 -- Steps for which it remembers the rabbit.
local adders = { SIGHT = 3.2 } -- In cells.

local Adder = world:component("Adder", { alert = "i32", home_x = "i32", home_y = "i32", is_home = "bool" })

---@param entity karat.Entity
function adders.hatch(entity)
    local piece = world:get(entity, Piece)
    world:add(entity, Adder { home_x = piece.x, home_y = piece.y, is_home = true })
    world:add(entity, karat.Animator { machine = body.machine })
    animation:attach_skin(entity, body.skin)
    world:get(entity, karat.SkinnedMesh).layer = common.LAYER.rabbit
    world:get(entity, karat.Transform2D).rotation = math.pi
end

---How adders read a room: stones stop both them and their sight, and the doorways are too narrow.
---@param number integer
---@return karat.PathOptions
function adders.view_of(number)
    local stones = common.pieces(world, trip.rooms[number], "stone")
    local inside = { 1, 1, common.COLUMNS - 2, common.ROWS - 2 }
    return { walls = { "Earth" }, blocked = stones, area = inside, diagonal = false }
end

---@param number integer
---@param from karat.Cell
---@param to karat.Cell
---@param view karat.PathOptions
---@return boolean
function adders.sees(number, from, to, view)
    local floor = trip.floors[number]
    return karat.math.length { to.x - from.x, to.y - from.y } < adders.SIGHT
        and paths:cost(floor, to, view) > 0
        and paths:sees(floor, from, to, view)
end

---Gives each adder of the rabbit's room its turn.
function adders.answer()
    local number, prey = common.whereabouts()
    local room, view = trip.rooms[number], adders.view_of(number)
    local cells, entities = common.pieces(world, room, "adder")
    for index, entity in ipairs(entities) do
        local here, adder, piece = cells[index], world:get(entity, Adder), world:get(entity, Piece)
        local was_calm = adder.alert == 0
        adder.alert = adders.sees(number, here, prey, view) and PATIENCE or math.max(adder.alert - 1, 0)

        local goal = adder.alert > 0 and prey or { x = adder.home_x, y = adder.home_y }
        local step = paths:flow(trip.floors[number], { goal }, view):next(here)
        local is_startled = was_calm and adder.alert > 0
        if not is_startled and common.is_inside(step) and not common.piece_at(world, room, step) then
            piece.x, piece.y = step.x, step.y
        end
        adder.is_home = piece.x == adder.home_x and piece.y == adder.home_y
        if piece.x == prey.x and piece.y == prey.y then
            common.rabbit.caught = true
            animation:go_to(entity, "strike", 0.1)
        end
    end
end

---Sends those of a room that the rabbit has left back to bed.
---@param room karat.Entity
function adders.calm(room)
    for _, entity in ipairs(select(2, common.pieces(world, room, "adder"))) do
        local adder, piece = world:get(entity, Adder), world:get(entity, Piece)
        piece.x, piece.y, adder.alert, adder.is_home = adder.home_x, adder.home_y, 0, true
    end
end

return adders
