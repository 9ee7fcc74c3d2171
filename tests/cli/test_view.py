"""karat view, and the corpus of Tiled's maps."""

import csv
import json
import re
import shutil

import numpy as np
import pytest
from PIL import Image

from dev.paths import ROOT

CORPUS = ROOT.parent / "shared/corpus/tiled"
COUNTS = ["tile_layers", "filled_cells", "flipped_cells", "objects"]


def corpus_rows():
    if not CORPUS.is_dir():
        return [pytest.param(None, marks=pytest.mark.skip(reason=f"{CORPUS} is absent"))]
    with (CORPUS / "expected.tsv").open(encoding="utf-8") as file:
        return [pytest.param(row, id=row["file"]) for row in csv.DictReader(file, delimiter="\t")]


def pixels(path):
    """Premultiplied, since the colour of a transparent pixel means nothing."""
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA").convert("RGBa")).astype(np.int16)


def share_that_differs(found, expected, levels):
    """Of the pixels that either picture covers."""
    assert found.shape == expected.shape
    covered = np.count_nonzero(found[:, :, 3] | expected[:, :, 3])
    differing = np.flatnonzero(np.abs(found - expected) > levels) // 4
    return len(np.unique(differing)) / covered


def without_templates(name, folder):
    """The program that drew the corpus's pictures did not read templates, though Tiled does."""
    top = name.partition("/")[0]
    shutil.copytree(CORPUS / top, folder / top, copy_function=shutil.copyfile)
    text = (folder / name).read_text(encoding="utf-8")
    (folder / name).write_text(re.sub(r'template(?="?\s*[=:])', "unread", text), encoding="utf-8")
    return folder / name


@pytest.mark.parametrize("row", corpus_rows())
def test_the_corpus_has_its_counts_and_tileds_pictures(karat, tmp_path, row):
    file = shown = CORPUS / row["file"]
    if "templates" in row["features"]:
        shown = without_templates(row["file"], tmp_path)
    facts = json.loads(karat("inspect", file, "--json"))
    assert facts["orientation"] == row["orientation"]
    assert {name: facts[name] for name in COUNTS} == {name: int(row[name]) for name in COUNTS}

    def difference(picture, levels, *flags):
        karat("view", shown, "--screenshot", "map.png", *flags)
        found, expected = pixels(tmp_path / "map.png"), pixels(file.parent / picture)
        return share_that_differs(found, expected, levels)

    if row["objects"] == "0":
        assert difference(row["picture"], 2) == 0
        return
    if row["picture_no_objects"] != "-":
        assert difference(row["picture_no_objects"], 2, "--no-objects") == 0
    # Outlines, text and the edges of scaled pictures are rasterised a little differently.
    assert difference(row["picture"], 48) < 0.02


@pytest.fixture
def noise(tmp_path):
    image = np.random.default_rng(3).integers(0, 256, (40, 80, 3), np.uint8)
    Image.fromarray(image).save(tmp_path / "bruit é.png")
    return image


def write_map(path, width, height):
    tiles = np.random.default_rng(4).integers(0, 2, (height, width))
    tileset = {"firstgid": 1, "image": "bruit é.png", "tilewidth": 40, "tileheight": 40}
    layer = {"type": "tilelayer", "data": (tiles + 1).ravel().tolist()}
    grid = {"width": width, "height": height, "tilewidth": 40, "tileheight": 40}
    path.write_text(json.dumps(grid | {"tilesets": [tileset], "layers": [layer]}))
    return tiles


def test_an_images_screenshot_is_the_image(karat, tmp_path, noise):
    karat("view", "bruit é.png", "--screenshot", "out/a.png")
    assert np.array_equal(pixels(tmp_path / "out/a.png")[:, :, :3], noise)


@pytest.mark.parametrize(("width", "height"), [(500, 2), (2, 500)])
def test_a_map_may_be_larger_than_any_texture(karat, tmp_path, noise, width, height):
    tiles = write_map(tmp_path / "long.tmj", width, height)
    karat("view", "long.tmj", "--screenshot", "long.png")
    halves = np.hsplit(noise, 2)
    expected = np.vstack([np.hstack([halves[tile] for tile in row]) for row in tiles])
    assert np.array_equal(pixels(tmp_path / "long.png")[:, :, :3], expected)


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(karat, tmp_path):
    Image.new("RGB", (200, 100), "red").save(tmp_path / "red.png")

    def red_box(*events):
        lines = (json.dumps({"tick": tick} | event) for tick, event in enumerate(events))
        (tmp_path / "input.jsonl").write_text("\n".join(lines))
        controls = {"HEADLESS": "1", "FRAMES": "6", "INPUT": "input.jsonl", "SCREENSHOT": "a.png"}
        karat("view", "red.png", **{f"KARAT_{name}": value for name, value in controls.items()})
        rows, columns = np.nonzero(pixels(tmp_path / "a.png")[:, :, 0] == 255)
        return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1

    own_size = {"key": "space", "down": True}
    point = {"mouse": "move", "x": 540, "y": 310}
    drag = [{"mouse": "left", "down": True}, {"mouse": "move", "x": 570, "y": 300}]
    assert red_box(point) == (40, 60, 1240, 660)
    assert red_box(own_size, point, *drag) == (570, 300, 770, 400)
    assert red_box(own_size, point, {"mouse": "wheel", "dy": 1}) == (540, 310, 790, 435)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cut.tmx", "<map", "cut short"),
        ("plain.json", "{}", "only images, maps and models"),
        ("vast.tmx", '<map width="9000" height="9000" tilewidth="64" tileheight="64"/>', "limit"),
    ],
)
def test_what_cannot_be_shown_gets_one_error_and_no_picture(karat, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    message = karat("view", name, "--screenshot", "a.png", status=1)
    assert message.count(name) == 1
    assert cause in message
    assert not (tmp_path / "a.png").exists()
