local karat = require "karat"
local check = require "check"
local test, equal, near, fails = check.test, check.equal, check.near, check.fails
local Transform2D, Body2D, Collider2D = karat.Transform2D, karat.Body2D, karat.Collider2D

local function run(game, ticks)
    for _ = 1, ticks do
        game:step()
    end
end

test("the shared physics scene replays, and reaches the hash of the other languages", function()
    local game = check.game { asset_folder = "../physics" }
    local world = game:world()
    world:spawn { Transform2D { y = 100 }, Collider2D { width = 400 } }
    local wedge = Collider2D { shape = "polygon", points = { { 0, 0 }, { 20, 0 }, { 0, -20 } } }
    game:physics_2d():apply_impulse_at(world:spawn { Transform2D, Body2D, wedge }, { 30, 0 }, { 0, -20 })
    world:spawn { Transform2D { x = 60 }, Body2D, Collider2D { shape = "circle" }, karat.Joint2D }
    world:spawn { karat.Transform3D, karat.Collider3D { width = 9 } }
    local ball = world:spawn { karat.Transform3D { y = 2 }, karat.Body3D, karat.Collider3D { shape = "sphere" } }
    game:physics_3d():apply_impulse(ball, { 1, 0, 0 })

    local expected = game:assets():files():read_text("sdk-hash.txt"):match("%x+")
    local snapshot = karat.Snapshot()
    run(game, 40)
    world:save(snapshot)
    for _ = 1, 2 do
        run(game, 60)
        equal(("%016x"):format(world:hash()), expected)
        world:restore(snapshot)
    end
end)

test("a crate falls through a sensor, lands, and is found", function()
    local game = check.game()
    local world, physics = game:world(), game:physics_2d()
    local ground = world:spawn { Transform2D { y = 108 }, Collider2D { width = 400 } }
    local gate = world:spawn { Transform2D { y = 40 }, Collider2D { sensor = true } }
    local crate = world:spawn { Transform2D, Body2D, Collider2D }
    local heard = {}
    game:fixed_update(function()
        for _, contact in ipairs(world:events(karat.Contact2D)) do
            table.insert(heard, { contact.phase, contact.sensor and contact.a })
        end
    end)
    run(game, 90)
    equal(heard, { { "enter", gate }, { "exit", gate }, { "enter", false } })
    near(world:get(crate, Transform2D).y, 92, 0.5)
    equal(physics:touching(crate, ground), true)
    equal(physics:contacts(crate)[1].b, ground)

    local hit = physics:cast_ray({ 0, 0 }, { 0, 200 })
    equal(hit.entity, crate)
    near(hit.distance, 84, 0.5)
    equal(physics:cast_ray({ 0, 0 }, { 0, 200 }, { ignore = crate }).entity, ground)
    equal(physics:overlap_shape({ shape = "circle", position = { 0, 40 } }, { sensors = true }), { gate })
end)

test("a bad collider is an error that names it", function()
    local game = check.game()
    game:spawn { Transform2D, Collider2D { width = -1 } }
    fails("invalid_argument", "has -1 in its width", function()
        game:step()
    end)
end)
