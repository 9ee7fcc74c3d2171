-- Two games in one process. `./dev test lua` starts the lobby service.
local karat = require "karat"
local check = require "check"
local test, equal = check.test, check.equal

--- A game in which each player has a hero, who walks.
local function sit(name)
    local game = check.game()
    local world, net, input = game:world(), game:net(), game:input()
    local seat = { game = game, world = world, net = net, lobbies = game:lobbies(), heard = {}, lobby_news = {} }
    net:configure { player_name = name, transports = { webrtc = false } }
    input:add_action("walk")
    seat.Hero = world:component("Hero", { player = "i32", steps = "i32", name = "string" })
    seat.Rename = world:component("Rename", { hero = "entity", name = "string" }, { presentation = true })
    seat.Receipt = world:component("Receipt", { letters = "i32" }, { presentation = true })
    net:replicate("Hero")
    local heroes, read_heroes = world:query(seat.Hero), world:query(karat.read(seat.Hero))

    game:fixed_update(function()
        for _, event in ipairs(world:events(karat.PlayerEvent)) do
            if event.joined then
                local hero = seat.Hero { player = event.player, name = event.name }
                world:spawn { karat.Replicated { owner = event.player }, hero }
            end
        end
    end)
    game:fixed_update("walk", function()
        for _, hero in heroes:each() do
            hero.steps = hero.steps + input:action_value("walk", hero.player)
            if hero.steps == seat.last_step then
                net:end_match()
            end
        end
    end)
    game:update(function()
        for _, event in ipairs(net:events()) do
            seat.heard[event.kind] = event
            seat.last_hash = event.kind == "ended" and world:hash() or seat.last_hash
        end
        for _, event in ipairs(seat.lobbies:events()) do
            table.insert(seat.lobby_news, event.kind)
        end
    end)

    function seat.hero(player)
        for entity, hero in read_heroes:each() do
            if hero.player == player then
                return entity
            end
        end
    end
    function seat.steps(player)
        return world:get(seat.hero(player), seat.Hero).steps
    end
    return seat
end

local ada, bob

local function meet()
    if ada then
        ada.game:destroy()
        bob.game:destroy()
    end
    ada, bob = sit("Ada"), sit("Bob")
end

local function run_until(is_done, seconds)
    local deadline = os.time() + 60
    while not is_done() do
        assert(os.time() < deadline, "it never happened")
        ada.game:step_by(seconds or (1 / 60))
        bob.game:step_by(seconds or (1 / 60))
    end
end

--- Bob then starts to walk.
local function play(mode, address)
    ada.net:set_conditions { latency_ms = 60, loss = 0.05 }
    bob.net:set_conditions { latency_ms = 60, loss = 0.05 }
    ada.net:host { mode = mode, listen = { address or "memory://lua" }, start_with = 2 }
    bob.net:join(ada.net:addresses()[1])
    run_until(function()
        return ada.hero(1) and bob.hero(0) and bob.hero(1)
    end)
    bob.game:input():inject { kind = "action", name = "walk", value = 1 }
end

test("a rollback match over udp ends with one world", function()
    meet()
    ada.last_step, bob.last_step = 30, 30
    play("rollback", "udp://127.0.0.1:0")
    equal(ada.net:players()[2].transport, "udp")
    run_until(function()
        return ada.last_hash and bob.last_hash
    end)
    equal({ bob.heard.ended.reason, bob.last_hash, ada.steps(0) }, { "finished", ada.last_hash, 0 })
    assert(ada.net:stats().rollbacks > 0)
end)

test("a server replicates and a client predicts", function()
    meet()
    ada.net:predict("walk")
    bob.net:predict("walk")
    play("client_server")
    equal(bob.world:get(bob.hero(0), bob.Hero).name, "Ada")
    equal(bob.world:get(bob.hero(1), karat.Replicated).owner, 1)
    run_until(function()
        return bob.steps(1) > 0
    end)
    equal(ada.steps(1), 0)
    ada.net:send_message(karat.other_players, "\0\xff")
    run_until(function()
        return ada.steps(1) > 0 and bob.heard.message
    end)
    equal(bob.heard.message.data, "\0\xff")
end)

test("a call is answered or refused, and its handler may fail", function()
    meet()
    local outcomes = {}
    local function ask(about, name)
        local count = #outcomes
        bob.world:set_resource(bob.Rename { hero = bob.hero(about), name = name })
        bob.net:call_player(0, "Rename", function(_, outcome)
            table.insert(outcomes, outcome)
        end)
        run_until(function()
            return #outcomes > count
        end)
    end
    bob.net:on_call("Rename", { callers = "owner", reply = "Receipt" })
    ada.net:on_call("Rename", { callers = "owner", reply = "Receipt" }, function()
        local name = ada.world:resource(ada.Rename).name
        assert(name ~= "", "no name")
        ada.world:set_resource(ada.Receipt { letters = #name })
    end)
    play("client_server")
    ask(1, "Grace")
    ask(0, "Eve")
    equal(outcomes, { "answered", "refused" })
    equal(bob.world:resource(bob.Receipt).letters, 5)
    check.fails("callback", "no name", function()
        ask(1, "")
    end)
end)

test("a strategy runs the ticks", function()
    meet()
    for _, net in ipairs { ada.net, bob.net } do
        net:set_strategy(function(due)
            for _ = 1, due do
                net:send_message(karat.other_players, net:take_input())
            end
            for _, event in ipairs(net:events()) do
                if event.kind == "message" then
                    net:give_input(event.player, event.data)
                    net:run_tick()
                end
            end
        end)
    end
    play("custom")
    run_until(function()
        return ada.steps(1) >= 10
    end)
    equal(bob.steps(1), 0)
end)

test("a lobby is found and joined", function()
    meet()
    local service, tags = assert(os.getenv("LOBBY_SERVICE")), { { key = "map", value = "cave" } }
    ada.lobbies:connect(service, "Ada")
    bob.lobbies:connect(service, "Bob")
    ada.lobbies:create_lobby { name = "Café", tags = tags }
    -- The games' clocks stand still, so that nothing times out however slow the service is.
    run_until(function()
        return ada.lobbies:is_owner()
    end, 0)
    bob.lobbies:search { tags = tags }
    run_until(function()
        return #bob.lobby_news == 2
    end, 0)
    equal(bob.lobbies:found(), { ada.lobbies:current() })
    bob.lobbies:join(bob.lobbies:found()[1].id)
    run_until(function()
        return #bob.lobbies:members() == 2
    end, 0)
    equal({ bob.lobbies:current().name, bob.lobbies:current().tags }, { "Café", tags })
    local first, second = table.unpack(bob.lobbies:members())
    equal({ first.name, first.is_owner, second.name, second.is_local }, { "Ada", true, "Bob", true })
    equal({ table.unpack(bob.lobby_news, 1, 3) }, { "connected", "listed", "entered" })
end)
