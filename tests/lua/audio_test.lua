local karat = require "karat"
local check = require "check"
local test, equal, near = check.test, check.equal, check.near

---@param audio karat.Audio
local function settled(audio)
    local mix = audio:mix(0.05)
    return mix[#mix - 1], mix[#mix]
end

test("a sound made in code plays through its channel, and stops", function()
    local game <close> = check.game {}
    local audio = game:audio()
    local hum = audio:create("hum", { 0.5, 0.5, 0.5 })
    audio:set_channel_volume("ambience", 0.5)
    local voice = audio:play(hum, { channel = "ambience", looping = true, pan = 1 })
    equal({ settled(audio) }, { 0, 0.25 })
    equal(audio:state(voice), "playing")
    audio:stop(voice)
    equal({ settled(audio) }, { 0, 0 })
    equal(audio:state(voice), "ended")
end)

test("a sound follows an entity, and nil is a voice that has ended", function()
    local game <close> = check.game {}
    local audio = game:audio()
    local bee = game:spawn { karat.Transform2D { y = 400 } }
    audio:place_listener { 0, 0 }
    audio:play_on(audio:create("buzz", { 0.5 }), bee, { looping = true })
    near(settled(audio), 0.25, 1e-5)
    equal(audio:music(), nil)
    audio:stop(nil)
    equal(audio:state(nil), "ended")
end)

test("a 3D sound is on the side of the listener that faces it", function()
    local game <close> = check.game {}
    local audio = game:audio()
    audio:play_at_3d(audio:create("buzz", { 0.5 }), { 4, 0, 0 }, { looping = true })
    local left, right = settled(audio)
    near(left, 0, 1e-3)
    near(right, 0.25, 1e-5)
    audio:place_listener_3d({ 0, 0, 0 }, { x = 0, y = 1, z = 0, w = 0 })
    left, right = settled(audio)
    near(left, 0.25, 1e-5)
    near(right, 0, 1e-3)
end)
