-- Beats: a step sequencer with no asset files. Its sounds, its font and its sprites are all made in code.
--
-- Sound is presentation, so there are no ticks here: everything happens in frames.
local band = require "band"
local controls = require "controls"
local scope = require "scope"
local studio = require "studio"
local tape = require "tape"
require "view"

local game = studio.game
local audio, window = game:audio(), game:window()

local has_started = false

game:update(function(dt)
    if not has_started then
        has_started = true
        -- After a hot reload, the earlier script's loops are still playing.
        band.stop()
        band.start()
    end
    if game:input():pressed("escape") then
        game:quit()
    elseif not tape.is_rolling() then
        controls.update()
    end
    -- Pausing the channel leaves each voice's own pause as the player set it.
    audio:set_channel_paused("master", not window:focused() and not tape.is_rolling())
    tape.roll()
    band.sway(dt)
    scope.update()
    studio.message_age = studio.message_age + dt

    local title = ("Beats - %d bpm, %s"):format(band.pattern.tempo, band.state())
    if window:title() ~= title then
        window:set_title(title)
    end
end)

game:run()
