-- The first level of Lamplighter. The arrows run, Space jumps, Down drops and Esc pauses.
require "level"
require "menus"

local game = require("tour").game
local input = game:input()

input:bind_key("run", "left", -1)
input:bind_key("run", "right")
input:bind_gamepad_axis("run", "left_x")
input:bind_key("jump", "space")
input:bind_gamepad_button("jump", "south")
input:bind_key("drop", "down")
input:bind_gamepad_axis("drop", "left_y")
input:bind_key("pause", "escape")
input:bind_gamepad_button("pause", "start")

-- A circle that closes on the middle of the screen, and opens again.
game:scenes():define_transition("iris", function(frame)
    local reach = (frame.size.x + frame.size.y) / 2
    local ring = { color = "#241a36", outline = math.max(reach * frame.cover, 0.01) }
    game:draw():circle({ frame.size.x / 2, frame.size.y / 2 }, reach, ring)
end)

game:scenes():go_to("title", { transition = "fade", cover_ticks = 0 })
game:run()
