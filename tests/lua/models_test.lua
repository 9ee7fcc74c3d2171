local karat = require "karat"
local check = require "check"
local test, equal = check.test, check.equal
local Transform3D = karat.Transform3D

test("a lit mesh from arrays is drawn and picked", function()
    local game <close> = check.game { renderer = "wgpu" }
    local models = game:models()
    local wedge = models:create_mesh("wedge", {
        positions = { { -9, -9, 0 }, { 9, -9, 0 }, { 0, 9, 0 } },
    })
    local paint = models:create_material("paint", {
        lighting = "blinn_phong",
        color = { 0, 255, 0 },
        specular = { 0, 0, 0 },
    })
    local wall = game:spawn { Transform3D, karat.Mesh3D { model = wedge, material = paint } }
    game:spawn { Transform3D, karat.DirectionalLight { intensity = math.pi / 2 } }
    local camera = game:spawn {
        karat.math.looking_at({ 0, 0, 4 }, { 0, 0, 0 }),
        karat.Camera3D,
        karat.Environment3D { intensity = 0 },
        karat.PostProcess { tone_map = "none" },
    }
    game:step()
    local image = game:graphics():screenshot()
    local pixel = image.pixels[image.height // 2 * image.width + image.width // 2]
    assert(math.abs(pixel.g - 188) <= 1 and pixel.r == 0)
    local hit = game:graphics_3d():pick(camera, { image.width / 2, image.height / 2 })
    equal(hit.entity, wall)
    equal(game:graphics_3d():stats().visible, 1)
end)

test("a model's file spawns as a tree", function()
    local game <close> = check.game()
    game:assets():files():add_file("a.obj", "o lid\nv 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n")
    local model = game:assets():load "a.obj"
    equal(game:models():info(model).bounds_max.y, 3)
    local root = game:models():spawn(model, { transform = { x = 5 } })
    local lid = game:animation():find(root, "lid")
    equal(game:world():world_transform_3d(lid).position.x, 5)
    check.fails("invalid_argument", "segments", function()
        game:models():create_sphere("ball", 1, 2)
    end)
end)
