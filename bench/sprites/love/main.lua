-- `sprites` in LÖVE: a streaming SpriteBatch, refilled each frame, with the state in FFI structs.
local ffi = require("ffi")

local WIDTH, HEIGHT, SIDE, COUNT = 1920, 1080, 8, 100000
local WARM_UP_FRAMES, TIMED_FRAMES, TICK_RATE = 10, 100, 64
local THREAD_CLOCK = 3

ffi.cdef([[
    typedef struct { long seconds, nanoseconds; } timespec;
    int clock_gettime(int clock, timespec *time);
    typedef struct { double x, y, velocity_x, velocity_y; } bouncer;
]])

local function thread_ms()
    local now = ffi.new("timespec")
    ffi.C.clock_gettime(THREAD_CLOCK, now)
    return tonumber(now.seconds) * 1e3 + tonumber(now.nanoseconds) / 1e6
end

local state = 1
local function below(limit)
    state = state * 16807 % 2147483647
    return state % limit
end

local function frame(bouncers, batch)
    batch:clear()
    for i = 0, COUNT - 1 do
        local b = bouncers[i]
        b.x = b.x + b.velocity_x / TICK_RATE
        b.y = b.y + b.velocity_y / TICK_RATE
        if b.x < 0 or b.x > WIDTH then
            b.velocity_x = -b.velocity_x
        end
        if b.y < 0 or b.y > HEIGHT then
            b.velocity_y = -b.velocity_y
        end
        batch:add(b.x - SIDE / 2, b.y - SIDE / 2)
    end
    love.graphics.draw(batch)
end

function love.run()
    local image = love.graphics.newImage(love.image.newImageData(SIDE, SIDE))
    local batch = love.graphics.newSpriteBatch(image, COUNT, "stream")
    local bouncers = ffi.new("bouncer[?]", COUNT)
    for i = 0, COUNT - 1 do
        bouncers[i] = { below(WIDTH), below(HEIGHT), below(401) - 200, below(401) - 200 }
    end

    local times = {}
    for index = 1, WARM_UP_FRAMES + TIMED_FRAMES do
        local start = thread_ms()
        frame(bouncers, batch)
        if index > WARM_UP_FRAMES then
            table.insert(times, thread_ms() - start)
        end
        -- Not timed: a software driver copies the whole window here.
        love.graphics.present()
    end

    local sum = 0
    for i = 0, COUNT - 1 do
        sum = sum + bouncers[i].x + bouncers[i].y
    end
    table.sort(times)
    local result = '{"ms": %f, "checksum": "%.0f"}'
    print(result:format(times[TIMED_FRAMES / 2 + 1], sum * TICK_RATE))
    return function()
        return 0
    end
end
