"""Effects over a camera's picture, in 2D and 3D."""

import numpy as np
import pytest
from stage_3d import BLACK, BLUE, RED, RENDERERS, WHITE, at, srgb, turn
from studio import SIDE, Studio, near

from karat import Camera2D, PostProcess, Sprite, Transform2D

INVERT = "vec4 shade(Pixel pixel) { return vec4(1.0 - pixel.color.rgb, 1); }"
SHIFT = """
uniform vec3 gain;
vec4 shade(Pixel pixel) {
    return vec4(sprite_at(pixel.uv - pixel.texel * vec2(4, 8)).rgb * gain, 1);
}"""


class Flat(Studio):
    def __init__(self, folder, **config):
        super().__init__(folder, **config)
        self.camera = self.game.spawn(Transform2D(), Camera2D())

    def square(self, color, x=0, y=0, side=8):
        self.game.spawn(Transform2D(x=x, y=y), Sprite(size=(side, side), tint=color))

    def through(self, **effects):
        self.camera.add(PostProcess(**effects))
        return self.shoot()


@pytest.fixture(params=RENDERERS)
def flat(folder, request):
    with Flat(folder, renderer=request.param) as studio:
        yield studio


def lut_of(grade, size=8):
    green, blue, red = np.mgrid[:size, :size, :size] / (size - 1)
    texels = np.stack([*grade(red, green, blue), np.ones_like(red)], axis=-1)
    return np.rint(texels * 255).astype(np.uint8).reshape(size, size * size, 4)


def test_no_effects_change_nothing_even_in_a_viewport(flat):
    flat.game.graphics.set_clear_color((20, 40, 60))
    flat.camera.get(Camera2D).viewport = (0.25, 0.5, 0.5, 0.5)
    flat.square((200, 100, 7), x=5, y=3)
    flat.square((1, 2, 255, 128), side=12)
    plain = flat.shoot()
    assert near(flat.through(), plain, 1)


def test_blur_spreads_by_its_reach_and_spares_the_interface(flat):
    flat.square(WHITE, x=50, side=100)

    @flat.game.render
    def label(draw):
        draw.set_space("screen")
        draw.rect((0, 0, 8, 8), color=RED)

    for reach in (4, 16):
        picture = flat.through(blur=reach)
        slope = np.diff(picture[32, :, 0]) / 255
        offsets = np.arange(1, SIDE) - 32
        assert np.sqrt(np.sum(slope * offsets**2)) == pytest.approx(reach / 2, rel=0.15)
        assert near(picture[7, 7], RED)
        assert near(picture[9, 9], BLACK)


def test_bloom_glows_around_what_is_bright_enough(flat):
    flat.square(RED, x=-16)
    flat.square((0, 100, 0), x=16)
    picture = flat.through(bloom=1, bloom_threshold=0.5)
    halo = picture[32, 21:29, 0]
    assert halo[0] > 60
    assert all(np.diff(halo) < 0)
    assert not picture[:, :43, 1].any()
    assert not flat.through(bloom=1, bloom_threshold=4)[32, 21].any()


def test_a_lut_grades_by_its_strength(flat):
    flat.square((200, 100, 30), side=SIDE)
    texels = lut_of(lambda red, green, blue: (blue, 1 - red, green))
    lut = flat.game.graphics.create_texture("lut", texels, filter="nearest")
    assert near(flat.through(lut=lut), (30, 55, 100))
    assert near(flat.through(lut=lut, lut_strength=0.5), (115, 78, 65))
    wrong = flat.game.graphics.create_texture("square", texels[:, :8].copy())
    assert near(flat.through(lut=wrong), (200, 100, 30))
    assert "cannot grade colours" in flat.errors.pop()


def test_user_passes_run_in_order_on_pooled_targets(flat):
    materials = flat.game.materials
    invert, shift = materials.create("invert", source=INVERT), materials.create("s", source=SHIFT)
    materials.set_vec3(shift, "gain", (1, 1, 0))
    flat.square(BLUE)
    picture = flat.through(passes=[invert, shift])
    assert near(picture, (255, 255, 0))
    flat.square(RED)
    picture = flat.through(passes=[shift, *[invert] * 9])
    assert near(picture[36:44, 32:40], (0, 255, 255))
    assert near(picture[:36], WHITE)
    assert flat.game.graphics.stats.passes == 12


def test_fxaa_softens_slanted_edges_and_leaves_flat_colour(each_renderer):
    stage = each_renderer
    stage.put(stage.unlit(), size=2, rotation=turn((0, 0, 1), 10))
    sharp = stage.shoot()
    stage.camera.get(PostProcess).fxaa = True
    smooth = stage.shoot()
    assert len(np.unique(smooth)) > 8
    assert near(smooth[22:42, 22:42], WHITE, 0)

    def roughness(picture):
        """Of the top edge's height from column to column."""
        return np.diff(picture[:32, 20:42, 0].sum(axis=0) / 255).std()

    assert roughness(smooth) < roughness(sharp) / 2


def test_each_tone_curve(scene):
    for x, strength in ((-1, 0.5), (1, 4)):
        scene.put(scene.unlit(BLACK, emissive=WHITE, emissive_strength=strength), x=x)
    curves = {
        "none": (0.5, 1),
        "reinhard": (1 / 3, 0.8),
        "automatic": (0.46, 0.983),
        "aces": (0.541, 0.959),
    }
    for name, expected in curves.items():
        scene.camera.add(PostProcess(tone_map=name))
        picture = scene.shoot()
        assert near([at(picture, x, 0)[0] for x in (-1, 1)], srgb(np.array(expected))), name


def test_bloom_in_3d_follows_light_beyond_white(each_renderer):
    stage = each_renderer
    for x, strength in ((-1, 1), (1, 10)):
        stage.put(stage.unlit(BLACK, emissive=RED, emissive_strength=strength), x=x, size=0.25)
    stage.camera.get(PostProcess).bloom = 0.5
    picture = stage.shoot()
    assert at(picture, 1, 0.35)[0] > 3 * at(picture, -1, 0.35)[0] > 0
    stage.camera.get(PostProcess).exposure = 0.04
    assert not at(stage.shoot(), 1, 0.35).any(), "the threshold comes after the exposure"


def test_the_gpu_times_each_pass(each_renderer):
    graphics = each_renderer.game.graphics
    each_renderer.camera.add(PostProcess(bloom=1, fxaa=True))
    assert graphics.gpu_times().passes == []
    graphics.set_gpu_timing(True)
    for _ in range(5):
        each_renderer.shoot()
    times = graphics.gpu_times()
    assert [each.name for each in times.passes] == ["scene", "bloom", "tone map", "fxaa", "2D"]
    assert 0 < max(each.milliseconds for each in times.passes) <= times.milliseconds
