-- The table, its light and its camera, and the shape of a disc. A cell is a metre wide.
local karat = require "karat"
local rules = require "rules"
local Mesh3D, Transform3D = karat.Mesh3D, karat.Transform3D

local scenery = { DISC_Y = 0.08 }

local SEGMENTS = 32
-- Half of a disc's outline, from its middle to its rim: a radius, a height, and the normal's slope.
local OUTLINE = { { 0, 0.08, 0 }, { 0.3, 0.08, 0.1 }, { 0.37, 0.06, 0.8 }, { 0.4, 0, 1.57 } }

--- Black on top, and white underneath.
function scenery.make_disc(models)
    local mesh = { positions = {}, normals = {}, colors = {}, indices = {} }
    for _, side in ipairs { 1, -1 } do
        for ring, point in ipairs(OUTLINE) do
            local radius, height, slope = table.unpack(point)
            for segment = 0, SEGMENTS do
                local angle = side * segment / SEGMENTS * 2 * math.pi
                local x, z, here = math.cos(angle), math.sin(angle), #mesh.positions
                table.insert(mesh.positions, { x * radius, side * height, z * radius })
                table.insert(mesh.normals, { x * math.sin(slope), side * math.cos(slope), z * math.sin(slope) })
                table.insert(mesh.colors, side == 1 and "#20222C" or "#F6F0E2")
                if ring > 1 and segment > 0 then
                    local inner = here - SEGMENTS - 1
                    table.move(
                        { here, here - 1, inner, inner, here - 1, inner - 1 },
                        1,
                        6,
                        #mesh.indices + 1,
                        mesh.indices
                    )
                end
            end
        end
    end
    return models:create_mesh("disc", mesh)
end

function scenery.middle_of(cell)
    local x, y = rules.column_and_row(cell)
    return { x = x - 3.5, y = 0, z = y - 3.5 }
end

--- Returns the camera.
function scenery.build(game)
    local models = game:models()
    local cube, matt = models:create_cube("cube"), models:create_material("matt", { roughness = 0.95 })
    local function slab(at, top, width, height, color)
        game:spawn {
            Transform3D { x = at.x, y = top - height / 2, z = at.z, scale_x = width, scale_y = height, scale_z = width },
            Mesh3D { model = cube, material = matt, color = color },
        }
    end
    for cell = 1, rules.SIDE * rules.SIDE do
        local x, y = rules.column_and_row(cell)
        slab(scenery.middle_of(cell), 0, 0.96, 0.1, (x + y) % 2 == 0 and "#2E8A58" or "#28804F")
    end
    slab({ x = 0, z = 0 }, -0.04, 8.7, 0.4, "#6A3E24")
    local cloth = Mesh3D { model = models:create_plane("cloth", { 60, 60 }), material = matt, color = "#38405C" }
    game:spawn { Transform3D { y = -0.44 }, cloth }

    local sun = karat.DirectionalLight { color = "#FFEBD0", shadow_distance = 20, cascades = 1 }
    game:spawn { karat.math.looking_at({ -5, 7, -1 }, { 0, 0, 0 }), sun }
    local dusk = game:graphics_3d():create_sky("dusk", { zenith = "#7888C0", horizon = "#FFC8A0", ground = "#403838" })
    return game:spawn {
        karat.math.looking_at({ 1.8, 11.5, 8.5 }, { 1.8, 0, 0.45 }),
        karat.Camera3D { field_of_view = 0.62 },
        karat.Environment3D { sky = dusk },
    }
end

return scenery
