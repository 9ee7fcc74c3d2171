-- `sprites` in Karat, two ways. The numbers are those of scene.hpp.
local karat = require "karat"
local Transform2D = karat.Transform2D

local WIDTH, HEIGHT, SIDE, COUNT = 1920, 1080, 8, 100000
local WARM_UP_FRAMES, TIMED_FRAMES, TICK_RATE = 10, 100, 64

local thread_ms = assert(package.loadlib(assert(os.getenv("THREAD_CLOCK")), "thread_ms"))

-- With workers, some of the cost would not be on the measured thread.
local game = karat.Game { width = WIDTH, height = HEIGHT, tick_rate = TICK_RATE, workers = 0, window = "headless" }
local Velocity = game:component("Velocity", { x = "f32", y = "f32" })
local bouncers = game:query(Transform2D, Velocity)

local function bounce_along(positions, speeds, limit, dt)
    positions:add_scaled(speeds, dt)
    for _, row in ipairs(positions:rows_outside(0, limit)) do
        speeds[row] = -speeds[row]
    end
end

local function bounce_columns(dt)
    for _, places, velocities in bouncers:batches() do
        bounce_along(places.x, velocities.x, WIDTH, dt)
        bounce_along(places.y, velocities.y, HEIGHT, dt)
    end
end

local function bounce_each(dt)
    for _, place, velocity in bouncers:each() do
        local x, y = place.x + velocity.x * dt, place.y + velocity.y * dt
        place.x, place.y = x, y
        if x < 0 or x > WIDTH then
            velocity.x = -velocity.x
        end
        if y < 0 or y > HEIGHT then
            velocity.y = -velocity.y
        end
    end
end

local function make_ball()
    local pixels = {}
    for index = 1, SIDE * SIDE do
        local distance = karat.math.distance({ (index - 1) % SIDE, (index - 1) // SIDE }, { 3.5, 3.5 })
        pixels[index] = { 0xFF, 0xC8, 0x3C, math.floor(karat.math.clamp(4.2 - distance, 0, 1) * 200) }
    end
    return game:graphics():create_texture("ball", { width = SIDE, height = SIDE, pixels = pixels })
end

local state = 1
local function below(limit)
    state = state * 16807 % 2147483647
    return state % limit
end

local sprite = karat.Sprite { texture = make_ball() }
for _ = 1, COUNT do
    local place = Transform2D { x = below(WIDTH), y = below(HEIGHT) }
    game:spawn { place, Velocity { x = below(401) - 200, y = below(401) - 200 }, sprite }
end
game:fixed_update(os.getenv("SUBJECT") == "karat-lua-each" and bounce_each or bounce_columns)

local times = {}
for frame = 1, WARM_UP_FRAMES + TIMED_FRAMES do
    local start = thread_ms()
    game:step()
    if frame > WARM_UP_FRAMES then
        table.insert(times, thread_ms() - start)
    end
end
assert(game:graphics():stats().instances == COUNT, "all must be drawn")

local sum = 0
for _, places in bouncers:batches() do
    sum = sum + places.x:sum() + places.y:sum()
end
table.sort(times)
print(('{"ms": %f, "checksum": "%.0f"}'):format(times[TIMED_FRAMES // 2 + 1], sum * TICK_RATE))
