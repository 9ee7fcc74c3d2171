-- Short forms of a game's most common calls.
local karat, errors = ...
local Game, Schedule = karat.Game, karat.Schedule

karat.game_folder = "./"

function karat.f32(number)
    errors.expect(number, "number", "karat.f32: number")
    return (string.unpack("f", string.pack("f", number)))
end

local add_system = Schedule.add_system

--- Only one thread may run Lua, so even a parallel system stays on it.
function Schedule:add_system(def, system)
    errors.expect(def, "table", "Schedule:add_system: def")
    local copy = {}
    for key, value in pairs(def) do
        copy[key] = value
    end
    copy.main_thread = true
    add_system(self, copy, system)
end

--- The name is optional.
local function add_to_stage(game, stage, name, system)
    Game.schedule(game):add_system({ name = name, stage = stage }, system)
end

---@return string?, function
local function named_system(method, name, system)
    if system == nil then
        name, system = nil, name
    end
    errors.expect(system, "function", method .. ": system")
    return name, system
end

function Game:fixed_update(...)
    add_to_stage(self, "tick", named_system("Game:fixed_update", ...))
end

function Game:update(...)
    add_to_stage(self, "update", named_system("Game:update", ...))
end

function Game:render(...)
    local draw = Game.draw(self)
    local name, system = named_system("Game:render", ...)
    add_to_stage(self, "draw", name, function()
        system(draw)
    end)
end

--- A loop in Lua, so that Ctrl-C is noticed even in a frame that runs no script.
function Game:run()
    while Game.step(self) do
    end
end

for _, name in ipairs { "component", "spawn", "query" } do
    Game[name] = function(game, ...)
        return karat.World[name](Game.world(game), ...)
    end
end
