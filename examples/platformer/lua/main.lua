-- Lamplighter: carry the flame through the vale, and up to the lighthouse.
--
-- The arrows run, Space jumps, Down drops through a ledge and Esc pauses. WASD, gamepads and touch work too.
-- Levels are Tiled maps, and each of their objects names a prefab in assets/prefabs.
require "level"
require "menus"

local game = require("shared").game
game:scenes():go_to("title", { transition = "fade", cover_ticks = 0 })
game:run()
