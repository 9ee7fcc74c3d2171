-- The simulation. It hears only commands, and is the same against the computer and in a match.
local karat = require "karat"
local rules = require "rules"
local scenery = require "scenery"

local BLACK, WHITE = 0, 1
local FACES = { [BLACK] = { 0, 0, 0, 1 }, [WHITE] = { 1, 0, 0, 0 } }
local TICKS_A_MOVE = 50

--- Returns a view of the board.
return function(game)
    local world, input, animation = game:world(), game:input(), game:animation()
    local Board = world:component("Board", {
        cells = "list<i32>",
        turn = "i32", -- Once it is over, who may start the next game.
        busy = "i32", -- Ticks until the discs have come to rest.
        over = "bool",
        has_guest = "bool",
    })
    world:set_resource(Board)
    local board, discs = world:resource(Board), {}

    local shape, glossy = scenery.make_disc(game:models()), game:models():create_material("glossy", { roughness = 0.3 })
    for cell = 1, rules.SIDE * rules.SIDE do
        local at = scenery.middle_of(cell)
        local place = karat.Transform3D { x = at.x, y = scenery.DISC_Y, z = at.z }
        discs[cell] = world:spawn { place, karat.Mesh3D { model = shape, material = glossy } }
    end

    local function lay(cell, player, height)
        local disc = discs[cell]
        animation:cancel_tweens(disc)
        game:models():set_hidden(disc, player == rules.EMPTY)
        local place = world:get(disc, karat.Transform3D)
        place.y, place.rotation = scenery.DISC_Y + height, FACES[player] or FACES[BLACK]
        world:skip_interpolation(disc)
    end

    local function begin(has_guest)
        world:set_resource(Board { cells = rules.opening(), turn = BLACK, busy = 2, has_guest = has_guest })
        for cell, player in ipairs(board.cells) do
            lay(cell, player, 0)
        end
    end

    local function move(cell)
        local cells, player = karat.copy(board.cells), board.turn
        local captured = rules.captures(cells, player, cell)
        if #captured == 0 then
            return
        end
        lay(cell, player, 0.8)
        animation:tween(discs[cell], "Transform3D.y", scenery.DISC_Y, { seconds = 0.3, ease = "out_bounce" })
        for _, other in ipairs(captured) do
            local delay = 0.04 * karat.math.distance3(scenery.middle_of(cell), scenery.middle_of(other))
            local hop = { seconds = 0.2, delay = delay, ease = "out_quad", yoyo = true }
            animation:tween(discs[other], "Transform3D.y", 0.7, hop)
            animation:tween_quat(discs[other], "Transform3D.rotation", FACES[player], { seconds = 0.4, delay = delay })
        end

        cells = rules.after(cells, player, cell)
        board.cells, board.busy = cells, TICKS_A_MOVE
        if #rules.moves(cells, 1 - player) > 0 then
            board.turn = 1 - player
        elseif #rules.moves(cells, player) == 0 then
            board.over, board.turn = true, BLACK
            game:log():info(("black %d, white %d"):format(rules.count(cells, BLACK), rules.count(cells, WHITE)))
        end
    end

    game:fixed_update("play", function()
        board.busy = math.max(board.busy - 1, 0)
        for _, event in ipairs(world:events(karat.PlayerEvent)) do
            if event.joined and event.player == WHITE then
                begin(true)
            end
        end
        for _, player in ipairs { BLACK, WHITE } do
            for _, command in ipairs(input:commands(player)) do
                local may_act = player == board.turn and board.busy == 0
                if command.name == "alone" and game:net():state() ~= "playing" then
                    begin(false)
                elseif command.name == "again" and may_act and board.over then
                    begin(board.has_guest)
                elseif command.name == "move" and may_act then
                    move(math.tointeger(tonumber(command.data)))
                end
            end
        end
        if board.turn == WHITE and board.busy == 0 and not board.has_guest then
            move(rules.best_move(karat.copy(board.cells), WHITE))
        end
    end)

    begin(false)
    return board
end
