-- test_reversi.py runs this beside the example's modules: two games in one process play a whole match.
local karat = require "karat"
local rules = require "rules"

local function open(address)
    local game = karat.Game { width = 960, height = 540, window = "headless", renderer = "null", run_controls = false }
    local board = require "play"(game)
    require "screen"(game, board, require "turns"(game, board))
    game:net():configure { transports = { webrtc = false } }
    game:net():set_conditions { latency_ms = 80, jitter_ms = 30 }
    game:ui():set_text(game:ui():get("address"), address)
    return { game = game, board = board, net = game:net(), world = game:world(), ui = game:ui() }
end

local host, guest = open("memory://table"), open("memory://table")

-- The guest has half as many frames.
local function run(seconds)
    for _ = 1, seconds * 10 do
        host.game:step_by(0.05)
        host.game:step_by(0.05)
        guest.game:step_by(0.1)
    end
end

local function click(seat, x, y)
    seat.game:input():inject { kind = "mouse_move", position = { x, y } }
    seat.game:input():inject { kind = "mouse_button", down = true, position = { x, y } }
    seat.game:input():inject { kind = "mouse_button", down = false, position = { x, y } }
    run(1.5)
end

local function press(seat, name)
    local box = seat.ui:bounds(seat.ui:get(name))
    click(seat, box.x + box.width / 2, box.y + box.height / 2)
end

local function click_cell(seat, cell)
    for camera in seat.world:query(karat.with(karat.Camera3D)):each() do
        seat.at = seat.game:graphics_3d():world_to_screen(camera, require("scenery").middle_of(cell))
    end
    click(seat, seat.at.x, seat.at.y)
end

local function report(moment)
    local ticks = host.net:stats().ticks
    local discs = 64 - rules.count(guest.board.cells, rules.EMPTY)
    print(("%s: %d discs, %d ticks, same %s"):format(moment, discs, ticks, host.world:hash() == guest.world:hash()))
end

run(0.2)
click_cell(guest, 20)
press(host, "host")
press(guest, "join")
report("seated")
click_cell(guest, 21)
run(15)
report("waited")
click_cell(host, 1)
report("missed")
for _ = 1, 60 do
    if not host.board.over then
        local turn = host.board.turn
        click_cell(turn == 0 and host or guest, rules.best_move(karat.copy(host.board.cells), turn))
    end
end
report(host.board.over and "over" or "stuck")
click_cell(host, 1)
report("again")
press(guest, "leave")
click_cell(host, 20)
run(1)
print(("alone: %s, %d white"):format(host.net:state(), rules.count(host.board.cells, 1)))
