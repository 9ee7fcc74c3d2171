-- Draws the desk.
local karat = require "karat"
local art = require "art"
local band = require "band"
local buttons = require "buttons"
local controls = require "controls"
local font = require "font"
local pattern = require "pattern"
local scope = require "scope"
local studio = require "studio"
local tape = require "tape"

local game = studio.game
local audio, fonts, input = game:audio(), game:fonts(), game:input()

local NIGHT, PANEL, KEY, DIM, BRIGHT, LIT = "#14111F", "#1F1B30", "#322C4C", "#8C84B0", "#F4F0FF", "#5CF2D6"
local SIZE = fonts:metrics(font).native_size
local MESSAGE_SECONDS, RING_STEPS = 5, 2

game:graphics():set_clear_color(NIGHT)

local function label(draw, text, x, y, color)
    draw:text(text, { x, y }, { font = font, size = SIZE, color = color })
end

--- Centres on whole pixels, which keeps the letters crisp.
local function label_in(draw, text, area, color)
    local width = draw:measure_text(text, { font = font, size = SIZE }).x - 1
    local height = fonts:metrics(font, SIZE).baseline
    label(draw, text, area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, color)
end

local function faded(color, share)
    return color .. ("%02X"):format(math.floor(255 * share))
end

--- From 0, as the playhead reaches a step, to 1 when that has rung out.
local function age_of(step)
    return band.state() == "ended" and 1 or math.min((band.position() - step + 1) % pattern.STEPS / RING_STEPS, 1)
end

--- The age of a player's latest note.
local function age_of_player(row)
    local age = 1
    for step, note in ipairs(band.pattern.rows[row]) do
        if note > 0 and not audio:channel_muted(band.players[row].track.channel) then
            age = math.min(age, age_of(step))
        end
    end
    return age
end

local function draw_buttons(draw)
    for _, button in ipairs(buttons) do
        local is_lit = button.is_lit and button.is_lit()
        draw:rect(button.area, { color = is_lit and LIT or KEY, corner_radius = 2 })
        if button == controls.hovered then
            draw:rect(button.area, { color = "#FFFFFF30", corner_radius = 2 })
        end
        label_in(draw, button.label, button.area, is_lit and NIGHT or BRIGHT)
    end
    label_in(draw, band.pattern.tempo .. " bpm", { x = 313, y = 9, width = 66, height = 13 }, BRIGHT)
end

local function draw_cell(draw, row, step)
    local track, note, area = band.players[row].track, band.pattern.rows[row][step], controls.cell(row, step)
    draw:rect(area, { color = step % 4 == 1 and KEY or PANEL, corner_radius = 2 })
    if note > 0 then
        -- A higher note fills more of its cell.
        local height = area.height - 3 * (#track.notes - note)
        local bar = { area.x, area.y + area.height - height, area.width, height }
        local is_muted = audio:channel_muted(track.channel)
        local flash = is_muted and 0 or 1 - karat.math.ease("out_quad", age_of(step))
        draw:rect(bar, { color = faded(track.color, is_muted and 0.25 or 1), corner_radius = 2 })
        draw:rect(bar, { color = faded("#FFFFFF", 0.9 * flash), corner_radius = 2 })
    end
end

local function draw_grid(draw)
    for step = 1, pattern.STEPS do
        local x = controls.cell(1, step).x
        local is_current = band.state() ~= "ended" and math.floor(band.position()) + 1 == step
        draw:rect({ x, controls.RULER.y + 2, 12, 4 }, { color = is_current and LIT or KEY, corner_radius = 2 })
        for row in ipairs(band.players) do
            draw_cell(draw, row, step)
        end
        if is_current then
            draw:rect({ x - 1, 40, 14, 113 }, { color = faded(LIT, 0.14), corner_radius = 2 })
        end
    end
    for row, player in ipairs(band.players) do
        local y = controls.cell(row, 1).y
        draw:sprite(art.player(player.track.name, age_of_player(row)), { x = 14.5, y = y + 8 })
        label(draw, player.track.name, 25, y + 6, player.track.color)
    end
    local chosen = controls.cell(controls.row, controls.step)
    draw:rect({ chosen.x - 1, chosen.y - 1, 14, 18 }, { color = BRIGHT, outline = 1, corner_radius = 3 })
end

local function draw_stage(draw)
    local stage = controls.STAGE
    draw:rect(stage, { color = PANEL, corner_radius = 3 })
    label_in(draw, "drag us around", { x = stage.x, y = stage.y, width = stage.width, height = 15 }, DIM)
    draw:set_clip(stage)
    draw:circle(band.listener, band.NEAR, { color = faded(KEY, 0.5) })
    for row, player in ipairs(band.players) do
        local age, place = age_of_player(row), player.place
        local spread = karat.math.ease("out_cubic", age)
        draw:circle(place, 6 + 12 * spread, { color = faded(player.track.color, 0.7 * (1 - age)), outline = 1 })
        local hop = math.floor(3 * (1 - karat.math.ease("out_bounce", age)) + 0.5)
        draw:sprite(art.player(player.track.name, age), { x = place.x + 0.5, y = place.y - hop })
    end
    draw:sprite(art.listener, { x = band.listener.x + 0.5, y = band.listener.y })
    draw:reset_clip()
end

local function draw_scope(draw)
    draw:rect({ 8, 157, 384, 32 }, { color = PANEL, corner_radius = 3 })
    if tape.is_rolling() then
        draw:rect({ 8, 157, 384 * tape.progress, 32 }, { color = "#FF6B6B60", corner_radius = 3 })
    end
    draw:sprite({ texture = scope.texture, size = { 384, 30 }, origin = { 0, 0 } }, { x = 8, y = 158 })
end

local function help()
    local button, has_pad = controls.hovered, input:gamepad_connected()
    if button then
        local control = has_pad and button.pad or button.key
        return control:gsub("_", " ") .. ": " .. button.help
    elseif has_pad then
        -- A name in a script that no font has would be a row of boxes.
        local name = fonts:covers(input:gamepad_name(), font) and input:gamepad_name() or "Gamepad"
        return name .. ": south for a note, east for a rest"
    end
    return "Click for a note, right click for a rest. Or use the arrows and Enter"
end

local function draw_foot(draw)
    local is_news = studio.message_age < MESSAGE_SECONDS
    local text, color = is_news and studio.message or help(), is_news and LIT or DIM
    draw:text(
        text,
        { 9, 213 },
        { font = font, size = SIZE, color = color, width = is_news and 384 or 325, max_lines = 1 }
    )
    if not is_news then
        local status = audio:capabilities().audible and audio:stats().voices .. " voices" or "no speakers"
        draw:text(status, { 392, 213 }, { font = font, size = SIZE, color = DIM, align = "right" })
    end
end

game:render(function(draw)
    draw:text(
        "beats",
        { 9, 11 },
        { font = font, size = 2 * SIZE, color = BRIGHT, shadow = { 1, 1 }, shadow_color = "#FF6B6B" }
    )
    draw_buttons(draw)
    draw_grid(draw)
    draw_stage(draw)
    draw_scope(draw)
    draw_foot(draw)
end)
