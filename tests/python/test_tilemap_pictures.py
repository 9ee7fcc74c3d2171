"""What maps look like."""

import numpy as np
import pytest
from tiled_files import (
    BLACK,
    BLUE,
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GREEN,
    MAGENTA,
    RED,
    TURN_120,
    WHITE,
    YELLOW,
    Board,
    element,
    layer,
    paint,
    properties,
    tileset,
    tmx,
)

import karat


@pytest.fixture
def board(folder, monkeypatch):
    monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
    board = Board(folder, renderer="wgpu", run_controls=True)
    with board.game:
        yield board


def test_the_diagonal_flip_comes_before_the_others(board):
    flips = [d | x | y for d in (0, DIAGONAL) for x in (0, FLIP_X) for y in (0, FLIP_Y)]
    board.show(tmx(tileset(), layer([4 | flip for flip in flips]), width=8, height=1))
    expected = []
    for flip in flips:
        tile = paint([[RED, GREEN], [BLUE, YELLOW]], 4)
        tile = tile.swapaxes(0, 1) if flip & DIAGONAL else tile
        expected.append(tile[:: -1 if flip & FLIP_Y else 1, :: -1 if flip & FLIP_X else 1])
    assert np.array_equal(board.shoot()[:8], np.hstack(expected))


@pytest.mark.parametrize(
    ("flags", "top"), [(DIAGONAL, RED), (TURN_120, BLUE), (DIAGONAL | TURN_120 | FLIP_X, YELLOW)]
)
def test_a_hexagon_turns_in_sixths(board, flags, top):
    board.show(tmx(tileset(), layer([4 | flags, 0, 0, 0]), orientation="hexagonal"))
    assert tuple(board.shoot()[1, 4]) == top


@pytest.mark.parametrize(
    ("order", "top"),
    [("right-down", BLUE), ("left-down", WHITE), ("right-up", GREEN), ("left-up", RED)],
)
def test_the_render_order_decides_which_large_tile_is_on_top(board, order, top):
    board.write("big.png", paint([[RED, GREEN, WHITE, BLUE]], 16))
    large = tileset(image="big.png", tilewidth=16, tileheight=16)
    board.show(tmx(large, layer([1, 2, 3, 4]), renderorder=order))
    assert board.colors(2, 1)[0][1] == top


def test_a_collection_cuts_and_fits_its_pictures(board):
    picture = element("image", source="sheet.png")
    tiles = element("tile", picture, id=5, x=8, y=0, width=16, height=8)
    fitted = {"image": None, "tilerendersize": "grid"}
    sets = [
        tileset(tiles, image=None),
        tileset(tiles, firstgid=11, **fitted),
        tileset(tiles, firstgid=21, fillmode="preserve-aspect-fit", **fitted),
    ]
    board.show(tmx(*sets, layer([6, 0, 16, 26]), width=4, height=1))
    edge, middle = ([GREEN] * 4 + [BLUE] * 4 + [GREEN] * 2 + [BLUE] * 2 for _ in range(2))
    edge += [BLACK] * 4
    middle += [GREEN] * 2 + [BLUE] * 2
    assert board.colors(16, 4, side=2) == [edge, middle, middle, edge]


def test_margin_spacing_offset_and_a_transparent_colour(board):
    sheet = np.full((12, 21, 3), 255, np.uint8)
    sheet[2:10, 11:19] = paint([[RED, MAGENTA], [MAGENTA, BLUE]], 4)
    board.write("spaced.png", sheet)
    body = '<image source="spaced.png" trans="ff00ff"/><tileoffset x="4" y="4"/>'
    board.show(tmx(tileset(body, image=None, margin=2, spacing=1), layer([2, 0, 0, 0])))
    assert board.colors(3, 3, side=4) == [[BLACK] * 3, [BLACK, RED, BLACK], [BLACK, BLACK, BLUE]]


def test_tile_objects_are_aligned_sorted_and_hidden(board):
    objects = '<object id="1" gid="1" x="8" y="5"/><object gid="2" x="8" y="4" width="16"/>'
    objects += '<object gid="3" x="20" y="4"/><object gid="3" x="28" y="4" visible="0"/>'
    level = board.show(tmx(tileset(objectalignment="center"), element("objectgroup", objects)))
    assert board.colors(8, 1, side=4) == [[GREEN, RED, RED, GREEN, BLUE, BLUE, BLACK, BLACK]]
    board.maps.set_object_visible(level, 1, False)
    assert board.colors(4, 1, side=4) == [[GREEN] * 4]
    level.get(karat.TileMap).objects = False
    assert not board.shoot().any()


def test_text_wraps_and_aligns_in_its_box(board):
    style = {"pixelsize": 10, "color": "#ffffff", "halign": "right", "valign": "bottom", "wrap": 1}
    text = element("object", element("text", "HHH HHH", **style), x=20, width=30, height=40)
    board.show(tmx(element("objectgroup", text)))
    rows, columns = np.nonzero(board.shoot()[:, :, 0] > 100)
    assert 25 < columns.min() < 33 < 46 < columns.max() < 50
    assert 15 < rows.min() < 22 < 34 < rows.max() < 40


def test_groups_pass_on_their_tint_opacity_and_offset(board):
    board.write("sheet.png", paint([[WHITE]]))
    inner = layer([1, 0, 0, 0], tintcolor="#ff8000", opacity=0.5, offsetx=3)
    group = element("group", inner, id=9, tintcolor="#80ffff", opacity=0.5, offsetx=5)
    level = board.show(tmx(tileset(), group))
    assert board.colors(2, 1)[0] == [BLACK, pytest.approx((32, 32, 0), abs=1)]
    board.maps.set_layer_visible(level, 9, False)
    assert not board.shoot().any()


def test_layers_interleave_with_sprites(board):
    roof = layer([0, 3, 0, 0], properties(draw_layer=1), id=2)
    level = board.show(tmx(tileset(), roof, layer([1] * 4, id=1)), layer=5)
    board.game.spawn(karat.Transform2D(x=8, y=4), karat.Sprite(size=(16, 8), layer=5))
    assert board.colors(2, 2) == [[WHITE, BLUE], [RED, RED]]
    board.maps.set_draw_layer(level, 2, 0)
    board.maps.set_tile(level, 1, (0, 1), 2)
    assert board.colors(2, 2) == [[WHITE, WHITE], [GREEN, RED]]


def test_parallax_is_measured_from_its_origin_and_images_repeat(board):
    board.write("strip.png", paint([[RED, GREEN, BLUE]]))
    sky = element("imagelayer", '<image source="strip.png"/>', parallaxx=0.5, repeatx=1)
    level = board.show(tmx(sky, parallaxoriginx=32))
    camera = board.game.spawn(karat.Transform2D(x=32, y=24), karat.Camera2D())
    assert board.colors(4, 2) == [[RED, GREEN, BLUE, RED], [BLACK] * 4]
    camera.get(karat.Transform2D).x -= 16 + 48_000
    assert board.colors(4, 1) == [[BLUE, RED, GREEN, BLUE]]
    level.get(karat.TileMap).parallax = False
    assert board.colors(4, 1) == [[GREEN, BLUE, RED, GREEN]]


def test_animated_tiles_follow_the_worlds_clock(board):
    frames = '<frame tileid="1" duration="40"/><frame tileid="2" duration="20"/>'
    animated = tileset(element("tile", element("animation", frames), id=0))
    objects = element("objectgroup", '<object gid="1" x="8" y="8"/>')
    level = board.show(tmx(animated, layer([1, 0, 0, 0]), objects))
    for color in [GREEN, GREEN, BLUE, GREEN, GREEN]:
        assert board.colors(2, 1) == [[color, color]]
    level.get(karat.TileMap).animation_speed = 0
    assert board.colors(1, 1) == [[GREEN]]


def until(board, expected):
    for _ in range(20):
        found = board.colors(2, 1)[0]
        if found == expected:
            break
    assert found == expected


def test_saving_a_sheet_a_tileset_or_a_map_reloads_it_and_keeps_changes(board):
    board.write("set.tsx", tileset())
    external = '<tileset firstgid="1" source="set.tsx"/>'
    level = board.show(tmx(external, layer([1, 1, 0, 0])))
    board.maps.set_tile(level, 1, (1, 0), 3)
    until(board, [RED, BLUE])
    # With two columns and not four, tile 3 is in another place.
    board.write("sheet.png", paint([[WHITE, GREEN], [YELLOW, RED]]))
    until(board, [WHITE, YELLOW])
    board.write("other.png", paint([[BLUE, RED, GREEN]]))
    board.write("set.tsx", tileset(image="other.png"))
    until(board, [BLUE, GREEN])
    board.write("level.tmx", tmx(external, layer([2, 2, 0, 0])))
    until(board, [RED, GREEN])
    assert board.errors == []

    board.write("level.tmx", "<map")
    for _ in range(5):
        assert board.colors(2, 1) == [[RED, GREEN]]
    assert len(board.errors) == 1


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (tileset(image="absent.png"), "absent.png"),
        (tileset('<image source="absent.png" trans="123456"/>', image=None), "absent.png"),
        ('<tileset firstgid="1" source="absent.tsx"/>', "absent.tsx"),
    ],
    ids=["sheet", "keyed sheet", "tileset"],
)
def test_a_missing_file_shows_magenta_with_one_error_until_it_is_made(board, source, name):
    board.show(tmx(source, layer([3, 2, 0, 0])))
    for _ in range(3):
        assert tuple(board.shoot()[1, 1]) == MAGENTA
    assert len(board.errors) == 1
    assert name in board.errors[0]
    board.write(name, paint([[RED, GREEN, BLUE]]) if name.endswith("png") else tileset())
    until(board, [BLUE, GREEN])


def test_an_unknown_tile_is_magenta_with_one_error(board):
    board.show(tmx(tileset(), layer([99, 1, 98, 0])))
    assert board.colors(2, 2) == board.colors(2, 2) == [[MAGENTA, RED], [MAGENTA, BLACK]]
    assert len(board.errors) == 1
    assert "tile 99" in board.errors[0]
