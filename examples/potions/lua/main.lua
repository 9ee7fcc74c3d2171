-- Potions: one picture, through four materials. The mist, the shelf and the title have one each too.
--
-- Edit a shader in assets/ while this runs. A mistake is logged with its line, and does no harm.
local karat = require "karat"

local WIDTH, HEIGHT = 960, 540
local SHELF_Y = 392

local game = karat.Game { title = "Potions", width = WIDTH, height = HEIGHT, asset_folder = "../assets" }
local assets = game:assets()

local POTIONS = {
    { name = "Valour", file = "aura.material.toml" },
    { name = "Whimsy", file = "rainbow.frag" },
    { name = "Haunting", file = game:graphics():capabilities().wgsl and "ghost.wgsl" or "shine.frag" },
    { name = "Vanishing", file = "dissolve.material.toml" },
}

local mist = assets:load("mist.material.toml")
game:spawn {
    karat.Transform2D,
    karat.Sprite { size = { WIDTH, HEIGHT }, origin = { 0, 0 }, layer = -1, material = mist },
}

local bottle = game:load_texture("bottle.png")
for index, potion in ipairs(POTIONS) do
    potion.x = WIDTH * index / (#POTIONS + 1)
    potion.material = assets:load(potion.file)
    game:spawn {
        karat.Transform2D { x = potion.x, y = SHELF_Y - 82 },
        karat.Sprite { texture = bottle, material = potion.material },
    }
end
local shine = assets:load("shine.frag")

-- A material needs no file.
local wood = game:materials():create("wood", {
    source = [[
        uniform vec3 grain;
        uniform vec2 stretch;

        vec4 shade(Pixel pixel) {
            vec2 point = pixel.world * stretch;
            float rings = sin(point.y + 3.0 * sin(point.x) + sin(2.7 * point.x));
            return vec4(mix(pixel.color.rgb, grain, smoothstep(0.2, 1.0, rings)), pixel.color.a);
        }
    ]],
})
game:materials():set_color(wood, "grain", "#4E2C24")
game:materials():set_vec2(wood, "stretch", { 0.012, 1.1 })

game:render(function(draw)
    game:materials():set_float(POTIONS[4].material, "amount", 0.45 - 0.4 * math.cos(game:time()))

    draw:set_material(wood)
    draw:rect({ 80, SHELF_Y, WIDTH - 160, 14 }, { color = karat.rgb(0x8A5840), corner_radius = 5 })
    draw:set_material(nil)
    for _, potion in ipairs(POTIONS) do
        draw:text(potion.name, { potion.x, SHELF_Y + 28 }, { color = karat.rgb(0xD9CCFF), align = "center" })
    end
    draw:set_material(shine)
    draw:text("The Potion Shop", { WIDTH / 2, 80 }, { size = 64, color = karat.rgb(0xE8A838), align = "center" })
end)

game:run()
