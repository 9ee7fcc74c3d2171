"""karat inspect and karat view on the corpus's models, some of which mark a renderer's work."""

import csv
import json

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from dev.paths import ROOT

CORPUS = ROOT.parent / "shared/corpus"
pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason=f"{CORPUS} is absent")
NOT_NUMBERS = {"file", "required_extensions", "screenshot"}
RENDERERS = ["wgpu", "vulkan", "gl"]


def rows_of(kind):
    if not CORPUS.is_dir():
        return [None]
    with (CORPUS / kind / "expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [pytest.param(row | {"file": f"{kind}/{row['file']}"}, id=row["file"]) for row in rows]


@pytest.mark.parametrize("row", rows_of("gltf") + rows_of("obj"))
def test_inspect_gives_the_expected_counts(karat, row):
    facts = json.loads(karat("inspect", CORPUS / row["file"], "--json"))
    for name in row.keys() - NOT_NUMBERS:
        expected = [float(number) for number in row[name].split()]
        assert np.ravel(facts[name]).tolist() == pytest.approx(expected, abs=1e-4), name


@pytest.fixture(params=RENDERERS)
def view(karat, tmp_path, request):
    def shoot(name, *options, yaw=0, pitch=0):
        [file] = sorted((CORPUS / "gltf" / name).glob("glTF*/*.gl*"))[-1:]
        angles = ["--yaw", yaw, "--pitch", pitch]
        controls = {"KARAT_RENDERER": request.param, "XDG_RUNTIME_DIR": str(tmp_path)}
        karat("view", file, "--screenshot", "view.png", *angles, *options, **controls)
        with Image.open(tmp_path / "view.png") as image:
            return np.asarray(image.convert("RGB")).astype(int)

    return shoot


def around(picture, x, y, reach):
    return picture[y - reach : y + reach, x - reach : x + reach]


def share_of(patch, channel):
    """How much of it is plainly red, green or blue."""
    others = np.delete(patch, channel, axis=2).max(axis=2)
    return np.mean(patch[..., channel] > others + 70)


def assert_passes_as(picture, cell, sample):
    green = share_of(around(picture, *sample, 26), 1)
    assert green > 0.15
    assert share_of(around(picture, *cell, 26), 1) == pytest.approx(green, abs=0.04)
    assert share_of(around(picture, *cell, 26), 0) == 0


def toward_light(picture, x, y):
    """The direction in which a ball grows brighter, as a complex number."""
    rows, columns = np.mgrid[-20:20, -20:20] + 0.5
    offsets = (columns + 1j * rows) * (np.hypot(rows, columns) < 20)
    return np.sum(around(picture, x, y, 20).sum(axis=2) * offsets)


def assert_lit_alike(picture, xs, y):
    first, *others = (toward_light(picture, x, y) for x in xs)
    assert abs(first) > 20_000
    for other in others:
        assert abs(np.angle(other / first)) < 0.35, (xs, y)


def test_texture_settings_show_their_pass_marks(view):
    picture = view("TextureSettingsTest")
    for y in range(170, 670, 71):
        assert_passes_as(picture, (543, y), (690, y))


def test_mirrored_nodes_show_their_pass_marks_and_are_lit_from_the_same_side(view):
    picture = view("NegativeScaleTest")
    for y in (182, 270):
        for x in (512, 654):
            assert_passes_as(picture, (x, y), (799, y))
    for y in (458, 646):
        assert_lit_alike(picture, (586, 736), y)


def test_alpha_modes_show_their_pass_marks_and_cut_at_their_arrows(view):
    picture = view("AlphaBlendModeTest")
    assert share_of(picture, 0) == 0
    for x in (236, 394):
        assert share_of(around(picture, x, 499, 8), 1) > 0.02

    def stripes(x, y):
        patch = picture[y : y + 6, x - 25 : x + 25]
        return (patch[..., 2] - patch[..., 0]).max()

    assert stripes(218, 312) > 100
    assert stripes(372, 312) < 10 < stripes(372, 390) < stripes(372, 455)
    for x, arrow in ((524, 346), (676, 386), (830, 426)):
        assert stripes(x, arrow - 12) < 10
        assert stripes(x, arrow + 6) > 100


def test_normal_textures_are_lit_as_the_shapes_beside_them(view):
    made = view("NormalTangentTest")
    for y in range(92, 610, 127):
        for xs in ((210, 310), (461, 562), (714, 814)):
            assert_lit_alike(made, xs, y)
    given = view("NormalTangentMirrorTest")
    for y in range(118, 610, 121):
        for xs in ((129, 226, 324, 426), (606, 704, 802, 904)):
            assert_lit_alike(given, xs, y)


@pytest.mark.parametrize("view", ["wgpu"], indirect=True)
@pytest.mark.parametrize(
    ("yaw", "pitch", "color"),
    [
        (90, 0, (1, 0, 0)),
        (0, 90, (0, 1, 0)),
        (0, 0, (0, 0, 1)),
        (-90, 0, (0, 1, 1)),
        (0, -90, (1, 0, 1)),
        (180, 0, (1, 1, 0)),
    ],
)
def test_each_arrow_touches_its_target(view, yaw, pitch, color):
    picture = view("OrientationTest", yaw=yaw, pitch=pitch)
    is_colored = np.all(np.where(color, picture > 60, picture < 20), axis=2)
    shapes = Image.fromarray(is_colored.astype(np.uint8) * 255).filter(ImageFilter.MaxFilter(9))
    rows, columns = np.nonzero(is_colored)
    assert len(rows) > 10_000
    ImageDraw.floodfill(shapes, (columns[0], rows[0]), 0)
    assert not np.asarray(shapes).any(), "they are two shapes"


@pytest.mark.parametrize("view", ["wgpu"], indirect=True)
def test_a_clip_can_be_chosen_and_held(view, karat):
    standing = view("Fox", "--clip", "Survey", "--time", 0, yaw=90)
    running = view("Fox", "--clip", "Run", "--time", 0.3, yaw=90)
    assert np.mean(np.any(standing != running, axis=2)) > 0.03
    fox = CORPUS / "gltf/Fox/glTF/Fox.gltf"
    error = karat("view", fox, "--clip", "Fly", "--screenshot", "a.png", status=1)
    assert "Survey, Walk, Run" in error
