"""3D materials: their textures, transparency, state, shaders and files."""

import numpy as np
import pytest
from stage_3d import BLACK, BLUE, GREEN, MAGENTA, RED, WHITE, at, srgb, turn
from studio import near

import karat
from karat import Camera3D, DirectionalLight, Mesh3D, ParticleEmitter, Transform3D

PAINT = """
uniform vec3 paint;
uniform sampler2D stripes;

void surface(inout Surface it) {
    it.color.rgb = paint.ORDER * texture(stripes, it.uv).rgb;
    if (it.local.y > 0.25) {
        discard;
    }
}
"""


def test_colours_multiply_as_light_and_instances_share_one_draw(each_renderer):
    stage = each_renderer
    quarters = stage.texture([[RED, GREEN], [BLUE, (188, 188, 188)]], filter="nearest")
    material = stage.unlit(color_texture=quarters)
    stage.put(material, x=-1, size=2)
    stage.shoot()
    draws = stage.game.graphics.stats.draw_calls
    stage.put(material, x=1, size=2, color=(188, 255, 0))
    picture = stage.shoot()
    assert stage.game.graphics.stats.draw_calls == draws
    for place, color in {(-1.5, 0.5): RED, (-0.5, 0.5): GREEN, (-1.5, -0.5): BLUE}.items():
        assert near(at(picture, *place), color)
    assert near(at(picture, 1.5, -0.5), srgb(np.array([0.25, 0.5, 0])))


def test_transparent_things_are_drawn_from_far_to_near_behind_opaque_ones(each_renderer):
    stage = each_renderer
    glass = stage.unlit((255, 255, 255, 128), alpha_mode="blend")
    front = stage.put(glass, z=2, color=RED, size=3)
    stage.put(glass, z=0, color=GREEN, size=3)
    stage.put(stage.unlit(BLUE), z=-1, size=3)
    stage.put(stage.unlit(WHITE), x=1, z=5, size=0.5)
    picture = stage.shoot()
    assert near(at(picture, 0, 0), srgb(np.array([0.5, 0.25, 0.25])))
    assert near(at(picture, 1, 0), WHITE)
    front.get(Transform3D).z = -0.5
    assert near(at(stage.shoot(), 0, 0), srgb(np.array([0.25, 0.5, 0.25])))


def test_blend_cull_and_depth_state(each_renderer):
    stage = each_renderer
    away = turn((0, 1, 0), 180)
    stage.put(stage.unlit(BLUE), size=4, occluder=True)
    small = {"size": 0.8, "z": 1}
    stage.put(stage.unlit(RED, alpha_mode="blend", blend="add"), -1.5, 1, **small)
    stage.put(stage.unlit(RED), -0.5, 1, rotation=away, **small)
    stage.put(stage.unlit(RED, cull="none"), 0.5, 1, rotation=away, **small)
    stage.put(stage.unlit(RED, cull="front"), 1.5, 1, **small)
    stage.put(stage.unlit(RED, depth_test=False), -1.5, -1, z=-1, size=0.8)
    stage.put(stage.unlit(RED), -0.5, -1, z=-1, size=0.8)
    stage.put(stage.unlit((255, 0, 0, 100), alpha_mode="mask"), 0.5, -1, **small)
    stage.put(stage.unlit(RED), 1.5, -1, **small).get(Transform3D).scale_x = -0.8
    picture = stage.shoot()
    found = [tuple(at(picture, x, y)) for y in (1, -1) for x in (-1.5, -0.5, 0.5, 1.5)]
    assert found == [MAGENTA, BLUE, RED, BLUE, RED, BLUE, BLUE, RED]


def test_a_normal_texture_tilts_toward_its_green_on_mirrored_and_reversed_faces(each_renderer):
    stage = each_renderer
    up = stage.texture([[(128, 218, 218)]])
    material = stage.material(
        lighting="blinn_phong", specular=BLACK, normal_texture=up, cull="none"
    )
    stage.put(material, -1.5)
    stage.put(material, -0.5).get(Transform3D).scale_x = -1
    stage.put(material, 0.5).get(Transform3D).scale_y = -1
    stage.put(material, 1.5, rotation=turn((1, 0, 0), 180))
    sun = DirectionalLight(intensity=np.pi / 2, casts_shadow=False)
    stage.game.spawn(Transform3D(rotation=turn((1, 0, 0), -45)), sun)
    picture = stage.shoot()
    for x, light in ((-1.5, 0.5), (-0.5, 0.5), (0.5, 0), (1.5, 0.5)):
        assert near(at(picture, x, 0), srgb(light), 12), x


def test_lines_and_points_from_arrays(each_renderer):
    stage = each_renderer
    y = 1 / 32
    line = stage.models.create_mesh(
        "line", positions=[(-1, y, 0), (1, y, 0)], colors=[RED, RED], elements="lines"
    )
    dot = stage.models.create_mesh("dot", positions=[(y, 1 + y, 0)], elements="points")
    stage.put(None, model=line)
    stage.put(None, model=dot)
    picture = stage.shoot()
    assert near(picture[31, 17:47], RED)
    assert near(at(picture, y, 1 + y), WHITE)
    assert 32 <= np.count_nonzero(picture.any(axis=2)) <= 34


def test_msaa_gives_edges_their_shades(each_renderer):
    stage = each_renderer
    stage.put(stage.unlit(), size=2, rotation=turn((0, 0, 1), 10))
    assert len(np.unique(stage.shoot())) == 2
    stage.graphics.set_quality(msaa=True)
    assert len(np.unique(stage.shoot())) == 5


def test_a_custom_shader_has_parameters_textures_and_permutations(each_renderer):
    stage, materials = each_renderer, each_renderer.game.materials
    stage.write("paint.frag", PAINT)
    stripes = stage.texture([[WHITE, BLACK]], filter="nearest")
    for x, order in ((-1, "rgb"), (1, "bgr")):
        shader = materials.create(order, shader="paint.frag", defines=[f"ORDER={order}"])
        materials.set_color(shader, "paint", RED)
        materials.set_texture(shader, "stripes", stripes)
        stage.put(stage.unlit(emissive=GREEN, shader=shader), x=x, size=2)
    assert [parameter.name for parameter in materials.parameters(shader)] == ["paint", "stripes"]
    picture = stage.shoot()
    assert near(at(picture, -1.5, 0), (255, 255, 0))
    assert near(at(picture, -0.5, 0), GREEN)
    assert near(at(picture, 0.5, 0), (0, 255, 255))
    assert near(at(picture, 0.5, 0.75), BLACK)


def test_a_material_file_follows_its_shader_through_reloads(scene):
    source = "void surface(inout Surface it) {{ it.color.rgb *= vec3({}); }}"
    scene.write("sub/tint.frag", source.format("1, 1, 0"))
    scene.write_image("sub/été.png", [[(255, 255, 255, 255), (0, 255, 255, 255)]] * 2)
    text = 'lighting = "unlit"\r\ncolor_texture = "été.png"\r\nuv_scale = [2, 1]\r\n'
    material = scene.load("sub/a.material3d.toml", f'\ufeff{text}shader = "tint.frag"')
    scene.put(material, size=4)
    picture = scene.shoot()
    assert near(at(picture, 0.5, 0), (255, 255, 0), 10), "the texture repeats"
    assert near(at(picture, 1.5, 0), GREEN, 10)
    shader = scene.game.assets.load("sub/tint.frag")
    scene.write("sub/tint.frag", "uniform vec4 more[9];\n" + source.format("more[8].xy, 1"))
    scene.game.assets.reload(shader)
    assert near(at(scene.shoot(), 0.5, 0), BLUE, 10)
    scene.write("sub/tint.frag", "\n" + source.format("oops"))
    scene.game.assets.reload(shader)
    assert near(at(scene.shoot(), 0.5, 0), BLUE, 10)
    [error] = scene.errors
    assert "tint.frag:2" in error
    scene.write("sub/tint.frag", "vec4 shade(Pixel pixel) { return vec4(1); }")
    scene.game.assets.reload(shader)
    assert near(at(scene.shoot(), 0.5, 0), MAGENTA)
    scene.write("sub/tint.frag", source.format("1, 0, 0"))
    scene.game.assets.reload(shader)
    assert near(at(scene.shoot(), 0.5, 0), RED, 10)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("metallic = 2", "`metallic` is 2"),
        ("colour = 1", "colour"),
        ('cull = "sideways"', "back"),
        ("version = 2", "version 2"),
        ('shader = "flat.frag"', "cannot shade a 3D material"),
    ],
)
def test_a_broken_material_is_named_and_drawn_magenta(scene, text, words):
    scene.write("flat.frag", "vec4 shade(Pixel pixel) { return vec4(1); }")
    scene.put(scene.load("a.material3d.toml", text))
    assert near(at(scene.shoot(2), 0, 0), MAGENTA)
    [error] = scene.errors
    assert "a.material3d.toml" in error
    assert words in error


def test_the_two_kinds_of_material_are_not_mixed_up(scene):
    shader = scene.game.materials.create("s", source="void surface(inout Surface it) {}")
    scene.put(shader)
    assert near(at(scene.shoot(), 0, 0), MAGENTA)
    assert "material3d is needed" in scene.errors.pop()
    other = scene.game.materials.create("t", source="void surface(inout Surface it) {}")
    scene.game.spawn(karat.Transform2D(), karat.Sprite(material=other))
    scene.shoot()
    assert "cannot draw in 2D" in scene.errors.pop()


def test_loading_makes_every_pipeline_that_a_first_use_needs(unseen):
    stage = unseen
    shader = stage.game.materials.create("s", source="void surface(inout Surface it) {}")
    looks = [
        {},
        {"alpha_mode": "mask"},
        {"alpha_mode": "blend", "blend": "add"},
        {"shader": shader},
    ]
    materials = [stage.material(**look) for look in looks]
    stage.graphics.set_quality(msaa=True)
    stage.game.spawn(Transform3D(), DirectionalLight())
    for material in materials:
        stage.put(material, size=-1)
        stage.put(material)
    stage.game.step()
    assert (stage.graphics.stats.visible, stage.graphics.stats.pipelines_made) == (8, 0)
    dots = stage.models.create_mesh("dots", positions=[(0, 0, 0)], elements="points")
    stage.put(materials[3], model=dots)
    stage.game.step()
    assert stage.graphics.stats.pipelines_made == 1


def test_replacing_and_releasing_assets_shows_at_once(scene):
    material = scene.models.create_material("paint", lighting="unlit", color=RED)
    box = scene.models.create_cube("box", (0.2, 0.2, 0.2))
    entity = scene.put(material, x=3, model=box)
    assert not scene.shoot().any()
    scene.models.create_cube("box", (4, 1, 1))
    scene.models.create_material("paint", lighting="unlit", color=GREEN)
    assert near(at(scene.shoot(), 1.5, 0), GREEN)
    entity.get(Mesh3D).mesh = 1
    assert not scene.shoot().any()
    assert "its mesh 1, but it has 1" in scene.errors.pop()
    entity.get(Mesh3D).mesh = 0
    scene.game.assets.release(box)
    assert not scene.shoot(2).any()
    assert "box" in scene.errors.pop()


def test_particles_face_the_camera_and_hide_behind_meshes(each_renderer):
    stage = each_renderer
    stage.camera.add(karat.math.looking_at((10, 0, 0), (0, 0, 0)))
    effect = stage.game.particles.create(
        "puff",
        bursts=[(0, 1)],
        size=(2, 2),
        texture=stage.texture([[RED, GREEN]], filter="nearest"),
        brightness=0.5,
    )
    stage.game.spawn(Transform3D(), ParticleEmitter(effect=effect))
    stage.put(stage.unlit(BLUE), x=2, y=-0.5, z=0.5, model=stage.models.create_cube("cube"))
    picture = stage.shoot(2)
    assert near(at(picture, -0.5, 0.5), (188, 0, 0))
    assert near(at(picture, 0.5, 0.5), (0, 188, 0))
    assert near(at(picture, -0.5, -0.5), BLUE)
    stage.camera.get(Camera3D).layers = 2
    assert not stage.shoot().any()
