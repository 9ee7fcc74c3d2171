-- Joins the first match on the local network, and leaves once a round has begun.
require "rules"

local karat = require "karat"
local arena = require "arena"

local game = arena.game
local net, lobbies = game:net(), game:lobbies()
local round = game:world():resource(arena.Round)
local pucks = game:world():query(karat.read(arena.Puck))
local name, has_told

lobbies:search_lan(os.getenv("ARENA_LAN"))
game:update(function()
    local match = lobbies:lan_matches()[1]
    if match and not name then
        name = match.name
        net:join(match.address)
    elseif round.phase == "countdown" and not has_told then
        local count = 0
        for _ in pucks:each() do
            count = count + 1
        end
        has_told = true
        print(("%s: countdown with %d pucks"):format(name, count))
    elseif has_told and round.ticks > 40 then
        game:quit()
    end
end)
game:run()
