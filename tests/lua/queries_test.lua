local karat = require "karat"
local check = require "check"
local test, equal, fails = check.test, check.equal, check.fails

local game = check.game()
local world = game:world()
local Place = world:component("Place", { x = "f32", lap = "i32", goal = "vec2" })
local Speed = world:component("Speed", { x = "f64" })

local function xs(query)
    local found = {}
    for _, place in query:each() do
        table.insert(found, place.x)
    end
    table.sort(found)
    return found
end

test("terms and filters choose the entities and the values", function()
    world:spawn { Place { x = 1 } }
    local mover = world:spawn { Place { x = 2 }, Speed { x = 5 } }
    equal(xs(world:query(Place)), { 1, 2 })
    equal(xs(world:query(karat.with(Speed), Place)), { 2 })
    equal(xs(world:query(Place, karat.without(Speed))), { 1 })
    local optional = world:query(Place, karat.optional(karat.read(Speed)))
    equal(optional:count(), 2)
    for entity, _, speed in optional:each() do
        equal(speed and speed.x, entity == mover and 5 or nil)
    end
end)

test("a write through a kept view marks a change, and a read does not", function()
    local place = world:get(world:spawn { Place { x = 1 } }, Place)
    local changed, added, seen = world:query(karat.read(Place), karat.changed(Place)), nil, nil
    game:fixed_update(function()
        seen, added = xs(changed), xs(world:query(karat.read(Place), karat.added(Place)))
    end)
    game:step()
    equal({ place.x, seen, added }, { 1, { 1 }, { 1 } })
    game:step()
    equal({ seen, added }, { {}, {} })
    place.x = 2
    game:step()
    equal({ seen, added }, { { 2 }, {} })
end)

test("a term that reads cannot be written", function()
    world:spawn { Place }
    for _, places in world:query(karat.read(Place)):batches() do
        fails("access_violation", "the query only reads Place", function()
            places[1].goal.x = 1
        end)
        fails("access_violation", "the query only reads Place", function()
            places.x[1] = 1
        end)
        assert(not pcall(places.x.fill, places.x, 1))
    end
    equal(xs(world:query(Place)), { 0 })
end)

test("columns have rows from 1, fields and operations", function()
    local spawned = world:spawn_batch(3, { { Place { x = 1 }, Place { x = 2 }, Place { x = 3 } }, Speed { x = 10 } })
    for entities, places, speeds in world:query(Place, Speed):batches() do
        equal({ #entities, #places, entities[3], entities[4], places[0] }, { 3, 3, spawned[3] })
        places.x:add_scaled(speeds.x, 0.5)
        equal(places.x:rows_between(7, 8), { 2, 3 })
        places.goal.y:fill(4)
        places.lap[2] = 9
        places[3] = { x = -1 }
        equal({ places[2].lap, places.goal[2].y, places.x:sum() }, { 9, 4, 12 })
        fails("invalid_argument", "Place.x has no row 4", function()
            places.x[4] = 0
        end)
        fails("invalid_argument", "must be a column of f32 or f64", function()
            places.lap:add(1)
        end)
    end
    equal(xs(world:query(Place)), { -1, 6, 7 })
end)

test("changes wait until the loop ends, however it ends", function()
    world:spawn_batch(4, { Place })
    local query = world:query(Place)
    for entity in query:each() do
        world:despawn(entity)
        equal(query:count(), 4)
        break
    end
    equal(query:count(), 3)
    pcall(function()
        for entities in query:batches() do
            world:despawn(entities[1])
            error("stop")
        end
    end)
    equal(query:count(), 2)
end)

test("loops nest", function()
    world:spawn_batch(3, { Place { x = 1 } })
    local query = world:query(Place)
    for _, outer in query:each() do
        for _, inner in query:each() do
            outer.lap = outer.lap + math.floor(inner.x)
        end
        equal(outer.lap, 3)
    end
end)

test("an optional term can be written where it is present", function()
    local still, mover = world:spawn { Place }, world:spawn { Place, Speed { x = 5 } }
    local absent = {}
    for entity, speed in world:query(karat.with(Place), karat.optional(Speed)):each() do
        if speed then
            speed.x = speed.x + 1
        else
            table.insert(absent, entity)
        end
    end
    equal({ absent, world:get(mover, Speed).x }, { { still }, 6 })
end)

test("a term that is no component, and a dot for a colon, are explained", function()
    ---@diagnostic disable: param-type-mismatch, missing-parameter
    fails("invalid_argument", "term 2 is not a component type", function()
        world:query(Place, nil)
    end)
    fails("invalid_argument", "term 1 is not a component type", function()
        world:query(karat.read "Place")
    end)
    fails("invalid_argument", "Query:each: self must be a Query", function()
        world:query(Place).each()
    end)
end)
