-- The buttons: where each is, what else presses it, and what it does.
local band = require "band"
local pattern = require "pattern"
local shelf = require "shelf"
local studio = require "studio"
local tape = require "tape"

local game = studio.game
local audio, input, settings, window = game:audio(), game:input(), game:settings(), game:window()

---@class beats.Button
---@field label string
---@field help string
---@field key karat.Key
---@field pad karat.GamepadButton?
---@field press fun()
---@field is_lit? fun(): boolean
---@field area karat.Rect

local buttons = {} ---@type beats.Button[]
-- Where the next button goes.
local next_x, row_y, width = 0, 0, 0

---@param label string
---@param key karat.Key
---@param pad karat.GamepadButton?
---@param help string
---@param press fun()
---@param is_lit? fun(): boolean
local function add(label, key, pad, help, press, is_lit)
    local area = { x = next_x, y = row_y, width = width, height = 13 }
    next_x = next_x + area.width + 3
    table.insert(
        buttons,
        { label = label, key = key, pad = pad, help = help, press = press, is_lit = is_lit, area = area }
    )
end

local function add_mute(label, key, pad, channel)
    add(label, key, pad, "Mute the " .. label, function()
        audio:set_channel_muted(channel, not audio:channel_muted(channel))
    end, function()
        return not audio:channel_muted(channel)
    end)
end

local function add_tempo(label, key, pad, help, change)
    add(label, key, pad, help, function()
        local tempo = math.max(pattern.SLOWEST, math.min(band.pattern.tempo + change, pattern.FASTEST))
        band.set_pattern { tempo = tempo, rows = band.pattern.rows }
    end)
end

---@param value beats.Pattern?
---@param excuse string
local function load(value, excuse)
    if value then
        band.set_pattern(value)
    else
        studio.say(excuse)
    end
end

next_x, row_y, width = 66, 9, 43
add("play", "space", "start", "Play or pause", band.play_or_pause, function()
    return band.state() == "playing"
end)
add("loop", "l", "back", "Repeat, or end with the bar", function()
    band.set_looping(not band.looping)
end, function()
    return band.looping
end)
add_mute("drums", "1", "left_stick", "effects")
add_mute("tune", "2", "right_stick", "voice")
add("drone", "3", "west", "Hum a chord behind the band", band.toggle_drone, band.has_drone)

next_x, width = 300, 13
add_tempo("-", "minus", "left_shoulder", "Slower", -5)
next_x = 379
add_tempo("+", "equals", "right_shoulder", "Faster", 5)

next_x, row_y, width = 9, 194, 45
add("groove", "g", "north", "Make up a pattern", function()
    local number = settings:integer_or("groove") + 1
    settings:set_integer("groove", number)
    band.set_pattern(pattern.groove(number))
    studio.say("Groove " .. number)
end)
add("clear", "backspace", nil, "Start from silence", function()
    band.set_pattern(pattern.empty(band.pattern.tempo))
end)
add("keep", "k", nil, "Put this pattern on the shelf, or take it off", function()
    studio.say(shelf.toggle(band.pattern))
end, function()
    return shelf.has(band.pattern)
end)
add("next", "n", nil, "Play the next pattern on the shelf", function()
    load(shelf.after(band.pattern), "The shelf is empty")
end)
add("copy", "c", nil, "Copy the pattern as text", function()
    input:set_clipboard_text(pattern.to_text(band.pattern))
    studio.say("Copied. Send it to a friend")
end)
add("paste", "v", nil, "Play a pattern that was copied", function()
    load(pattern.from_text(input:clipboard_text()), "The clipboard holds no pattern")
end)
add("record", "r", nil, "Write four bars to a WAV file", tape.start, tape.is_rolling)
add("pixels", "p", nil, "Enlarge the picture only by whole numbers", function()
    window:set_aspect(window:aspect() == "pixel_perfect" and "letterbox" or "pixel_perfect")
end, function()
    return window:aspect() == "pixel_perfect"
end)

return buttons
