-- A network strategy for taking turns. The world stands still until a player acts, and each move is one message.
local karat = require "karat"

--- Returns the function through which this game's player sends a command.
return function(game, board)
    local net = game:net()
    local arrived, has_acted = {}, false

    --- Gives the next tick the input of the player whose turn it is, if they have acted.
    local function give_move()
        if board.turn == net:local_player() and has_acted then
            local own = net:take_input()
            net:send_message(karat.other_players, own)
            net:give_input(board.turn, own)
            has_acted = false
            return true
        elseif board.turn ~= net:local_player() and arrived[1] then
            local is_whole = pcall(net.give_input, net, board.turn, table.remove(arrived, 1))
            if not is_whole then
                net:leave()
            end
            return is_whole
        end
        return false
    end

    net:set_strategy(function(ticks)
        if net:stats().ticks == 0 then
            arrived, has_acted = {}, false
            net:run_tick() -- It seats the players.
        end
        for _, event in ipairs(net:events()) do
            if event.kind == "message" then
                table.insert(arrived, event.data)
            end
        end
        -- The ticks in which discs turn need nobody's input, so each game runs them by its own clock.
        for _ = 1, ticks do
            if board.busy == 0 and not give_move() then
                break
            end
            net:run_tick()
        end
    end)

    return function(name, data)
        game:input():send_command(name, data)
        has_acted = true
    end
end
