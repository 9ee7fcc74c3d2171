-- Plays the pattern. Each track is one sound, a bar long, that loops: so every note falls on its very sample,
-- whatever the frame rate. The voices are also the clock, and the screen asks them where they are.
local kit = require "kit"
local pattern = require "pattern"
local game = require("studio").game

local audio, settings = game:audio(), game:settings()

---@class beats.Player
---@field track beats.Track
---@field place karat.Vec2 # Where it stands on the screen.
---@field samples number[]
---@field sound karat.Asset
---@field voice karat.Voice?

local band = {
    pattern = pattern.from_text(settings:text_or("pattern", pattern.FIRST)) or pattern.empty(110),
    players = {}, ---@type beats.Player[]
    listener = { x = 346, y = 98 },
    looping = true,
    NEAR = 36, -- Within this many pixels of the listener, a player is at full volume.
}

local drone = audio:create("drone", kit.drone(), { sample_rate = kit.RATE })

local function render(row)
    local player, samples = band.players[row], {}
    local step_length = 15 * kit.RATE // band.pattern.tempo
    local length = pattern.STEPS * step_length
    for index = 1, length do
        samples[index] = 0
    end
    for step, note in ipairs(band.pattern.rows[row]) do
        for offset, sample in ipairs(player.track.notes[note] or {}) do
            -- The last notes ring on into the start of the bar.
            local index = ((step - 1) * step_length + offset - 1) % length + 1
            samples[index] = samples[index] + sample
        end
    end
    -- This replaces the sound of that name, and a loop that is playing it keeps its place.
    player.samples, player.sound = samples, audio:create(player.track.name, samples, { sample_rate = kit.RATE })
end

for row, place in ipairs { { 346, 66 }, { 322, 78 }, { 370, 78 }, { 374, 112 }, { 346, 128 }, { 318, 112 } } do
    band.players[row] = { track = kit.tracks[row], place = { x = place[1], y = place[2] }, samples = {}, sound = drone }
    render(row)
end

---@return karat.VoiceState
function band.state()
    return audio:state(band.players[1].voice)
end

function band.bar_seconds()
    return audio:info(band.players[1].sound).seconds
end

--- How many steps of the bar have gone by, with a fraction.
function band.position()
    return pattern.STEPS * audio:time(band.players[1].voice) / band.bar_seconds()
end

---@param position number
function band.seek(position)
    for _, player in ipairs(band.players) do
        audio:seek(player.voice, band.bar_seconds() * position / pattern.STEPS)
    end
end

--- Voices that start in one frame stay together.
function band.start()
    for _, player in ipairs(band.players) do
        player.voice = audio:play_at(player.sound, player.place, {
            channel = player.track.channel,
            looping = band.looping,
            falloff = "linear",
            min_distance = band.NEAR,
            max_distance = 100,
        })
    end
    audio:place_listener(band.listener)
end

function band.stop()
    audio:stop_channel("effects")
    audio:stop_channel("voice")
end

function band.play_or_pause()
    local state = band.state()
    if state == "ended" then
        return band.start()
    end
    for _, player in ipairs(band.players) do
        if state == "paused" then
            audio:resume(player.voice)
        else
            audio:pause(player.voice)
        end
    end
end

--- Without the loop, the band plays to the end of the bar.
---@param looping boolean
function band.set_looping(looping)
    band.looping = looping
    for _, player in ipairs(band.players) do
        audio:set_looping(player.voice, looping)
    end
end

--- Moves a player's place, or the listener's.
---@param place karat.Vec2
---@param x number
---@param y number
function band.move(place, x, y)
    place.x, place.y = x, y
    for _, player in ipairs(band.players) do
        audio:place(player.voice, player.place)
    end
    audio:place_listener(band.listener)
end

---@param value beats.Pattern
function band.set_pattern(value)
    local position = band.position()
    band.pattern = value
    for row in ipairs(band.players) do
        render(row)
    end
    band.seek(position)
    settings:set_text("pattern", pattern.to_text(value))
end

---@param row integer
---@param step integer
---@param note integer
function band.set_note(row, step, note)
    band.pattern.rows[row][step] = note
    render(row)
    settings:set_text("pattern", pattern.to_text(band.pattern))
    if note > 0 and band.state() ~= "playing" then
        local sound = audio:create("preview", kit.tracks[row].notes[note], { sample_rate = kit.RATE })
        audio:play(sound, { channel = "interface" })
    end
end

function band.has_drone()
    local state = audio:state(audio:music())
    return state == "playing" or state == "paused"
end

function band.toggle_drone()
    if band.has_drone() then
        audio:stop_music(0.5)
    else
        audio:play_music(drone, { fade = 0.5 })
    end
end

local side, sway_seconds = 1, 0

--- The drone drifts from one speaker to the other, and back.
---@param dt number
function band.sway(dt)
    sway_seconds = sway_seconds - dt
    if sway_seconds <= 0 and band.has_drone() then
        side, sway_seconds = -side, 2
        audio:set_pan(audio:music(), 0.7 * side, sway_seconds)
    end
end

return band
