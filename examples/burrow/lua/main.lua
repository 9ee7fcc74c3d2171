-- Burrow: fetch a kit from each room, and lead them all past the adders. The keys are on the screen.
--
-- This file has the menus. rooms.lua streams the rooms in, and play.lua has the rules. workshop.lua
-- is an editor, whose rooms packs.lua puts in a pack that a friend can drop in their folder `packs`.
require "notices"
require "play"
require "view"
require "workshop"
local common = require "common"
local ground = require "ground"
local packs = require "packs"
local game = common.game
local ui, scenes = game:ui(), game:scenes()

ui:set_theme(game:assets():load("burrow.theme.toml"))

---@param heading string
---@param choices [string, fun()][]
---@param on_back? fun()
local function menu(heading, choices, on_back)
    local panel = { "panel", menu = true, anchor = "center", direction = "column", min_width = 300, on_back = on_back }
    table.insert(panel, { "label", heading, style = "title", text_align = "center" })
    for _, choice in ipairs(choices) do
        table.insert(panel, { "button", choice[1], on_click = choice[2] })
    end
    ui:build(nil, panel)
end

local function pop()
    scenes:pop()
end

---A trip starts from the title or from the workshop, which then lies under it.
---@return string
local function way_back()
    return scenes:stack()[2] == "workshop" and "Back to the workshop" or "Back to the title"
end

game:scene("title"):on_show(function()
    local choices = {}
    local function offer(text, folder)
        table.insert(choices, {
            text,
            function()
                packs.play(folder)
            end,
        })
    end
    offer("Play", "rooms")
    table.insert(choices, {
        "Workshop",
        function()
            scenes:push("workshop", { hide_below = true })
        end,
    })
    for _, burrow in ipairs(packs.mount_all()) do
        offer(burrow.name, burrow.folder)
    end
    table.insert(choices, {
        "Quit",
        function()
            game:quit()
        end,
    })
    menu("Burrow", choices)
end)

game:scene("burrow"):on_hide(packs.put_away)

game:scene("pause"):on_show(function()
    local function leave()
        scenes:pop()
        scenes:pop()
    end
    menu("Paused", { { "Resume", pop }, { way_back(), leave } }, pop)
end)

game:scene("home"):on_show(function()
    menu("All home!", { { way_back(), pop } }, pop)
end)

local den = ground.layers {}

game:schedule():add_system({ name = "den", stage = "draw", scene = "title home" }, function()
    local draw = game:draw()
    draw:set_space("screen")
    ground.draw(draw, { x = 116, y = 58 }, den)
    for place = 0, scenes:current() == "home" and math.min(common.rabbit.kits, 12) or 3 do
        local bounce = 8 * math.abs(math.sin(game:time() * 5 + place))
        draw:sprite(place == 0 and common.LOOKS.rabbit or common.LOOKS.kit, { x = 750 - place * 46, y = 478 - bounce })
    end
end)

scenes:go_to("title")
game:run()
