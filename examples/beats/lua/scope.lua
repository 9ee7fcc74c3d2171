-- The waveform: a small texture whose pixels are replaced in every frame.
local band = require "band"
local pattern = require "pattern"
local game = require("studio").game

local audio, graphics = game:audio(), game:graphics()

local WIDTH, HEIGHT, SAMPLES_PER_COLUMN = 192, 15, 8
local MIDDLE = HEIGHT // 2
local CLEAR, FILL, TRACE = "#00000000", "#5CF2D640", "#5CF2D6"

local pixels = {}
for index = 1, WIDTH * HEIGHT do
    pixels[index] = CLEAR
end
local image = { width = WIDTH, height = HEIGHT, pixels = pixels }

local scope = { texture = graphics:create_texture("scope", image) }

--- A sound device keeps the real mix to itself, so this adds up the samples that the players have reached.
function scope.update()
    local heard = {}
    for _, player in ipairs(band.players) do
        if band.state() ~= "ended" and not audio:channel_muted(player.track.channel) then
            table.insert(heard, player.samples)
        end
    end
    local length = #band.players[1].samples
    local start = math.floor(length * band.position() / pattern.STEPS)
    for x = 1, WIDTH do
        local level = 0
        for _, samples in ipairs(heard) do
            level = level + samples[(start + x * SAMPLES_PER_COLUMN) % length + 1]
        end
        -- Quiet sounds show, and loud ones still fit.
        local peak = math.floor(MIDDLE * (1 - level / math.sqrt(level * level + 0.04)) + 0.5)
        for y = 0, HEIGHT - 1 do
            pixels[y * WIDTH + x] = y == peak and TRACE or (y - peak) * (y - MIDDLE) <= 0 and FILL or CLEAR
        end
    end
    graphics:update_texture(scope.texture, image)
end

return scope
