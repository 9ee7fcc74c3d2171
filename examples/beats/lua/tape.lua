-- Records four bars to a WAV file, just as they are heard.
--
-- A sound device takes the mix for itself, so the game does without one while it records. `mix` then winds the sound on
-- faster than the clock, a slice in each frame. The capture has both those slices and the frames' own time.
local karat = require "karat"
local band = require "band"
local studio = require "studio"

local game = studio.game
local audio = game:audio()

local BARS, SLICE_SECONDS = 4, 0.2

local tape = { progress = 0 }
local recording ---@type thread?

---@param data string # Samples of 16 bits.
local function wav(data)
    local rate, channels = game:config().sample_rate, game:config().audio_channels
    local format = string.pack("<I2I2I4I4I2I2", 1, channels, rate, 2 * channels * rate, 2 * channels, 16)
    return string.pack("<c4s4", "RIFF", string.pack("<c8s4c4s4", "WAVEfmt ", format, "data", data))
end

local function capture()
    local config = game:config()
    local wanted = math.floor(BARS * band.bar_seconds() * config.sample_rate + 0.5) * config.audio_channels
    local slices, count = {}, 0
    audio:set_capturing(true)
    while count < wanted do
        audio:mix(SLICE_SECONDS)
        local samples, packed = audio:take_capture(), {}
        for index = 1, math.min(#samples, wanted - count) do
            packed[index] = string.pack("<i2", math.floor(32767 * samples[index] + 0.5))
        end
        table.insert(slices, table.concat(packed))
        count = count + #packed
        tape.progress = count / wanted
        coroutine.yield()
    end
    audio:set_capturing(false)
    audio:take_capture()
    return table.concat(slices)
end

local function record()
    local provider, looping = game:config().audio, band.looping
    band.stop()
    game:set_audio("null")
    coroutine.yield()
    -- What was stopped fades out before the tape rolls.
    audio:mix(0.05)
    band.set_looping(true)
    band.start()
    local data = capture()
    band.set_looping(looping)
    game:set_audio(provider)

    local path = karat.join_path(game:saves():folder(), "beats.wav")
    local written, problem = pcall(karat.write_file, path, wav(data))
    studio.say(written and "Wrote " .. path or tostring(problem))
end

function tape.start()
    recording, tape.progress = coroutine.create(record), 0
end

function tape.is_rolling()
    return recording ~= nil
end

function tape.roll()
    if recording then
        assert(coroutine.resume(recording))
        recording = coroutine.status(recording) ~= "dead" and recording or nil
    end
end

return tape
