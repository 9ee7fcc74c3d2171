import math

import numpy as np
import pytest
from animation_rig import Stage

import karat
from karat import BoneWeight, SkinBone, SkinnedMesh, SkinVertex, Transform2D

BONES = [SkinBone("arm", "", (0, 4), (16, 0)), SkinBone("hand", "arm", (16, 4), (16, 0))]
SKIN = """
grid = [0, 0, 32, 8]
origin = [0, 4]
bones = [{ name = "arm", joint = [2, 4] }, { name = "hand", parent = "arm", joint = [16, 4] }]
"""


@pytest.fixture(scope="module")
def lit():
    lit = Stage(renderer="wgpu", strict=True)
    with lit.game:
        lit.game.graphics.set_clear_color("#000000")
        yield lit


@pytest.fixture
def studio(lit):
    snapshot = karat.Snapshot()
    lit.world.save(snapshot)
    yield lit
    lit.world.restore(snapshot)


def picture(studio):
    studio.run()
    return np.asarray(studio.game.graphics.screenshot())[..., :3].astype(int)


def white_box(image):
    """Left, top, right and bottom."""
    ys, xs = np.nonzero(image[..., 0] > 128)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def test_at_rest_a_skin_shows_its_texture_texel_for_texel(studio):
    texels = np.random.default_rng(1).integers(1, 256, (23, 37, 4), np.uint8)
    texels[..., 3] = 255
    texture = studio.game.graphics.create_texture("noise", texels, filter="nearest")
    bones = [SkinBone("a", "", (3, 4), (9, 9), 0.7), SkinBone("b", "a", (20, 9), (9, 0), -1)]
    options = {"origin": (5, 2), "grid": (0, 0, 37, 23), "grid_spacing": 5}
    skin = studio.animation.create_skin("noisy", texture=texture, bones=bones, **options)
    studio.spawn(Transform2D(15, 10), SkinnedMesh(skin))
    expected = np.zeros((48, 64, 3))
    expected[8:31, 10:47] = texels[..., :3]
    assert (picture(studio) == expected).all()


def test_a_skin_is_drawn_with_its_material(studio):
    source = "vec4 shade(Pixel pixel) { return vec4(0, 1, 0, 1); }"
    green = studio.game.materials.create("green", source=source)
    skin = studio.load("arm.skin.toml", SKIN)
    studio.spawn(Transform2D(10, 10), SkinnedMesh(skin))
    studio.spawn(Transform2D(10, 30), SkinnedMesh(skin, material=green))
    image = picture(studio)
    assert (tuple(image[10, 20]), tuple(image[30, 20])) == ((255, 255, 255), (0, 255, 0))


def test_a_bent_translucent_skin_has_no_cracks_or_double_cover(studio):
    skin = studio.animation.create_skin("bar", bones=BONES, grid=(0, 0, 32, 8), grid_spacing=2)
    bar = studio.spawn(Transform2D(6.3, 5.7, 0.2, 1.5, 1.5), SkinnedMesh(tint="#FFFFFF80"))
    studio.animation.attach_skin(bar, skin)
    studio.animation.find(bar, "hand").get(Transform2D).rotation = 0.4
    red = picture(studio)[..., 0]
    assert set(np.unique(red)) == {0, 128}
    for column in red.T:
        assert (np.diff(np.nonzero(column)[0]) == 1).all()
    assert (red > 0).sum() == pytest.approx(32 * 8 * 1.5**2, rel=0.05)


def test_a_vertex_follows_four_bones_by_weight(studio):
    bones = [SkinBone(name) for name in "abcd"]
    weights = [BoneWeight(name, weight) for name, weight in zip("abcd", (1, 2, 3, 4), strict=True)]
    corners = [SkinVertex(point, weights) for point in ((0, 0), (4, 0), (0, 4), (4, 4))]
    skin = studio.animation.create_skin(
        "tile", bones=bones, vertices=corners, triangles=[0, 1, 2, 1, 3, 2]
    )
    tile = studio.spawn(Transform2D)
    studio.animation.attach_skin(tile, skin)
    for name, x, y in (("a", 10, 0), ("b", 20, 0), ("c", 0, 50), ("d", 100, 10)):
        studio.animation.find(tile, name).add(Transform2D(x, y))
    assert white_box(picture(studio)) == (45, 19, 49, 23)


def test_a_skin_is_culled_by_its_bones_and_drawn_between_ticks(studio):
    skin = studio.animation.create_skin("far", bones=BONES[:1], grid=(0, 0, 8, 8))
    far = studio.spawn(Transform2D(-1000, 0))
    studio.animation.attach_skin(far, skin)
    studio.run()
    assert studio.game.graphics.stats.draw_calls == 0
    bone = studio.animation.find(far, "arm")
    bone.get(Transform2D).x = 1010
    assert white_box(picture(studio)) == (10, 0, 18, 8)

    studio.animation.tween(bone, "Transform2D.x", 1050, seconds=0)
    studio.game.step_by(1.25 / 60)
    assert white_box(np.asarray(studio.game.graphics.screenshot())) == (20, 0, 28, 8)


def test_a_lost_bone_follows_its_parent_and_nan_hides_the_skin(studio):
    skin = studio.animation.create_skin("bar", bones=BONES, origin=(0, 4), grid=(0, 0, 32, 8))
    bar = studio.spawn(Transform2D(20, 5))
    studio.animation.attach_skin(bar, skin)
    studio.animation.find(bar, "hand").despawn()
    studio.animation.find(bar, "arm").get(Transform2D).rotation = math.pi / 2
    assert white_box(picture(studio)) == (16, 5, 24, 37)
    for places, _ in studio.game.query(Transform2D, karat.read(karat.Name)):
        places.x[:] = math.nan
    assert not picture(studio).any()


def test_many_skins_of_one_texture_are_one_draw(stage):
    skin = stage.load("arm.skin.toml", SKIN)
    stage.world.spawn_batch(50, Transform2D(10, 10), SkinnedMesh(skin))
    stage.run()
    assert (stage.world.entity_count, stage.game.graphics.stats.draw_calls) == (150, 1)


def test_a_reload_moves_and_adds_bones(stage):
    body = stage.spawn(Transform2D(10, 10), SkinnedMesh(stage.load("arm.skin.toml", SKIN)))
    stage.run()
    hand = stage.animation.find(body, "hand")
    assert hand.get(Transform2D) == Transform2D(14, 0)
    finger = '[20, 5] }, { name = "finger", parent = "hand", joint = [30, 5] }'
    stage.save("arm.skin.toml", SKIN.replace("[16, 4] }", finger))
    stage.run()
    assert hand.get(Transform2D) == Transform2D(18, 1)
    assert stage.world.parent(stage.animation.find(body, "finger")) == hand
    assert not stage.animation.find(body, "toe")
