-- The world behind the gallery. Only ticks change it, when the interface's commands tell them to.
local rules = {}

--- In the order of icons.png.
rules.ITEMS = {
    { name = "Sword" },
    { name = "Shield" },
    { name = "Healing potion", health = 25 },
    { name = "Mana potion", mana = 20 },
    { name = "Key" },
    { name = "Apple", health = 10 },
    { name = "Emerald" },
    { name = "Topaz" },
}
rules.SLOTS = 16
rules.MAX_HEALTH, rules.MAX_MANA = 100, 60

local function reset(hero)
    hero.name, hero.health, hero.mana = "Rowan", 64, 24
    hero.items = { 1, 2, 3, 4, 6, 0, 5, 0, 0, 7, 8, 0, 0, 0, 0, 0 }
    hero.counts = { 1, 1, 3, 2, 12, 0, 1, 0, 0, 4, 7, 0, 0, 0, 0, 0 }
end

---@type table<string, fun(hero: table, data: string)>
local commands = { reset = reset }

function commands.set_health(hero, data)
    hero.health = tonumber(data)
end

function commands.rename(hero, data)
    hero.name = data
end

function commands.use(hero, data)
    local slot = assert(tonumber(data))
    local item = rules.ITEMS[hero.items[slot]]
    if item and (item.health or item.mana) then
        hero.health = math.min(hero.health + (item.health or 0), rules.MAX_HEALTH)
        hero.mana = math.min(hero.mana + (item.mana or 0), rules.MAX_MANA)
        hero.counts[slot] = hero.counts[slot] - 1
        hero.items[slot] = hero.counts[slot] > 0 and hero.items[slot] or 0
    end
end

function commands.swap(hero, data)
    local from, to = data:match("(%d+) (%d+)")
    from, to = assert(tonumber(from)), assert(tonumber(to))
    for _, list in ipairs { hero.items, hero.counts } do
        list[from], list[to] = list[to], list[from]
    end
end

--- Returns the hero, which is a resource.
---@param game karat.Game
function rules.start(game)
    local world = game:world()
    local Hero = world:component(
        "Hero",
        { name = "string", health = "i32", mana = "i32", items = "list<i32>", counts = "list<i32>" }
    )
    world:set_resource(Hero)
    local hero = world:resource(Hero)
    reset(hero)
    game:fixed_update(function()
        for _, command in ipairs(game:input():commands()) do
            commands[command.name](hero, command.data)
        end
    end)
    return hero
end

return rules
