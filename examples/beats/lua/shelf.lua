-- The patterns that the player has kept. Each is the key of a setting, so none is kept twice.
local pattern = require "pattern"
local settings = require("studio").game:settings()

local PREFIX = "kept "

local shelf = {}

---@param value beats.Pattern
function shelf.has(value)
    return settings:has(PREFIX .. pattern.to_text(value))
end

--- Keeps a pattern, or forgets one that is kept, and says how that went.
---@param value beats.Pattern
---@return string
function shelf.toggle(value)
    local key = PREFIX .. pattern.to_text(value)
    if settings:has(key) then
        settings:remove(key)
    else
        settings:set_boolean(key, true)
    end
    -- Settings are written by themselves, but only `flush` tells of a full disk.
    if not pcall(settings.flush, settings) then
        return "The shelf could not be written"
    end
    return settings:has(key) and "Kept on the shelf" or "Taken off the shelf"
end

--- The kept pattern that follows this one, going round.
---@param value beats.Pattern
---@return beats.Pattern?
function shelf.after(value)
    local current, first = PREFIX .. pattern.to_text(value), nil
    for _, key in ipairs(settings:keys()) do
        local kept = pattern.from_text(key:match("^" .. PREFIX .. "(.*)") or "")
        if kept and key > current then
            return kept
        end
        first = first or kept
    end
    return first
end

return shelf
