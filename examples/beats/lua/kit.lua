-- The instruments, and the drone behind them. Every sample is worked out here.
local karat = require "karat"

local RATE, TURN = 24000, 2 * math.pi
local sin, exp = math.sin, math.exp
-- A minor pentatonic, in which no two notes clash.
local SCALE = { 1, 6 / 5, 4 / 3, 3 / 2, 9 / 5 }

---@class beats.Track
---@field name string
---@field color string
---@field channel karat.AudioChannel
---@field odds number[] # How likely a random groove is to play each step of a beat.
---@field notes number[][] # The samples of each note that it has.

local random = karat.Random(1)

local function hiss()
    return random:range(-1, 1)
end

local function render(seconds, wave)
    local samples = {}
    for index = 1, math.floor(seconds * RATE) do
        local time = (index - 1) / RATE
        samples[index] = wave(time) * math.min(1, time * 1000, (seconds - time) * 50)
    end
    return samples
end

local function drum(seconds, wave)
    return { render(seconds, wave) }
end

local function tuned(root, seconds, wave)
    local notes = {}
    for note, ratio in ipairs(SCALE) do
        notes[note] = render(seconds, function(time)
            return wave(time, TURN * root * ratio * time)
        end)
    end
    return notes
end

local kit = { RATE = RATE }

---@type beats.Track[]
kit.tracks = {
    {
        name = "kick",
        color = "#FF6B6B",
        channel = "effects",
        odds = { 0.8, 0, 0.15, 0.1 },
        notes = drum(0.25, function(time)
            return 0.45 * sin(TURN * (48 * time + 4 * (1 - exp(-35 * time)))) * exp(-11 * time)
        end),
    },
    {
        name = "snare",
        color = "#FFA14F",
        channel = "effects",
        odds = { 0.4, 0.05, 0.1, 0.15 },
        notes = drum(0.18, function(time)
            return (0.2 * hiss() + 0.15 * sin(TURN * 190 * time)) * exp(-22 * time)
        end),
    },
    {
        name = "hat",
        color = "#FFE066",
        channel = "effects",
        odds = { 0.5, 0.3, 0.9, 0.3 },
        notes = drum(0.07, function(time)
            return 0.13 * (0.5 + hiss()) * sin(TURN * 8300 * time) * exp(-55 * time)
        end),
    },
    {
        name = "block",
        color = "#7BE495",
        channel = "effects",
        odds = { 0.05, 0.2, 0.1, 0.3 },
        notes = drum(0.08, function(time)
            return 0.16 * (sin(TURN * 880 * time) + 0.4 * sin(TURN * 1410 * time)) * exp(-60 * time)
        end),
    },
    {
        name = "bass",
        color = "#5CC8FF",
        channel = "voice",
        odds = { 0.7, 0.1, 0.4, 0.3 },
        notes = tuned(55, 0.26, function(time, angle)
            return 0.24 * sin(angle + 2.5 * exp(-12 * time) * sin(angle)) * exp(-4 * time)
        end),
    },
    {
        name = "bell",
        color = "#C79BFF",
        channel = "voice",
        odds = { 0.4, 0.25, 0.4, 0.3 },
        notes = tuned(440, 0.5, function(time, angle)
            return 0.13 * (sin(angle) + 0.4 * sin(4 * angle) * exp(-20 * time)) * exp(-7 * time)
        end),
    },
}

--- Two seconds of a chord. Each tone fits them a whole number of times, so the loop has no seam.
function kit.drone()
    local samples = {}
    for index = 1, 2 * RATE do
        local angle = TURN * index / RATE
        samples[index] = 0.02 * (sin(220 * angle) + sin(220.5 * angle) + sin(264 * angle) + sin(330 * angle))
    end
    return samples
end

return kit
