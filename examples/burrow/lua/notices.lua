-- A line across the top of the screen, which also shows each warning of the game's log.
local common = require "common"
local karat = require "karat"
local game = common.game

local SECONDS = 4
local notice, shown_until = "", 0

local notices = {}

---@param text string
function notices.show(text)
    notice, shown_until = text, game:time() + SECONDS
end

-- A listener takes the place of standard error, so this one writes there too.
game:log():set_listener(function(level, message)
    io.stderr:write(level, ": ", message, "\n")
    if level == "warning" then
        notices.show(message)
    end
end)

game:render("notice", function(draw)
    if game:time() < shown_until then
        draw:set_space("screen")
        draw:set_layer(karat.ui_layer + 1)
        draw:rect({ 0, 0, common.WIDTH, 28 }, { color = "#FFC93C" })
        draw:text(notice, { common.WIDTH / 2, 4 }, { size = 16, color = "#2E1D14", align = "center" })
    end
end)

return notices
