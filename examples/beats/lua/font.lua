-- A pixel font with no file on any disk: its descriptor and its page are files in memory.
local game = require("studio").game

local WIDTH, HEIGHT = 256, 5

-- Each picture has its characters side by side, with a space between them.
local PICTURES = {
    {
        "ABCDEFGHIJKLM",
        ".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
        "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##",
        "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
        "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#",
        "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#",
    },
    {
        "NOPQRSTUVWXYZ",
        "#..# .##. ###. .##. ###. .### ### #..# #...# #...# #..# #.# ####",
        "##.# #..# #..# #..# #..# #... .#. #..# #...# #...# #..# #.# ...#",
        "#.## #..# ###. #..# ###. .##. .#. #..# .#.#. #.#.# .##. ### .##.",
        "#..# #..# #... #.#. #.#. ...# .#. #..# .#.#. ##.## #..# .#. #...",
        "#..# .##. #... .#.# #..# ###. .#. .##. ..#.. #...# #..# .#. ####",
    },
    {
        "0123456789.,:-+/ ",
        "### .#. ### ### #.# ### ### ### ### ### . .. . ... ... ..# ..",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# . .. # ... .#. ..# ..",
        "#.# .#. ### .## ### ### ### .#. ### ### . .. . ### ### .#. ..",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# . .# # ... .#. #.. ..",
        "### ### ### ### ..# ### ### .#. ### ### # #. . ... ... #.. ..",
    },
}

--- DDS is the picture format that takes the least to write: a header, and then the pixels.
---@param pixels string # Red, green, blue and alpha.
local function dds(pixels)
    local header = string.pack("<c4I4I4I4I4I4c52", "DDS ", 124, 0x100F, HEIGHT, WIDTH, 4 * WIDTH, "")
    local format = string.pack("<I4I4I4I4I4I4I4I4", 32, 0x41, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000)
    return header .. format .. string.pack("<I4c16", 0x1000, "") .. pixels
end

local lines = {
    'info face="Beats" size=5',
    ("common lineHeight=7 base=5 scaleW=%d scaleH=%d pages=1"):format(WIDTH, HEIGHT),
    'page id=0 file="beats.dds"',
}
local rows = { "", "", "", "", "" }
for _, picture in ipairs(PICTURES) do
    local index = 0
    for start, glyph in picture[2]:gmatch("()(%S+)") do
        index = index + 1
        local character = picture[1]:sub(index, index)
        local place = ("x=%d y=0 width=%d height=%d xadvance=%d"):format(
            #rows[1] + start - 1,
            #glyph,
            HEIGHT,
            #glyph + 1
        )
        table.insert(lines, ("char id=%d %s"):format(character:byte(), place))
        table.insert(lines, ("char id=%d %s"):format(character:lower():byte(), place))
    end
    for y = 1, HEIGHT do
        rows[y] = rows[y] .. picture[y + 1] .. " "
    end
end
for y, row in ipairs(rows) do
    rows[y] = (row .. (" "):rep(WIDTH - #row)):gsub(".", function(cell)
        return cell == "#" and "\255\255\255\255" or "\255\255\255\0"
    end)
end

local files = game:assets():files()
files:add_file("beats.dds", dds(table.concat(rows)))
files:add_text_file("beats.fnt", table.concat(lines, "\n"))
return game:fonts():create("pixel", { file = "beats.fnt", pixelated = true })
