-- What a *_test.lua file is written with. conftest.py finds each line that starts with `test("`, and
-- runs the file once for each, with LUA_TEST set to its name. Without that, all of them run.
local karat = require "karat"

local check = {}

function check.test(name, body)
    if (os.getenv("LUA_TEST") or name) == name then
        body()
        print("passed: " .. name)
    end
end

local function show(value)
    if type(value) ~= "table" then
        return type(value) == "string" and ("%q"):format(value) or tostring(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        table.insert(parts, ("%s = %s"):format(key, show(item)))
    end
    table.sort(parts)
    return "{ " .. table.concat(parts, ", ") .. " }"
end

local function same(a, b)
    if type(a) ~= "table" or type(b) ~= "table" then
        return a == b
    end
    for key, item in pairs(a) do
        if not same(item, b[key]) then
            return false
        end
    end
    for key in pairs(b) do
        if a[key] == nil then
            return false
        end
    end
    return true
end

--- Tables are compared by their contents.
function check.equal(found, expected)
    if not same(found, expected) then
        error(("expected %s, but found %s"):format(show(expected), show(found)), 2)
    end
end

function check.near(found, expected, tolerance)
    if not (math.abs(found - expected) <= (tolerance or 1e-6)) then
        error(("expected about %s, but found %s"):format(expected, found), 2)
    end
end

--- The action must raise an error with this code, whose text holds `words`.
---@param code karat.ErrorCode
---@return karat.Error
function check.fails(code, words, action)
    local ok, problem = pcall(action)
    if ok then
        error("expected an error", 2)
    elseif type(problem) ~= "table" or problem.code ~= code or not tostring(problem):find(words, 1, true) then
        error(("expected %s with %q, but found: %s"):format(code, words, tostring(problem)), 2)
    end
    return problem
end

--- A small game with no window. It draws nothing unless the config has `renderer = "wgpu"`.
---@param config? karat.GameConfig
---@return karat.Game
function check.game(config)
    local complete = { width = 64, height = 48, window = "headless", renderer = "null", run_controls = false }
    for key, value in pairs(config or {}) do
        complete[key] = value
    end
    return karat.Game(complete)
end

return check
