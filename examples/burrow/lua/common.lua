-- The game, and the measures and state that its parts share.
local karat = require "karat"

local common = { WIDTH = 960, HEIGHT = 620, TILE = 56, COLUMNS = 13, ROWS = 9, DOOR_ROW = 4, MOST_ROOMS = 20 }
common.LAYER = { floor = 0, sight = 1, pieces = 2, rabbit = 3, shade = 4 }

local game = karat.Game { title = "Burrow", width = common.WIDTH, height = common.HEIGHT, asset_folder = "../assets" }
local world = game:world()
game:graphics():set_clear_color("#4A3122")
common.game = game

---Declares what a room's file holds: a Room, whose children are its pieces.
---@param target karat.World
function common.declare_room(target)
    return target:component("Room", { name = "string" }),
        target:component("Piece", { kind = { "earth", "stone", "kit", "adder" }, x = "i32", y = "i32" })
end
common.Room, common.Piece = common.declare_room(world)

-- A piece counts cells from its room's corner, and the rabbit from that of the first room.
common.Rabbit = world:component("Rabbit", { x = "i32", y = "i32", kits = "i32", trail = "list<vec2>", caught = "bool" })
local Trip = world:component("Trip", {
    files = "list<string>", -- One for each room, from left to right.
    rooms = "map<i32, entity>", -- Those that are loaded, by number.
    floors = "map<i32, entity>", -- Their tile maps.
    away = "map<i32, entity>", -- Those that wait in the side world "away".
    past = "list<entity>", -- The rabbit's room before each of its steps, in the side world "past".
})
world:set_resource(common.Rabbit)
world:set_resource(Trip)
common.rabbit, common.trip = world:resource(common.Rabbit), world:resource(Trip)

local rabbit_picture = game:load_texture("rabbit.png")
common.LOOKS = {
    rabbit = karat.Sprite { texture = rabbit_picture, origin = { 0.5, 0.6 }, layer = common.LAYER.rabbit },
    kit = karat.Sprite { texture = rabbit_picture, size = { 42, 42 }, tint = "#FFE0A0", layer = common.LAYER.pieces },
    stone = karat.Sprite { texture = game:load_texture("stone.png"), layer = common.LAYER.pieces },
}

---Turns a failure, such as a full disk's, into a warning.
---@param complaint string
---@param action fun()
---@return boolean succeeded
function common.try(complaint, action)
    local succeeded, problem = pcall(action)
    if not succeeded then
        game:log():warning(("%s: %s"):format(complaint, tostring(problem):match("[^\n]*")))
    end
    return succeeded
end

---The middle of a cell, in pixels.
---@param cell {x: number, y: number}
---@return {x: number, y: number}
function common.middle(cell)
    return { x = (cell.x + 0.5) * common.TILE, y = (cell.y + 0.5) * common.TILE }
end

---Whether a cell of a room is within its outer walls.
---@param cell {x: number, y: number}
---@return boolean
function common.is_inside(cell)
    return cell.x >= 1 and cell.x < common.COLUMNS - 1 and cell.y >= 1 and cell.y < common.ROWS - 1
end

---The number of the rabbit's room, and its cell there.
---@return integer, {x: integer, y: integer}
function common.whereabouts()
    local rabbit = common.rabbit
    return rabbit.x // common.COLUMNS + 1, { x = rabbit.x % common.COLUMNS, y = rabbit.y }
end

---The cells of a room's pieces of one kind, and their entities.
---@param owner karat.World
---@param room karat.Entity
---@param kind string
---@return {x: integer, y: integer}[], karat.Entity[]
function common.pieces(owner, room, kind)
    local cells, entities = {}, {}
    for _, child in ipairs(owner:children(room)) do
        local piece = owner:get(child, common.Piece)
        if piece.kind == kind then
            cells[#cells + 1], entities[#entities + 1] = { x = piece.x, y = piece.y }, child
        end
    end
    return cells, entities
end

---@param owner karat.World
---@param room karat.Entity
---@param cell {x: number, y: number}
---@return karat.Entity?, string? kind
function common.piece_at(owner, room, cell)
    for _, child in ipairs(owner:children(room)) do
        local piece = owner:get(child, common.Piece)
        if piece.x == cell.x and piece.y == cell.y then
            return child, piece.kind
        end
    end
end

return common
