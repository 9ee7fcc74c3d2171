-- The game, and the line at the foot of the screen, which every part may write to.
local karat = require "karat"

local studio = { message = "", message_age = math.huge }

studio.game = karat.Game { title = "Beats", width = 400, height = 225, scale = 3 }
studio.game:graphics():set_default_texture_def { filter = "nearest" }

---@param message string
function studio.say(message)
    studio.message, studio.message_age = message, 0
    studio.game:log():info(message)
end

return studio
