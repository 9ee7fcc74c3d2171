-- The title, the options and the ending.
local tour = require "tour"

local game = tour.game
local ui, scenes, audio = game:ui(), game:scenes(), game:audio()
local journey = game:world():resource(tour.Journey)

local music = game:assets():load("vale/music.ogg")
ui:set_theme(game:assets():load("ui/menus.theme.toml"))

local function button(text, action)
    return { "button", text, on_click = action }
end

local title = game:scene("title", { file = "title.scene.json" })

title:on_enter(function()
    game:world():set_resource(tour.Journey)
end)

title:on_show(function()
    audio:play_music(music, { fade = 1 })
    ui:build(nil, { "image", texture = game:load_texture("ui/title.png"), anchor = "top", y = 14 })
    ui:build(nil, {
        "box",
        menu = true,
        anchor = "center",
        y = 30,
        width = 72,
        direction = "column",
        gap = 3,
        button("Play", function()
            tour.travel("level", "vale/level.prefab.json")
        end),
        button("Quit", function()
            game:quit()
        end),
    })
end)

game:scene("options"):on_show(function(heading)
    local function resume()
        scenes:pop()
    end
    local function set_volume(event)
        audio:set_channel_volume("music", event.value)
    end
    ui:build(nil, {
        "panel",
        modal = true,
        anchor = "center",
        width = 140,
        direction = "column",
        on_back = resume,
        { "label", heading, style = "title" },
        button("Resume", resume),
        { "label", "Music" },
        { "slider", value = audio:channel_volume("music"), step = 0.1, on_change = set_volume },
    })
end)

game:scene("ending", { file = "title.scene.json" }):on_show(function()
    local time = tour.clock(journey.ticks)
    local tally = ("Gems: %d of %d, Tumbles: %d, Time: %s"):format(
        journey.gems,
        journey.all_gems,
        journey.tumbles,
        time
    )
    game:log():info("the end: " .. tally)
    ui:build(nil, {
        "panel",
        menu = true,
        anchor = "top",
        y = 20,
        direction = "column",
        { "label", "The vale is lit!", style = "title" },
        { "label", tally, style = "muted" },
        button("Thank you for playing", function()
            scenes:go_to("title", { transition = "fade" })
        end),
    })
end)
