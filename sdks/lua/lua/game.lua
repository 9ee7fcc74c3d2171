-- Short forms of a game's most common calls.
local karat, errors = ...
local Game, Schedule = karat.Game, karat.Schedule

-- In a plain Lua, `arg[0]` is the script, unless nothing comes before it. `karat run` sets this itself.
karat.game_folder = type(arg) == "table" and arg[-1] and arg[0]:match("^(.*/)") or "./"

local create = Game.create

--- Assets are found from the script. The engine would start at the program, which is Lua itself.
function Game.create(config)
    config = errors.copy_table(config or {}, "karat.Game: config")
    local folder = config.asset_folder or ""
    if type(folder) == "string" then
        config.asset_folder = karat.absolute_path(karat.join_path(karat.game_folder, folder))
    end
    return create(config)
end

function karat.f32(number)
    errors.expect(number, "number", "karat.f32: number")
    return (string.unpack("f", string.pack("f", number)))
end

local add_system = Schedule.add_system

--- Only one thread may run Lua, so even a parallel system stays on it.
function Schedule:add_system(def, system)
    def = errors.copy_table(def, "Schedule:add_system: def")
    def.main_thread = true
    add_system(self, def, system)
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
