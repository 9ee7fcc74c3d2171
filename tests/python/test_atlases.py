"""The atlas packer."""

import json
import time

import numpy as np
import pytest
from conftest import PATIENCE_SECONDS
from pictures import difference, errors_of, noise, on_black, png, shoot, studio

import karat
from karat import AssetState, NamedImage, Transform2D


def bordered(count, seed=1):
    """Pictures of many sizes, with transparent borders."""
    random = np.random.default_rng(seed)
    return {
        f"picture {n}": np.pad(
            noise(*random.integers(1, 25, 2), seed=n), (*random.integers(0, 5, (2, 2)), (0, 0))
        )
        for n in range(count)
    }


def pack(game, pictures, **options):
    images = [NamedImage(name=name, image=pixels) for name, pixels in pictures.items()]
    return game.sheets.pack_images("atlas", images, **options)


def frames_of(game, sheet):
    return [game.sheets.frame(sheet, index) for index in range(game.sheets.frame_count(sheet))]


def show(game, sheet, name):
    sprite = game.sheets.sprite_named(sheet, name)
    sprite.origin = (0, 0)
    return game.spawn(Transform2D(), sprite)


@pytest.fixture
def game():
    with studio(workers=0) as game:
        yield game


@pytest.mark.parametrize("trim", [True, False])
def test_every_picture_is_drawn_as_it_was_given(game, trim):
    pictures = bordered(40) | {"empty": np.zeros((5, 5, 4), np.uint8)}
    atlas = pack(game, pictures, page_size=64, trim=trim)
    frames = frames_of(game, atlas)
    assert len({frame.texture for frame in frames}) > 1
    assert any(frame.trim_left for frame in frames) == trim
    for name, pixels in pictures.items():
        entity = show(game, atlas, name)
        assert difference(shoot(game), on_black(game, pixels)) <= 1, name
        entity.despawn()


def test_pictures_are_extruded_and_kept_apart(game):
    atlas = pack(game, bordered(60), page_size=128, padding=3, extrude=2)
    taken = {}
    for frame in frames_of(game, atlas):
        page = np.asarray(game.graphics.read_texture(frame.texture))
        assert max(page.shape) <= 128
        x, y, w, h = map(int, frame.source)
        extruded = np.pad(page[y : y + h, x : x + w], ((2, 2), (2, 2), (0, 0)), "edge")
        assert np.array_equal(page[y - 2 : y + h + 2, x - 2 : x + w + 2], extruded)
        cells = taken.setdefault(frame.texture, np.zeros((131, 131), int))
        cells[y - 2 : y + h + 5, x - 2 : x + w + 5] += 1
    assert max(cells.max() for cells in taken.values()) == 1


def test_a_page_is_mostly_full(game):
    frames = frames_of(game, pack(game, bordered(300), padding=0))
    width, height = game.graphics.texture_size(frames[0].texture)
    assert sum(frame.source.width * frame.source.height for frame in frames) > 0.85 * width * height


def test_equal_pictures_fill_a_page_exactly_and_in_order(game):
    atlas = pack(game, {str(n): noise(8, 8) for n in range(16)}, page_size=38)
    places = [(x, y) for y in range(0, 40, 10) for x in range(0, 40, 10)]
    assert [frame.source[:2] for frame in frames_of(game, atlas)] == places


def test_pages_live_as_long_as_their_atlas(game):
    pack(game, bordered(40), page_size=64)
    atlas = pack(game, bordered(2))
    game.step()
    assert game.graphics.stats.textures == 1
    page = game.sheets.frame(atlas, 0).texture
    with pytest.raises(karat.Error, match="is part of 'atlas'"):
        game.graphics.destroy_texture(page)
    game.assets.release(atlas)
    assert not game.graphics.has_texture(page)
    game.step()
    assert game.graphics.stats.textures == 0


@pytest.mark.parametrize(
    ("pictures", "options", "words"),
    [
        ({}, {}, "no images"),
        ({"big": noise(9, 3)}, {"page_size": 10, "extrude": 1}, "'big' takes 11 by 5"),
        ({"a": noise(1, 1)}, {"padding": -1}, "padding is -1"),
        ({str(n): noise(1, 1) for n in range(257)}, {"page_size": 1}, "more than 256 pages"),
    ],
)
def test_what_cannot_be_packed(game, pictures, options, words):
    with pytest.raises(karat.Error, match=words):
        pack(game, pictures, **options)


@pytest.fixture
def icons(game):
    icons = {"art/icons/épée.png": noise(9, 7), "art/icons/more/b.png": noise(5, 12, seed=2)}
    for path, pixels in icons.items():
        game.assets.files.add_file(path, png(pixels))
    game.assets.files.add_text_file("art/icons/notes.txt", "Not an image.")
    return icons


def test_files_are_named_by_their_paths(game, icons):
    atlas = game.sheets.pack_files("icons", ["art\\icons"])
    assert {frame.name for frame in frames_of(game, atlas)} == icons.keys()
    with pytest.raises(karat.Error, match="two of the images"):
        game.sheets.pack_files("icons", ["art/icons", "art/icons/épée.png"])
    with pytest.raises(karat.Error, match=r"gone\.png"):
        game.sheets.pack_files("icons", ["gone.png"])
    show(game, atlas, "art/icons/épée.png")
    assert difference(shoot(game), on_black(game, icons["art/icons/épée.png"])) == 0


def test_an_atlas_file_loads_in_the_background_and_reloads(game, icons):
    game.assets.files.add_text_file("art/a.atlas.toml", 'images = ["icons"]\npage_size = 12\n')
    game.assets.set_background(True)
    game.assets.set_upload_budget(100)
    atlas = game.assets.load("art/a.atlas.toml")
    game.step()
    assert game.assets.state(atlas) == AssetState.LOADING
    for _ in range(5):
        game.step()
    assert game.assets.state(atlas) == AssetState.READY
    assert json.loads(game.assets.describe(atlas))["pages"] == 2

    show(game, atlas, "icons/épée.png")
    repainted = noise(4, 12, seed=3)
    game.assets.files.add_file("art/icons/épée.png", png(repainted))
    game.assets.reload(atlas)
    assert difference(shoot(game), on_black(game, repainted)) == 0
    assert game.graphics.stats.textures == 1


def test_saving_an_image_packs_its_atlas_again(folder, monkeypatch):
    monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
    (folder / "a.png").write_bytes(png(noise(4, 4)))
    (folder / "a.atlas.json").write_bytes(b'\xef\xbb\xbf{\r\n"images": ["."]}\r\n')
    with studio(asset_folder=str(folder), renderer="null", run_controls=True) as game:
        atlas = game.assets.load("a.atlas.json")
        sprite = show(game, atlas, "a.png").get(karat.Sprite)
        (folder / "a.png").write_bytes(png(noise(9, 5)))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while game.assets.info(atlas).version == 1 and time.monotonic() < deadline:
            game.step()
        assert sprite.source == (0, 0, 9, 5)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('images = ["gone.png"]', "gone.png"),
        ('images = ["icons"]\nversion = 2', "reads version 1"),
        ('images = ["icons"]\npading = 2', "pading"),
        ("images = []", "no images"),
    ],
)
def test_a_bad_atlas_file_is_named(game, icons, text, words):
    errors = errors_of(game)
    game.assets.files.add_text_file("art/a.atlas.toml", text)
    game.assets.load("art/a.atlas.toml")
    assert len(errors) == 1
    assert "art/a.atlas.toml" in errors[0]
    assert words in errors[0]
