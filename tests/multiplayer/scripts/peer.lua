-- One game of a long rollback match of the arena, on a bad network. It prints JSON lines.
require "rules"
require "autopilot"

local game = require("arena").game
local net, world = game:net(), game:world()
local host, ticks = os.getenv("PEER_HOST"), tonumber(os.getenv("PEER_TICKS"))
local first_tick, desyncs, links = 0, 0, {}

local function say(text, ...)
    print(text:format(...))
    io.stdout:flush()
end

game:debugger():set_time_scale(tonumber(os.getenv("PEER_SPEED")) or 1)
net:set_conditions { latency_ms = 75, jitter_ms = 30, loss = 0.1, seed = game:config().seed }
if host then
    net:join(host, { listen = { "udp://127.0.0.1:0" } })
else
    net:host { listen = { "udp://127.0.0.1:0" }, start_with = 3 }
    say('{"address": "%s"}', net:addresses()[1])
end

game:fixed_update(function()
    if world:tick() - first_tick + 1 == ticks then
        net:end_match()
    end
end)

game:update(function()
    for _, player in ipairs(net:players()) do
        local link = '{"transport": "%s", "ping": %f, "loss": %f}'
        links[player.player + 1] = link:format(player.transport, player.ping_ms, player.loss)
    end
    for _, event in ipairs(net:events()) do
        desyncs = desyncs + (event.kind == "desync" and 1 or 0)
        if event.kind == "started" then
            first_tick = event.tick
        elseif event.kind == "ended" then
            local stats = net:stats()
            say(
                '{"reason": "%s", "ticks": %d, "rollbacks": %d, "stalled": %d, '
                    .. '"longest_stall": %d, "desyncs": %d, "links": [%s]}',
                event.reason,
                stats.confirmed_ticks,
                stats.rollbacks,
                stats.stalled_ticks,
                stats.longest_stall,
                desyncs,
                table.concat(links, ", ")
            )
            game:quit()
        end
    end
end)
game:run()
