-- An adder's skin, clips and state machine. They are made in code, since each bone's keys are a formula.
local common = require "common"
local game = common.game
local animation = game:animation()

-- In the pixels of adder.png.
local NECK, SPINE_Y, BONES, BONE_LENGTH = 84, 16, 8, 10

local bones = { { name = "head", joint = { NECK, SPINE_Y }, reach = { 22, 0 } } }
for index = 1, BONES do
    bones[index + 1] = {
        name = "spine" .. index,
        parent = index > 1 and "spine" .. index - 1 or "",
        joint = { NECK - (index - 1) * BONE_LENGTH, SPINE_Y },
        reach = { -BONE_LENGTH, 0 },
    }
end

local skin = animation:create_skin("adder skin", {
    texture = game:load_texture("adder.png"),
    origin = { NECK - 6, SPINE_Y },
    grid = { 0, 0, 112, 32 },
    grid_spacing = 4,
    bones = bones,
})

---@param name string
---@param seconds number
---@param bend fun(bone: integer, phase: number): number A bone's angle. The phase goes once round.
---@param swell number How much the head grows halfway through.
---@return karat.Asset
local function clip(name, seconds, bend, swell)
    local function track(target, field, value_at)
        local keys = {}
        for step = 0, 12 do
            keys[step + 1] = { time = seconds * step / 12, value = { value_at(2 * math.pi * step / 12) } }
        end
        return { target = target, field = field, keys = keys }
    end
    local tracks = {
        track("head", "Transform2D.scale_x,scale_y", function(phase)
            return 1 + swell * math.sin(phase / 2)
        end),
    }
    for bone = 1, BONES do
        tracks[bone + 1] = track("spine" .. bone, "Transform2D.rotation", function(phase)
            return bend(bone, phase)
        end)
    end
    return animation:create_clip("adder " .. name, { tracks = tracks })
end

local function coil(bone, phase)
    return 0.95 - bone * 0.045 + 0.02 * math.sin(phase)
end

local function slither(bone, phase)
    return 0.8 * math.sin(phase - bone * 1.1)
end

local machine = animation:create_machine("adder machine", {
    parameters = {
        { name = "alert", field = "Adder.alert" },
        { name = "home", type = "flag", field = "Adder.is_home" },
    },
    states = {
        { name = "sleep", clip = clip("sleep", 3, coil, 0.06), loop = "loop" },
        { name = "rear", clip = clip("rear", 0.35, coil, 0.6) },
        { name = "slither", clip = clip("slither", 1, slither, 0), loop = "loop" },
        { name = "strike", clip = clip("strike", 0.6, slither, 1.2) },
    },
    transitions = {
        { from = { "sleep" }, to = "rear", when = { "alert > 0" } },
        { from = { "rear" }, to = "slither", fade = 0.2 },
        { from = { "slither" }, to = "sleep", when = { "alert == 0", "home" }, fade = 0.5 },
    },
})

return { skin = skin, machine = machine }
