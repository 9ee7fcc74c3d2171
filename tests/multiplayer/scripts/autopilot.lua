-- Has the bot work this game's controls, as a player would.
local karat = require "karat"
local arena = require "arena"
local bot = require "bot"

local game = arena.game
local pucks = game:world():query(karat.read(arena.Puck))

game:update(function()
    for entity, puck in pucks:each() do
        if puck.seat == game:net():local_player() then
            local x, y, dashes = bot(entity)
            -- Eight directions, as keys give.
            for name, value in pairs { x = x, y = y, dash = dashes and 1 or 0 } do
                game:input():inject { kind = "action", name = name, value = math.floor(value + 0.5) }
            end
        end
    end
end)
