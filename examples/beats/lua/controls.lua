-- What the mouse, the keys and a gamepad do, and where things are on the screen.
local band = require "band"
local buttons = require "buttons"
local kit = require "kit"
local pattern = require "pattern"

local input = require("studio").game:input()

local controls = {
    RULER = { y = 30, height = 9 },
    STAGE = { x = 300, y = 30, width = 92, height = 122 },
    -- The cell that the keys and the gamepad work on.
    row = 1,
    step = 1,
    hovered = nil, ---@type beats.Button?
}

local dragged ---@type karat.Vec2?

for _, direction in ipairs { "left", "right", "up", "down" } do
    input:bind_key(direction, direction)
    input:bind_gamepad_button(direction, "dpad_" .. direction)
end
input:bind_key("note", "enter")
input:bind_gamepad_button("note", "south")
input:bind_key("rest", "delete")
input:bind_gamepad_button("rest", "east")

---@param row integer
---@param step integer
---@return karat.Rect
function controls.cell(row, step)
    return { x = 52 + 14 * step + 2 * ((step - 1) // 4), y = 22 + 19 * row, width = 12, height = 16 }
end

local function contains(area, point)
    return point.x >= area.x and point.x < area.x + area.width and point.y >= area.y and point.y < area.y + area.height
end

--- Goes on to the cell's next note, and after the last to a rest.
local function edit(to_next, to_rest)
    local row, step = controls.row, controls.step
    if to_next then
        band.set_note(row, step, (band.pattern.rows[row][step] + 1) % (#kit.tracks[row].notes + 1))
    elseif to_rest then
        band.set_note(row, step, 0)
    end
end

local function place_under(mouse)
    local places = { band.listener }
    for _, player in ipairs(band.players) do
        table.insert(places, player.place)
    end
    for _, place in ipairs(places) do
        if math.abs(mouse.x - place.x) < 7 and math.abs(mouse.y - place.y) < 7 then
            return place
        end
    end
    return nil
end

local function within(value, low, length)
    return math.floor(math.max(low + 7, math.min(value, low + length - 7)))
end

---@return karat.CursorShape
local function use_mouse()
    local mouse, clicked = input:mouse_position(), input:mouse_pressed("left")
    dragged = clicked and place_under(mouse) or input:mouse_down("left") and dragged or nil
    if dragged then
        local stage = controls.STAGE
        band.move(dragged, within(mouse.x, stage.x, stage.width), within(mouse.y, stage.y, stage.height))
    end
    if dragged or place_under(mouse) then
        return "move"
    end
    for _, button in ipairs(buttons) do
        if contains(button.area, mouse) then
            controls.hovered = button
            if clicked then
                button.press()
            end
            return "hand"
        end
    end
    for step = 1, pattern.STEPS do
        local column = controls.cell(1, step)
        if contains({ x = column.x, y = controls.RULER.y, width = 14, height = controls.RULER.height }, mouse) then
            if clicked then
                band.seek(step - 1)
            end
            return "crosshair"
        end
        for row in ipairs(kit.tracks) do
            if contains(controls.cell(row, step), mouse) then
                if clicked or input:mouse_pressed("right") then
                    controls.row, controls.step = row, step
                    edit(clicked, true)
                end
                return "hand"
            end
        end
    end
    return "arrow"
end

local function pressed_along(back, forth)
    return (input:action_pressed(forth) and 1 or 0) - (input:action_pressed(back) and 1 or 0)
end

function controls.update()
    controls.hovered = nil
    input:set_cursor(use_mouse())

    controls.step = (controls.step - 1 + pressed_along("left", "right")) % pattern.STEPS + 1
    controls.row = (controls.row - 1 + pressed_along("up", "down")) % #kit.tracks + 1
    edit(input:action_pressed("note"), input:action_pressed("rest"))
    for _, button in ipairs(buttons) do
        if input:pressed(button.key) or button.pad and input:gamepad_pressed(button.pad) then
            button.press()
        end
    end
end

return controls
