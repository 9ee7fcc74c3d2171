-- What is seen and heard. None of this is part of the simulation.
local karat = require "karat"
local art = require "art"
local meadow = require "meadow"

local game, night = meadow.game, meadow.night
local graphics = game:graphics()

local WIDTH, HEIGHT = 960, 540
local JAR = { x = 800, y = 368, width = 100, height = 136 }
local LIGHT = "#E4FF7A"
local SCALE = { 1, 9 / 8, 5 / 4, 3 / 2, 5 / 3 }
local NOTES = 40

-- A camera's target starts afresh in each frame. The other two keep what is drawn to them.
local lights = graphics:create_render_target("lights", { WIDTH, HEIGHT })
local trails = graphics:create_render_target("trails", { WIDTH, HEIGHT })
local scenery = graphics:create_render_target("scenery", { 2 * WIDTH, 2 * HEIGHT }, { filter = "linear" })
game:spawn {
    karat.Transform2D { x = WIDTH / 2, y = HEIGHT / 2 },
    karat.Camera2D { target = lights, background = "#000" },
}

local function cover(draw, texture, blend, tint)
    draw:sprite({ texture = texture, size = { WIDTH, HEIGHT }, origin = { 0, 0 }, blend = blend, tint = tint }, {})
end

local function glow(draw, x, y, size, tint)
    draw:sprite({ texture = art.glow, size = { size, size }, tint = tint, blend = "add" }, { x = x, y = y })
end

local function draw_jar(draw, clock)
    local share, middle = night.caught / meadow.JAR_HOLDS, JAR.x + JAR.width / 2
    glow(draw, middle, JAR.y + 80, 420, { 190, 230, 70, math.floor(130 * share) })
    -- The light is as large as the jar, and cut off at the level that it has reached.
    local level = (JAR.height - 10) * share
    draw:set_clip { JAR.x, JAR.y + JAR.height - 5 - level, JAR.width, level }
    draw:rect({ JAR.x + 5, JAR.y + 5, JAR.width - 10, JAR.height - 10 }, { color = "#9CC83C70", corner_radius = 20 })
    for spark = 1, 90 do
        local x, y = math.sin(spark * 12.9 + clock * 0.9), math.sin(spark * 7.3 + clock * (0.2 + spark / 300))
        glow(draw, middle + 36 * x, JAR.y + 68 + 54 * y, 11, LIGHT)
    end
    draw:reset_clip()
    draw:nine_slice({ texture = art.glass, scale = 0.8, tint = "#C8E6FF" }, JAR)
    draw:nine_slice({ texture = art.glass, scale = 0.3, tint = "#C8E6FF" }, { middle - 34, JAR.y - 16, 68, 18 })
    draw:rect({ JAR.x + 12, JAR.y + 26, 5, 60 }, { color = "#FFFFFF50", corner_radius = 2.5 })
end

local function draw_lantern(draw)
    local x, y = night.lantern.x, night.lantern.y
    glow(draw, x, y, 300, "#FF9A3C50")
    draw:circle({ x, y - 17 }, 6, { color = "#5A3418", outline = 2 })
    draw:rect({ x - 10, y - 13, 20, 26 }, { color = "#FF9238", corner_radius = 8 })
    glow(draw, x, y, 44, "#FFE9B0")
    draw:rect({ x - 7, y - 15, 14, 4 }, { color = "#5A3418", corner_radius = 1 })
    draw:rect({ x - 7, y + 11, 14, 4 }, { color = "#5A3418", corner_radius = 1 })
end

local function draw_panel(draw)
    local is_full = night.caught == meadow.JAR_HOLDS
    local count = is_full and ("Full in %.1f seconds!"):format(night.seconds)
        or ("%d of %d"):format(night.caught, meadow.JAR_HOLDS)
    local advice = is_full and "Click to let them go" or "Lead them gently to the jar"
    draw:nine_slice({ texture = art.glass, scale = 0.5, tint = "#8FA8E8" }, { 16, 16, 280, 76 })
    draw:text(count, { 34, 24 }, { size = 26, color = LIGHT })
    draw:text(advice, { 34, 60 }, { size = 16, color = "#A9B8E8" })
end

--- The slowest parts of a frame, and the memory that the fireflies take.
local function draw_costs(draw)
    local lines = {}
    for _, zone in ipairs(game:profiler():zones()) do
        if #lines < 5 then
            table.insert(lines, ("%s: %.2f ms"):format(zone.name, zone.milliseconds))
        end
    end
    for _, use in ipairs(game:profiler():memory()) do
        if use.name == "world" then
            table.insert(lines, ("world: %.1f MB"):format(use.bytes / 1e6))
        end
    end
    draw:text(table.concat(lines, "\n"), { 20, 104 }, { size = 16, color = "#FFFFFF" })
end

local shows_costs = false
local clock, fade, note, has_scenery = 0, 0, 0, false

game:update(function(dt)
    clock, fade = clock + dt, math.floor(600 * math.min(dt, 0.03))
    -- The chimes climb as the jar fills.
    local reached = NOTES * night.caught // meadow.JAR_HOLDS
    if reached > note then
        local step = reached // 8 + reached % 4
        game:audio():play(art.chime, { pitch = SCALE[step % 5 + 1] * (1 + step // 5), volume = 0.6, pan = 0.5 })
    end
    note = reached
    if game:input():pressed("p") then
        shows_costs = not shows_costs
        game:profiler():set_enabled(shows_costs)
    elseif game:input():pressed("escape") then
        game:quit()
    end
end)

game:render(function(draw)
    draw:set_space("screen")
    if not has_scenery then
        has_scenery = true
        draw:set_target(scenery)
        art.draw_scenery(draw)
        draw:set_target(trails)
        draw:clear("#000")
    end
    draw:set_target(trails)
    draw:rect({ -1, -1, WIDTH + 2, HEIGHT + 2 }, { color = { r = 0, g = 0, b = 0, a = 2 * fade } })
    cover(draw, lights, "add", { r = 120, g = 255, b = 150, a = 3 * fade })

    draw:set_target(nil)
    cover(draw, scenery, "alpha")
    cover(draw, trails, "add")
    cover(draw, lights, "add")
    draw_jar(draw, clock)
    draw_lantern(draw)
    draw_panel(draw)
    if shows_costs then
        draw_costs(draw)
    end
end)
