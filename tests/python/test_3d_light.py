"""Lights, shadows and skies, against what the formulas give."""

import math

import numpy as np
import pytest
from karat.math import looking_at
from stage_3d import BLACK, BLUE, GREEN, RED, WHITE, at, srgb, turn
from studio import near

import karat
from karat import (
    Camera3D,
    DirectionalLight,
    Environment3D,
    PointLight,
    PostProcess,
    SpotLight,
    Transform3D,
)


def matt(stage):
    return stage.material(lighting="blinn_phong", specular=BLACK)


def radiance_file(rows):
    """A flat .hdr file of (red, green, blue) rows, in steps of 1/16."""
    texels = np.array(rows) * 16
    rgbe = np.dstack([texels, np.full(texels.shape[:2], 132)]).astype(np.uint8)
    header = f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {len(rows)} +X {len(rows[0])}\n"
    return header.encode() + rgbe.tobytes()


def test_suns_add_up_in_linear_light_by_the_cosine(each_renderer):
    stage = each_renderer
    stage.put(matt(stage), size=4)
    sun = {"intensity": math.pi / 2, "casts_shadow": False}
    stage.game.spawn(Transform3D(), DirectionalLight(color=(255, 255, 0), **sun))
    stage.game.spawn(Transform3D(rotation=turn((0, 1, 0), 60)), DirectionalLight(color=RED, **sun))
    stage.game.spawn(Transform3D(rotation=turn((0, 1, 0), 180)), DirectionalLight(**sun))
    assert near(stage.shoot(), srgb(np.array([0.75, 0.5, 0])))


def test_a_point_light_weakens_with_the_square_and_ends_at_its_range(each_renderer):
    stage = each_renderer
    stage.put(matt(stage), size=4)
    lamp = stage.game.spawn(Transform3D(z=1), PointLight(intensity=math.pi / 2, range=100))
    picture = stage.shoot()
    for x in (1 / 32, 33 / 32):
        assert near(at(picture, x, 0), srgb(0.5 / (1 + x * x) ** 1.5))
    lamp.get(PointLight).range = 1.4
    picture = stage.shoot()
    assert at(picture, 0, 0)[0] > 100
    assert near(at(picture, 1.05, 0), BLACK)


def test_each_of_many_lamps_lights_its_own_place(each_renderer):
    stage = each_renderer
    stage.camera.add(Camera3D(field_of_view=2 * math.atan(0.2)))
    stage.put(matt(stage), size=4)
    places = [(x * 0.375 - 1.72, y * 0.375 - 1.72) for x in range(10) for y in range(10)]
    for index, (x, y) in enumerate(places):
        lamp = PointLight(color=(RED, GREEN, BLUE)[index % 3], intensity=1, range=0.2)
        stage.game.spawn(Transform3D(x=x, y=y, z=0.1), lamp)
    stage.game.spawn(Transform3D(x=50), PointLight())
    picture = stage.shoot()
    assert stage.graphics.stats.lights == 100
    for index, place in enumerate(places):
        assert near(at(picture, *place), (RED, GREEN, BLUE)[index % 3]), place


def test_a_spot_lights_its_cone_and_casts_a_shadow(each_renderer):
    stage = each_renderer
    stage.put(matt(stage), size=4)
    stage.put(matt(stage), x=0.25, y=0.25, z=2, size=0.25)
    cone = SpotLight(intensity=100, inner_angle=0.3, outer_angle=0.35)
    spot = stage.game.spawn(Transform3D(z=4), cone)
    lit = stage.shoot()
    assert near(at(lit, 0.6, 0.6), WHITE)
    assert near(at(lit, 1.6, 0), BLACK)
    spot.get(SpotLight).casts_shadow = True
    shaded = stage.shoot()
    assert near(at(shaded, 0.6, 0.6), BLACK)
    assert near(shaded[32:], lit[32:])


@pytest.mark.parametrize("cascades", [1, 4])
def test_the_sun_casts_shadows_at_every_distance_and_none_on_open_ground(each_renderer, cascades):
    stage, game = each_renderer, each_renderer.game
    stage.graphics.set_quality(msaa=False, shadow_size=1024)
    stage.camera.add(looking_at((0, 4, 0), (0, 0, -6)))
    stage.camera.add(Camera3D(field_of_view=1.4))
    stage.put(matt(stage), model=stage.models.create_plane("ground"), size=200)
    cube = stage.models.create_cube("cube")
    depths = (-2, -6, -14)
    # They are far out of sight, toward the sun.
    casters = [stage.put(None, x=300, y=400, z=z, size=-z / 3 + 1, model=cube) for z in depths]
    game.spawn(
        looking_at((3, 4, 0), (0, 0, 0)),
        DirectionalLight(intensity=math.pi, shadow_distance=30, cascades=cascades),
    )

    def ground(picture, z):
        x, y, _ = stage.graphics.world_to_screen(stage.camera, (0, 0, z))
        return picture[int(y), int(x)]

    picture = stage.shoot()
    assert all(near(ground(picture, z), BLACK) for z in depths)
    for caster in casters:
        caster.get(karat.Mesh3D).casts_shadow = False
    assert near(stage.shoot()[14:], srgb(0.8))


def test_shadows_have_soft_edges_and_the_holes_of_a_masked_material(each_renderer):
    stage = each_renderer
    stage.graphics.set_quality(msaa=False, shadow_size=128)
    stage.put(matt(stage), size=4)
    holes = stage.texture([[WHITE, (0, 0, 0, 0)]], filter="nearest")
    stage.put(stage.material(color_texture=holes, alpha_mode="mask"), x=4, z=4, size=2)
    stage.put(stage.material(alpha_mode="blend"), x=4.5, z=4)
    sun = DirectionalLight(intensity=math.pi * 2**0.5, shadow_distance=12, cascades=2)
    stage.game.spawn(looking_at((1, 0, 1), (0, 0, 0)), sun)
    picture = stage.shoot()
    assert near(at(picture, -0.6, 0), BLACK)
    assert near(at(picture, 0.5, 0), WHITE)
    assert len({value for value in picture[:32, 22, 0] if 20 < value < 240}) >= 2


def test_metal_and_roughness_shape_the_highlight(each_renderer):
    stage = each_renderer
    ball = stage.models.create_sphere("ball", 0.9, 64)
    looks = {
        (-1, 1): {"roughness": 0.3},
        (1, 1): {"roughness": 1},
        (-1, -1): {"roughness": 0.3, "metallic": 1},
        (1, -1): {"lighting": "blinn_phong", "specular": GREEN, "shininess": 50},
    }
    for (x, y), look in looks.items():
        stage.put(stage.material(color=RED, **look), x=x, y=y, model=ball)
    stage.game.spawn(Transform3D(), DirectionalLight(intensity=2, casts_shadow=False))
    picture = stage.shoot()
    plastic, chalk, metal, phong = (at(picture, *place) for place in looks)
    assert plastic[1] == plastic[2] > 150, "its highlight is the light's colour"
    assert chalk[1] < 30
    assert near(metal, RED)
    assert at(picture, -0.4, -1)[0] < 60 < 160 < at(picture, -0.4, 1)[0]
    assert phong[1] > 150 > 5 > phong[2]


@pytest.mark.parametrize("metallic", [0, 1])
def test_a_white_ball_vanishes_in_an_even_sky(scene, metallic):
    grey = (188, 188, 188)
    sky = scene.graphics.create_sky("furnace", zenith=grey, horizon=grey, ground=grey)
    scene.camera.add(Environment3D(sky=sky))
    ball = scene.models.create_sphere("ball")
    for x, roughness in ((-1.2, 0), (0, 0.5), (1.2, 1)):
        scene.put(scene.material(metallic=metallic, roughness=roughness), x=x, model=ball)
    assert near(scene.shoot(), grey, 3)
    assert scene.graphics.stats.visible == 3


def test_a_panorama_is_shown_reflected_and_turned(each_renderer):
    stage = each_renderer
    # From the left: behind, -x, ahead, +x and behind again.
    row = [(0, 0, 4)] * 4 + [(4, 0, 0)] * 8 + [(1, 1, 1)] * 8 + [(0, 4, 0)] * 8 + [(0, 0, 4)] * 4
    sky = stage.load("ciel d'été.hdr", radiance_file([row] * 16))
    stage.camera.add(Environment3D(sky=sky, intensity=0.25))
    ball = stage.models.create_sphere("ball", 1, 64)
    stage.put(stage.material(metallic=1, roughness=0), model=ball)
    picture = stage.shoot()
    assert near(at(picture, 0, 1.5), srgb(0.25))
    for x, color in ((-0.7, RED), (0, BLUE), (0.7, GREEN)):
        # The fit for a metal scatters a hundredth or two of the light from all around.
        assert near(at(picture, x, 0), color, srgb(0.02))
    stage.camera.get(Environment3D).rotation = math.pi / 2
    assert near(at(stage.shoot(), 0, 1.5), GREEN), "what was at +x has come round to -z"


def test_a_sky_lights_a_surface_from_the_side_that_it_faces(scene):
    sky = scene.load("a.hdr", radiance_file([[(1, 0, 0)] * 32] * 8 + [[(0, 1, 0)] * 32] * 8))
    scene.camera.add(Environment3D(sky=sky, shows_sky=False, ambient=(0, 0, 188)))
    scene.put(matt(scene), rotation=turn((1, 0, 0), -30))
    assert near(at(scene.shoot(), 0, 0), srgb(np.array([0.75, 0.25, 0.5])), 3)


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (b"not a picture", "not a Radiance picture"),
        (radiance_file([[(1, 1, 1)] * 16] * 8)[:-9], "truncated"),
        (radiance_file([[(1, 1, 1)] * 2] * 8), "wider than it is high"),
        (b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 9000 +X 16000\n\2\2", "truncated"),
    ],
    ids=["foreign", "truncated", "tall", "huge"],
)
def test_a_broken_sky_is_named(unseen, contents, words):
    unseen.camera.add(Environment3D(sky=unseen.load("a.hdr", contents)))
    unseen.game.step()
    [error] = unseen.errors
    assert "a.hdr" in error
    assert words in error


def test_fog_fades_with_distance(scene):
    scene.camera.add(Environment3D(fog_color=BLUE, fog_density=0.1, shows_sky=False))
    scene.put(scene.unlit(RED), z=3)
    clear = math.exp(-0.7)
    assert near(at(scene.shoot(), 0, 0), srgb(np.array([clear, 0, 1 - clear])))


def test_light_is_kept_above_white_until_the_exposure(each_renderer):
    stage = each_renderer
    stage.put(stage.unlit(BLACK, emissive=WHITE, emissive_strength=8))
    stage.camera.get(PostProcess).exposure = 1 / 16
    assert near(at(stage.shoot(), 0, 0), srgb(0.5))


def test_numbers_that_make_no_sense_draw_nothing_wrong(scene):
    scene.put(scene.unlit(GREEN))
    for bad in (math.nan, math.inf, -1, 1e38):
        cone = SpotLight(intensity=1, casts_shadow=True)
        entities = [
            scene.game.spawn(Transform3D(), light)
            for light in (DirectionalLight(), PointLight(), cone)
        ]
        for kind, fields in [
            (DirectionalLight, ["shadow_distance"]),
            (PointLight, ["range", "intensity"]),
            (SpotLight, ["range", "inner_angle", "outer_angle"]),
        ]:
            for column in scene.game.query(kind):
                for field in fields:
                    getattr(column, field)[:] = bad
        assert near(at(scene.shoot(), 0, 0), GREEN)
        for entity in entities:
            entity.despawn()
