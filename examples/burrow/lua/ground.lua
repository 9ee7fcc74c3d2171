-- A room's floor and earth, as tiles.
local common = require "common"
local karat = require "karat"
local game, TILE, COLUMNS, ROWS = common.game, common.TILE, common.COLUMNS, common.ROWS
local maps = game:tile_maps()

-- tiles.png has a tile of earth for each set of sides that face the floor, and then the floor.
local EARTH, FLOOR = 1, 17
local SIDES = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } }

local texture = game:load_texture("tiles.png")
local tileset = maps:create_tileset("tiles", { texture = texture, tile_width = TILE, tile_height = TILE })
local map = maps:create("room", {
    grid = { width = COLUMNS, height = ROWS, tile_width = TILE, tile_height = TILE },
    tilesets = { tileset },
    layers = { "Floor", "Earth" },
})

local ground = {}

---The tiles of the two layers, row by row.
---@param earth {x: integer, y: integer}[]
---@return integer[][]
function ground.layers(earth)
    local filled = {}
    for _, cell in ipairs(earth) do
        filled[cell.y * COLUMNS + cell.x] = true
    end
    local function is_earth(x, y)
        if common.is_inside { x = x, y = y } then
            return filled[y * COLUMNS + x]
        end
        return y ~= common.DOOR_ROW
    end

    local floor, walls = {}, {}
    for place = 0, COLUMNS * ROWS - 1 do
        local x, y, tile = place % COLUMNS, place // COLUMNS, EARTH
        for bit, side in ipairs(SIDES) do
            tile = tile + (is_earth(x + side[1], y + side[2]) and 0 or 1 << bit - 1)
        end
        floor[place + 1], walls[place + 1] = FLOOR + (x + y) % 2, is_earth(x, y) and tile or 0
    end
    return { floor, walls }
end

---@param left number
---@param earth {x: integer, y: integer}[]
---@return karat.Entity
function ground.spawn(left, earth)
    local entity = game:spawn { karat.Transform2D { x = left }, karat.TileMap { map = map } }
    local tiles = ground.layers(earth)
    for index, layer in ipairs(maps:layers(entity)) do
        maps:set_tiles(entity, layer.id, { 0, 0, COLUMNS, ROWS }, tiles[index])
    end
    return entity
end

---Shows a room that is in no world.
---@param draw karat.Draw
---@param corner {x: number, y: number}
---@param layers integer[][]
function ground.draw(draw, corner, layers)
    for _, tiles in ipairs(layers) do
        for place, tile in ipairs(tiles) do
            local at = common.middle { x = (place - 1) % COLUMNS, y = (place - 1) // COLUMNS }
            if tile > 0 then
                local source = { (tile - 1) * TILE, 0, TILE, TILE }
                draw:sprite({ texture = texture, source = source }, { x = corner.x + at.x, y = corner.y + at.y })
            end
        end
    end
end

return ground
