-- The title, the list of games and the lobby. None of this is part of the simulation.
local arena = require "arena"
local settings = require "settings"

local game = arena.game
local ui, input, net, lobbies = game:ui(), game:input(), game:net(), game:lobbies()
local MODES = { rollback = "rollback", client_server = "client-server" }

local player_name, service, notice = "Player", settings.service, ""
local screen, lan_count = nil, 0
local screens = {}

local function button(text, action, enabled)
    return { "button", text, name = text, on_click = action, enabled = enabled }
end

local function show(name)
    screen = name
    ui:clear()
    if name then
        local panel = { "panel", menu = true, anchor = "center", width = 380, direction = "column" }
        panel.gap, panel.on_back = 8, screens.back
        for _, widget in ipairs(screens[name]()) do
            table.insert(panel, widget)
        end
        table.insert(panel, { "label", notice, style = "muted", visible = notice ~= "" })
        ui:build(nil, panel)
    end
end

-- An address that the player has typed, or a transport that a browser lacks, may be refused.
local function attempt(action)
    return function()
        notice = ""
        net:configure {
            game = "Ring Out 1",
            player_name = player_name,
            transports = settings.transports,
        }
        local worked, problem = pcall(action)
        if not worked then
            notice = problem and problem.message or tostring(problem)
            show(screen)
        end
    end
end

local function quick_match(mode)
    return attempt(function()
        local tags = { { key = "mode", value = mode } }
        lobbies:connect(service, player_name)
        lobbies:quick_match({ tags = tags }, { name = player_name .. "'s ring", tags = tags })
    end)
end

local function mode_of(lobby)
    local tag = lobby.tags[1]
    return tag and MODES[tag.value] and tag.value or "rollback"
end

local function field(text, keep)
    local function changed(event)
        keep(ui:text(event.widget))
    end
    return { "text_field", text, max_length = 60, on_change = changed }
end

function screens.back()
    net:leave()
    lobbies:disconnect()
    lobbies:search_lan("")
    input:send_command("clear")
    show("title")
end

function screens.title()
    local practise = attempt(function()
        net:host { start_with = 1 }
        input:send_command("bots")
    end)
    local host_lan = attempt(function()
        local listen, lan = { "udp://0.0.0.0:0" }, "udp://0.0.0.0:7771"
        net:host { mode = "client_server", listen = listen, lan_address = lan, start_with = 1 }
    end)
    local find = attempt(function()
        lobbies:connect(service, player_name)
        lobbies:search()
        lobbies:search_lan()
        show("games")
    end)
    return {
        { "label", "Ring Out", style = "title" },
        { "label", "Arrows push. Space dashes. Stay on the ring.", style = "muted" },
        button("Practise against bots", practise),
        button("Quick match, rollback", quick_match("rollback")),
        button("Quick match, client-server", quick_match("client_server")),
        button("Find a game", find),
        button("Host on this network", host_lan, net:has_transport("udp")),
        field(player_name, function(text)
            player_name = text
        end),
        field(service, function(text)
            service = text
        end),
    }
end

function screens.games()
    local rows = { { "label", "Games", style = "title" } }
    for _, lobby in ipairs(lobbies:found()) do
        local seats = ("%d/%d"):format(lobby.member_count, lobby.max_members)
        local text = ("%s, %s, %s"):format(lobby.name, MODES[mode_of(lobby)], seats)
        local join = attempt(function()
            lobbies:join(lobby.id)
        end)
        table.insert(rows, button(text, join))
    end
    for _, match in ipairs(lobbies:lan_matches()) do
        local text = ("%s, nearby, %d/%d"):format(match.name, match.player_count, match.max_players)
        local join = attempt(function()
            net:join(match.address)
        end)
        table.insert(rows, button(text, join))
    end
    table.insert(rows, button("Back", screens.back))
    return rows
end

function screens.lobby()
    local lobby, members = lobbies:current(), lobbies:members()
    local rows = {
        { "label", lobby.name, style = "title" },
        { "label", "A " .. MODES[mode_of(lobby)] .. " match for two to four", style = "muted" },
    }
    local all_ready, is_ready = #members > 1, false
    for index, member in ipairs(members) do
        local status = member.is_owner and "hosts" or member.ready and "is ready" or "is not ready"
        table.insert(rows, { "label", member.name .. " " .. status, color = arena.colors[index] })
        all_ready = all_ready and (member.ready or member.is_owner)
        is_ready = is_ready or (member.is_local and member.ready)
    end
    local function start()
        lobbies:start()
    end
    local function toggle()
        lobbies:set_ready(not is_ready)
    end
    if lobbies:is_owner() then
        table.insert(rows, button("Start", start, all_ready))
    else
        table.insert(rows, button(is_ready and "Not ready" or "Ready", toggle))
    end
    table.insert(rows, button("Leave", screens.back))
    return rows
end

local function follow_lobby(event)
    if event.kind == "started" then
        net:play_lobby { mode = mode_of(lobbies:current()) }
    elseif net:state() == "offline" then
        notice = event.text ~= "" and event.text or notice
        local is_in_one = lobbies:current().id ~= ""
        show(is_in_one and "lobby" or screen == "games" and "games" or "title")
    end
end

local function follow_match(event)
    if event.kind == "started" then
        lobbies:search_lan("")
        show(nil)
    elseif event.kind == "ended" then
        local winner = game:world():resource(arena.Round).winner
        local has_winner = event.reason == "finished" and winner ~= ""
        notice = has_winner and winner .. " has won the match!" or event.text
        game:log():info(notice)
        input:send_command("clear")
        if lobbies:is_owner() then
            lobbies:reopen()
        end
        show(lobbies:current().id ~= "" and "lobby" or "title")
    end
end

game:update(function()
    for _, event in ipairs(lobbies:events()) do
        follow_lobby(event)
    end
    for _, event in ipairs(net:events()) do
        follow_match(event)
    end
    if screen == "games" and lan_count ~= #lobbies:lan_matches() then
        lan_count = #lobbies:lan_matches()
        show("games")
    elseif not screen and input:pressed("escape") then
        screens.back()
    end
end)

show("title")
