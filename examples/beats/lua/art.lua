-- The players, painted here and packed into one atlas. Each has a tag, in which its mouth closes after a note.
local kit = require "kit"
local sheets = require("studio").game:sheets()

-- "#" is the body, "o" an eye, and a digit is dark once the mouth is that far open.
local PICTURES = {
    kick = { "..#####..", ".#######.", "##o###o##", "#########", "###000###", "##21112##", ".##222##.", ".##...##." },
    snare = { "#.......#", ".#.....#.", "#########", "##o###o##", "#########", "##10001##", "###212###", ".#.....#." },
    hat = { "...###...", "#########", "....#....", ".#######.", ".#o###o#.", ".##101##.", ".##212##.", "..#...#.." },
    block = { ".##...##.", "#o##.##o#", "#########", "#0000000#", "##11111##", "###222###", ".#######.", "##.....##" },
    bass = { "#.......#", "##.....##", "#########", "#oo###oo#", "#########", "###000###", "###111###", ".##222##." },
    bell = { "....#....", "...###...", "..#####..", ".#o###o#.", ".###0###.", ".##212##.", "#########", "....#...." },
    listener = {
        "..#####..",
        ".#.....#.",
        "#..###..#",
        "#.#####.#",
        "##o###o##",
        "#########",
        "#.##0##.#",
        "...###...",
    },
}
local DARK = "#14111F"

local function paint(picture, color, mouth)
    local pixels = {}
    for cell in table.concat(picture):gmatch(".") do
        local is_dark = cell == "o" or (tonumber(cell) or math.huge) <= mouth
        table.insert(pixels, cell == "." and "#00000000" or is_dark and DARK or color)
    end
    return { width = #picture[1], height = #picture, pixels = pixels }
end

local images = { { name = "listener", image = paint(PICTURES.listener, "#F4F0FF", 0) } }
for _, track in ipairs(kit.tracks) do
    for mouth = 0, 2 do
        table.insert(images, { name = track.name .. mouth, image = paint(PICTURES[track.name], track.color, mouth) })
    end
end

local atlas = sheets:pack_images("players", images)
for _, track in ipairs(kit.tracks) do
    local frames = {}
    for index, mouth in ipairs { 2, 2, 1, 0 } do
        frames[index] = sheets:frame_index(atlas, track.name .. mouth)
    end
    sheets:add_tag(atlas, { name = track.name, frames = frames })
end

local art = { listener = sheets:sprite_named(atlas, "listener") }

---@param name string
---@param age number # From 0, as its note starts, to 1, at rest.
---@return karat.Sprite
function art.player(name, age)
    local frames = sheets:tag(atlas, name).frames
    return sheets:sprite(atlas, frames[1 + math.floor(age * (#frames - 1))])
end

return art
