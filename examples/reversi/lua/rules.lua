-- The rules, and a player who knows them. A board is a list of 64 cells, row after row.
local rules = { SIDE = 8, EMPTY = -1 }

local SIDE, EMPTY = rules.SIDE, rules.EMPTY
local DIRECTIONS = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } }
-- What a cell is worth, by how far it is from the nearest two edges. One beside a corner gives that away.
local WORTH = { { 60, -12, 8, 5 }, { -12, -25, -2, -2 }, { 8, -2, 2, 1 }, { 5, -2, 1, 1 } }

--- Both count from 0.
function rules.column_and_row(cell)
    return (cell - 1) % SIDE, (cell - 1) // SIDE
end

--- Nil off the board.
function rules.cell_at(x, y)
    return x >= 0 and x < SIDE and y >= 0 and y < SIDE and y * SIDE + x + 1 or nil
end

function rules.opening()
    local cells = {}
    for cell = 1, SIDE * SIDE do
        cells[cell] = EMPTY
    end
    cells[28], cells[29], cells[36], cells[37] = 1, 0, 0, 1
    return cells
end

--- The cells that a move would turn. It is legal if there are any.
function rules.captures(cells, player, cell)
    local captured = {}
    if cells[cell] ~= EMPTY then
        return captured
    end
    local x, y = rules.column_and_row(cell)
    for _, direction in ipairs(DIRECTIONS) do
        local line = {}
        repeat
            local reached = rules.cell_at(x + direction[1] * (#line + 1), y + direction[2] * (#line + 1))
            if cells[reached] == player then
                table.move(line, 1, #line, #captured + 1, captured)
            end
            line[#line + 1] = reached
        until cells[reached] ~= 1 - player
    end
    return captured
end

function rules.moves(cells, player)
    local moves = {}
    for cell = 1, #cells do
        if #rules.captures(cells, player, cell) > 0 then
            table.insert(moves, cell)
        end
    end
    return moves
end

--- The board after a legal move.
function rules.after(cells, player, cell)
    local changed = table.move(cells, 1, #cells, 1, {})
    for _, captured in ipairs(rules.captures(cells, player, cell)) do
        changed[captured] = player
    end
    changed[cell] = player
    return changed
end

function rules.count(cells, player)
    local count = 0
    for _, owner in ipairs(cells) do
        count = count + (owner == player and 1 or 0)
    end
    return count
end

--- It likes good cells, and leaving the other player few moves.
function rules.best_move(cells, player)
    local best, most = nil, -math.huge
    for _, cell in ipairs(rules.moves(cells, player)) do
        local x, y = rules.column_and_row(cell)
        local worth = WORTH[math.min(y + 1, SIDE - y)][math.min(x + 1, SIDE - x)]
        worth = worth - 2 * #rules.moves(rules.after(cells, player, cell), 1 - player)
        if worth > most then
            best, most = cell, worth
        end
    end
    return best
end

return rules
