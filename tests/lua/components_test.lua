local karat = require "karat"
local check = require "check"
local test, equal, fails = check.test, check.equal, check.fails
local Sprite, Transform2D = karat.Sprite, karat.Transform2D

local world = check.game():world()

test("a field of every type keeps its value", function()
    local samples = {
        bool = true,
        i8 = -128,
        i16 = -32768,
        i32 = -2147483648,
        i64 = math.mininteger,
        u8 = 255,
        u16 = 65535,
        u32 = 4294967295,
        u64 = -1,
        f32 = 0.5,
        f64 = 0.1,
        vec2 = { x = 1, y = 2 },
        vec3 = { x = 1, y = 2, z = 3 },
        vec4 = { x = 1, y = 2, z = 3, w = 4 },
        quat = { x = 0, y = 1, z = 0, w = 0 },
        rect = { x = 1, y = 2, width = 3, height = 4 },
        color = { r = 1, g = 2, b = 3, a = 4 },
        entity = world:spawn {},
        texture = 77,
        asset = 78,
        string = "été",
    }
    for field, sample in pairs(samples) do
        local Holder = world:component(field .. "Holder", {
            one = field,
            many = ("list<%s>"):format(field),
            named = ("map<string, %s>"):format(field),
        })
        local value = { one = sample, many = { sample, sample }, named = { a = sample } }
        equal(karat.copy(world:get(world:spawn { Holder(value) }, Holder)), value)
    end
end)

test("defaults fill what a value leaves out", function()
    local Door = world:component(
        "Door",
        { state = { "shut", "open" }, key = "entity", width = "f32", label = "string" },
        { defaults = { state = "open", width = 2, label = "exit" } }
    )
    equal(karat.copy(world:get(world:spawn { Door }, Door)), { state = "open", width = 2, label = "exit" })
    equal(world:get(world:spawn { Door { state = "shut" } }, Door).width, 2)
    equal(world:get(world:spawn { Sprite }, Sprite).blend, "alpha")
end)

test("a view changes the world, and a copy does not", function()
    local entity = world:spawn { Sprite }
    local view, copy = world:get(entity, Sprite), karat.copy(world:get(entity, Sprite))
    view.size.x, view.blend, copy.layer = 5, "add", 9
    local now = karat.copy(world:get(entity, Sprite))
    equal({ now.size.x, now.blend, now.layer }, { 5, "add", 0 })
    equal(world:get(world:spawn { view }, Sprite).size.x, 5)
    equal(world:get(world:spawn { copy }, Sprite).layer, 9)
end)

test("components are added and removed", function()
    local entity = world:spawn {}
    world:add(entity, Transform2D { y = 3 })
    equal(world:components_of(entity)[1], Transform2D)
    world:remove(entity, Transform2D)
    equal(world:has(entity, Transform2D), false)
end)

test("lists and maps work as tables do", function()
    local Bag = world:component("Bag", { slots = "list<i32>", counts = "map<string, i32>" })
    local bag = world:get(world:spawn { Bag { slots = { 3, 1 } } }, Bag)
    table.insert(bag.slots, 2)
    table.insert(bag.slots, 1, 9)
    equal(table.remove(bag.slots, 2), 3)
    table.sort(bag.slots)
    equal(table.concat(bag.slots, " "), "1 2 9")
    fails("invalid_argument", "Bag.slots[7] would leave a gap", function()
        bag.slots[7] = 1
    end)

    bag.counts.pear, bag.counts.fig, bag.counts.plum = 1, 2, 3
    bag.counts.plum = nil
    local seen = {}
    for name, count in pairs(bag.counts) do
        seen[name] = count
    end
    equal(seen, { pear = 1, fig = 2 })
    equal({ #bag.counts, bag.counts.plum }, { 2 })
end)

test("resources, events and snapshots", function()
    local Score = world:component("Score", { points = "i32" })
    world:set_resource(Score { points = 1 })
    local score, snapshot, hash = world:resource(Score), karat.Snapshot(), world:hash()
    world:save(snapshot)
    score.points = 2
    assert(world:hash() ~= hash)
    world:restore(snapshot)
    equal({ score.points, world:hash() }, { 1, hash })

    world:send(Score { points = 7 })
    equal(world:events(Score), { { points = 7 } })
    equal(world:events(Score), {})
end)

test("a type works in each world that declares it", function()
    local other = karat.World()
    local Mass = world:component("Mass", { kg = "f32" })
    fails("not_found", "Mass is not declared in this world", function()
        other:spawn { Mass }
    end)
    other:component("Mass", { age = "u8", kg = "f64" })
    local here = world:get(world:spawn { Mass { kg = 0.1 } }, Mass)
    local there = other:get(other:spawn { Mass { kg = 0.1 } }, Mass)
    equal({ here.kg, there.kg }, { karat.f32(0.1), 0.1 })
end)

test("a mistake names the component and the field", function()
    local Cat = world:component("Cat", { lives = "u8", mood = { "calm", "cross" }, speed = "f32" })
    local cat = world:get(world:spawn { Cat }, Cat)
    local mistakes = {
        ["Cat has no field 'life'"] = { "life", 1 },
        ["Cat.lives must be from 0 to 255, not 256"] = { "lives", 256 },
        ["choose from calm, cross"] = { "mood", "glad" },
        ["Cat.speed is NaN"] = { "speed", 0 / 0 },
    }
    for words, assignment in pairs(mistakes) do
        local field, value = table.unpack(assignment)
        fails("invalid_argument", words, function()
            cat[field] = value
        end)
        fails("invalid_argument", words, function()
            world:spawn { Cat { [field] = value } }
        end)
    end
    fails("invalid_argument", "Dog.age cannot have the type 'int'", function()
        world:component("Dog", { age = "int" })
    end)
    fails("invalid_argument", "components[1] must be a component", function()
        world:spawn { { lives = 1 } }
    end)
    equal(world:entity_count(), 1)
end)

test("part of a field starts from the default of that field", function()
    local entity = world:spawn { Sprite { origin = { y = 1 } }, karat.Camera3D { viewport = { width = 0.5 } } }
    local sprite = world:get(entity, Sprite)
    equal(karat.copy(sprite.origin), { x = 0.5, y = 1 })
    equal(karat.copy(world:get(entity, karat.Camera3D).viewport), { x = 0, y = 0, width = 0.5, height = 1 })
    sprite.origin = { x = 0 }
    equal(karat.copy(sprite.origin), { x = 0, y = 0.5 })
    for _, sprites in world:query(Sprite):batches() do
        sprites.origin[1] = { y = 2 }
    end
    equal(karat.copy(sprite.origin), { x = 0.5, y = 2 })
end)

test("a view from another world brings its strings and lists", function()
    local fields, other = { owner = "string", slots = "list<i32>" }, karat.World()
    local Bag = world:component("Bag", fields)
    other:component("Bag", fields)
    local bag = world:get(world:spawn { Bag { owner = "Ada", slots = { 4 } } }, Bag)
    equal(karat.copy(other:get(other:spawn { bag }, Bag)), { owner = "Ada", slots = { 4 } })
end)

test("each world has its own names for an enum", function()
    local other = karat.World()
    local Door = world:component("Door", { state = { "shut", "open" } })
    local door = world:spawn { Door { state = "open" } }
    other:component("Door", { state = { "whole", "broken" } })
    equal(other:get(other:spawn { Door }, Door).state, "whole")
    equal(world:get(door, Door).state, "open")
end)

test("a component that is called Color is no colour", function()
    local Color = world:component("Color", { index = "u8" })
    world:spawn { Color }
    for _, colors in world:query(Color):batches() do
        check.fails("invalid_argument", "a table of Color's fields", function()
            colors[1] = "#FFFFFF"
        end)
    end
end)

test("an enum has from 1 to 256 names", function()
    local world, names = karat.World(), {}
    local function declare()
        return world:component("Choice", { which = names })
    end
    fails("invalid_argument", "Choice.which must list from 1 to 256 names", declare)
    for index = 1, 257 do
        names[index] = "name" .. index
    end
    fails("invalid_argument", "Choice.which must list from 1 to 256 names", declare)
    names[257] = nil
    local Choice = declare()
    equal(world:get(world:spawn { Choice { which = "name256" } }, Choice).which, "name256")
end)
