-- The pointer, the marks on the board and the panel beside it. None of this is part of the simulation.
local karat = require "karat"
local rules = require "rules"
local scenery = require "scenery"

return function(game, board, act)
    local input, net, ui, graphics = game:input(), game:net(), game:ui(), game:graphics_3d()
    local camera = scenery.build(game)
    -- A match's ticks stand still while a player thinks, so this takes the time from the clock.
    local thinking = karat.Stopwatch()

    local function connect(open)
        local has_opened, problem = pcall(open, ui:text(ui:get("address")))
        ui:set_text(ui:get("notice"), has_opened and "" or problem.message)
    end

    local function host(address)
        net:host { mode = "custom", listen = { address }, max_players = 2, start_with = 2 }
    end

    local function join(address)
        net:join(address)
    end

    local function button(text, action, argument)
        local function click()
            action(argument)
        end
        return { "button", text, name = text:lower(), grow = 1, on_click = click }
    end

    local function set_quality(event)
        local quality = graphics:quality()
        quality.msaa, quality.shadow_size = event.value == 1, event.value == 1 and 2048 or 512
        graphics:set_quality(quality)
    end

    ui:build(nil, {
        "panel",
        anchor = "right",
        x = -16,
        width = 244,
        direction = "column",
        { "label", "Reversi", style = "title" },
        { "label", name = "score", style = "heading" },
        { "label", name = "status", min_height = 48 },
        { "text_field", "ws://127.0.0.1:7779", name = "address" },
        { "box", name = "offline", gap = 8, button("Host", connect, host), button("Join", connect, join) },
        button("Leave", net.leave, net),
        { "checkbox", "Fine graphics", name = "fine", checked = true, on_change = set_quality },
        { "label", name = "notice", style = "muted" },
    })

    local function own_player()
        return net:state() == "playing" and net:local_player() or 0
    end

    local function may_act()
        return board.turn == own_player() and board.busy == 0
    end

    --- Where the pointer's ray meets the top of the board.
    local function pointed_cell()
        local ray = graphics:screen_to_ray(camera, input:mouse_position())
        local reach = -ray.origin.y / ray.direction.y
        local x, z = ray.origin.x + ray.direction.x * reach, ray.origin.z + ray.direction.z * reach
        return rules.cell_at(math.floor(x + 4), math.floor(z + 4))
    end

    local function status(black, white)
        if net:state() == "waiting" or net:state() == "joining" then
            return "Waiting for the other player"
        elseif board.over then
            local result = black == white and "A draw" or black > white and "Black wins" or "White wins"
            return result .. (own_player() == board.turn and ". Click the board to play again" or "")
        elseif board.turn == own_player() then
            return ("Your move, with %s"):format(board.turn == 0 and "black" or "white")
        end
        return ("Their move (%.0f s)"):format(thinking:seconds())
    end

    local function follow_match()
        for _, event in ipairs(net:events()) do
            if event.kind == "left" then
                net:leave()
            elseif event.kind == "ended" then
                ui:set_text(ui:get("notice"), event.text)
            end
        end
        if board.has_guest and net:state() ~= "playing" then
            input:send_command("alone")
        end
        ui:set_visible(ui:get("offline"), net:state() == "offline")
        ui:set_visible(ui:get("leave"), net:state() ~= "offline")
    end

    game:update("screen", function()
        follow_match()
        local cell = pointed_cell()
        if input:mouse_pressed("left") and cell and may_act() then
            act(board.over and "again" or "move", tostring(cell))
        elseif input:pressed("escape") then
            game:quit()
        end
        if board.busy > 0 then
            thinking:restart()
        end
        local black, white = rules.count(board.cells, 0), rules.count(board.cells, 1)
        ui:set_text(ui:get("score"), ("Black %d, white %d"):format(black, white))
        ui:set_text(ui:get("status"), status(black, white))
    end)

    game:render("marks", function(draw)
        local pointed = pointed_cell()
        draw:set_space("screen")
        for _, cell in ipairs(may_act() and rules.moves(karat.copy(board.cells), board.turn) or {}) do
            local at = graphics:world_to_screen(camera, scenery.middle_of(cell))
            draw:circle({ at.x, at.y }, cell == pointed and 12 or 5, { color = "#FFD75E" })
        end
    end)
end
