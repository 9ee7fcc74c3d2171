-- A pattern is a tempo, and a note or a rest for each step of each track. As text, it can be kept and shared.
local karat = require "karat"
local kit = require "kit"

---@class beats.Pattern
---@field tempo integer # Beats a minute.
---@field rows integer[][] # For each track, the note of each step. 0 is a rest.

local pattern = { STEPS = 16, SLOWEST = 60, FASTEST = 180 }

pattern.FIRST =
    "110 1.....1.1..1.... ....1.......1..1 1.1.1.111.1.1.11 ...1.....1....1. 1..1..2.4..4.3.. 5.4...1..2.4..3."

---@param tempo integer
---@param note_at fun(track: beats.Track, step: integer, row: integer): integer
---@return beats.Pattern
local function build(tempo, note_at)
    local rows = {}
    for row, track in ipairs(kit.tracks) do
        rows[row] = {}
        for step = 1, pattern.STEPS do
            rows[row][step] = note_at(track, step, row)
        end
    end
    return { tempo = tempo, rows = rows }
end

---@param tempo integer
function pattern.empty(tempo)
    return build(tempo, function()
        return 0
    end)
end

local random = karat.Random()

--- A random pattern. Its number is its seed, so groove 7 is the same for everybody.
---@param number integer
function pattern.groove(number)
    random:reseed(number)
    return build(5 * random:integer(18, 26), function(track, step)
        return random:chance(track.odds[(step - 1) % 4 + 1]) and random:integer(1, #track.notes) or 0
    end)
end

---@param value beats.Pattern
---@return string
function pattern.to_text(value)
    local words = { tostring(value.tempo) }
    for row, notes in ipairs(value.rows) do
        words[row + 1] = table.concat(notes):gsub("0", ".")
    end
    return table.concat(words, " ")
end

--- Gives nil for text that is not a pattern, since a clipboard can hold anything.
---@param text string
---@return beats.Pattern?
function pattern.from_text(text)
    local words = { text:match("^%s*(%d%d%d?)" .. ("%s+([.%d]+)"):rep(#kit.tracks) .. "%s*$") }
    local tempo = math.tointeger(tonumber(table.remove(words, 1) or 0))
    if not tempo or tempo < pattern.SLOWEST or tempo > pattern.FASTEST then
        return nil
    end
    for row, word in ipairs(words) do
        if #word ~= pattern.STEPS or word:find("[^.1-" .. #kit.tracks[row].notes .. "]") then
            return nil
        end
    end
    return build(tempo, function(_, step, row)
        return math.tointeger(tonumber(words[row]:sub(step, step)) or 0) or 0
    end)
end

return pattern
