-- The editor of rooms. Its draft is a world of its own, outside the simulation, so frames may change
-- it. As bytes, that world is both a step to undo and the file that keeps it until the next run.
local common = require "common"
local ground = require "ground"
local karat = require "karat"
local packs = require "packs"
local game, TILE = common.game, common.TILE
local ui, input, saves = game:ui(), game:input(), game:saves()

local CORNER = { x = 190, y = 58 }
local DRAFT_FILE = karat.join_path(saves:folder(), "draft.save")
local LOOKS = {
    stone = common.LOOKS.stone,
    kit = common.LOOKS.kit,
    adder = karat.Sprite { texture = game:load_texture("coil.png"), layer = common.LAYER.pieces },
}

local draft = karat.World()
local Room, Piece = common.declare_room(draft)
local room = draft:spawn { Room { name = "My room" } }
if karat.file_exists(DRAFT_FILE) then
    common.try("The workshop's draft is damaged, so it starts empty", function()
        saves:from_bytes(draft, karat.read_file(DRAFT_FILE))
    end)
end

local brush = "earth"
local earlier = {} ---@type string[]

local function keep()
    common.try("The draft was not saved", function()
        karat.write_file(DRAFT_FILE, saves:to_bytes(draft))
    end)
end

---@param change fun()
local function edit(change)
    table.insert(earlier, karat.world_to_bytes(draft))
    change()
    keep()
end

local function undo()
    karat.world_from_bytes(draft, table.remove(earlier))
    ui:set_text(ui:get("name"), draft:get(room, Room).name)
    keep()
end

---Puts the brush's piece in a cell, or takes away the one that is there.
---@param cell {x: integer, y: integer}
local function paint(cell)
    local old, kind = common.piece_at(draft, room, cell)
    if old then
        draft:despawn(old)
    end
    if kind ~= brush then
        draft:set_parent(draft:spawn { Piece { kind = brush, x = cell.x, y = cell.y } }, room)
    end
end

local function mirror()
    for _, child in ipairs(draft:children(room)) do
        local piece = draft:get(child, Piece)
        local opposite = { x = piece.x, y = common.ROWS - 1 - piece.y }
        if not common.piece_at(draft, room, opposite) then
            draft:get(draft:clone(child), Piece).y = opposite.y
        end
    end
end

local function clear()
    draft:despawn_batch(draft:children(room))
end

local workshop = game:scene("workshop")

workshop:on_show(function()
    local function rename(event)
        draft:get(room, Room).name = ui:text(event.widget)
        keep()
    end
    local tools = { "box", name = "tools", direction = "column", width = 200, padding = { 84, 20, 0, 20 }, gap = 6 }
    for _, kind in ipairs { "Earth", "Stone", "Kit", "Adder" } do
        table.insert(tools, { "button", kind, name = kind:lower() })
    end
    table.insert(tools, { "box", height = 12 })
    for _, action in ipairs { "Mirror", "Clear", "Undo" } do
        table.insert(tools, { "button", action, name = action:lower() })
    end
    ui:build(nil, tools)
    ui:build(nil, {
        "box",
        anchor = "bottom",
        align_items = "center",
        height = 76,
        gap = 8,
        { "text_field", draft:get(room, Room).name, name = "name", width = 260, max_length = 24, on_change = rename },
        { "button", "Try it", name = "try" },
        { "button", "Add to my burrow", name = "add", style = "primary" },
        { "button", "Back", name = "back" },
    })
end)

workshop:update("edit", function()
    local function clicked(name)
        return ui:clicked(ui:get(name))
    end
    for _, kind in ipairs { "earth", "stone", "kit", "adder" } do
        brush = clicked(kind) and kind or brush
        ui:set_checked(ui:get(kind), brush == kind)
    end

    local mouse = input:mouse_position()
    local cell = { x = math.floor((mouse.x - CORNER.x) / TILE), y = math.floor((mouse.y - CORNER.y) / TILE) }
    if input:mouse_pressed("left") and common.is_inside(cell) then
        ui:set_focus(nil)
        edit(function()
            paint(cell)
        end)
    elseif clicked("mirror") then
        edit(mirror)
    elseif clicked("clear") then
        edit(clear)
    elseif clicked("undo") then
        undo()
    elseif clicked("try") then
        game:assets():files():add_file("trial/01.scene.json", game:scene_files():to_json(draft))
        packs.play("trial")
    elseif clicked("add") then
        packs.add(game:scene_files():to_json(draft))
    elseif clicked("back") or input:pressed("escape") then
        game:scenes():pop()
    end
    ui:set_enabled(ui:get("undo"), #earlier > 0)
    ui:set_enabled(ui:get("add"), #common.pieces(draft, room, "kit") > 0)
end)

local shown = draft:query(karat.read(Piece))

workshop:render("draft", function(draw)
    draw:set_space("screen")
    ground.draw(draw, CORNER, ground.layers((common.pieces(draft, room, "earth"))))
    for _, piece in shown:each() do
        local at, look = common.middle(piece), LOOKS[piece.kind]
        if look then
            draw:sprite(look, { x = CORNER.x + at.x, y = CORNER.y + at.y })
        end
    end
    draw:text("Click to place or remove. A room needs a kit", { CORNER.x + TILE, 50 }, { size = 22, color = "#F8E6C8" })
end)
