"""BMFonts, drawn and compared with their pages."""

import re
import time
from xml.etree import ElementTree

import numpy as np
import pytest
from conftest import PATIENCE_SECONDS
from pictures import CORPUS, difference, mutations, noise, png, read_picture, studio
from studio import SIDE, Studio

from karat import AssetState

PAGES = [noise(16, 8, seed) for seed in (1, 2)]
TINY = """info face="Tiny" size=-8 smooth=0
common lineHeight=9 base=7 scaleW=16 scaleH=8 pages=2
page id=0 file="tiny 0.png"
page id=1 file="pages\\été.png"
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0
char id=65 x=1 y=1 width=4 height=6 xoffset=0 yoffset=1 xadvance=6 page=0
char id=86 x=5 y=1 width=3 height=5 xoffset=1 yoffset=2 xadvance=5 page=0
char id=21091 x=2 y=0 width=5 height=8 xoffset=-1 yoffset=0 xadvance=5 page=1
char id=-1 x=9 y=2 width=2 height=2 xoffset=0 yoffset=3 xadvance=4 page=1
kerning first=65 second=86 amount=-2
"""


def tags_of(descriptor):
    """Pairs of a tag's name and its whole-number fields, read without the engine."""
    if descriptor.startswith("<"):
        tags = [(node.tag, node.items()) for node in ElementTree.fromstring(descriptor).iter()]
    else:
        lines = descriptor.splitlines()
        tags = [(line.split()[0], re.findall(r"(\w+)=(\S+)", line)) for line in lines]
    return [
        (name, {key: int(value) for key, value in fields if re.fullmatch(r"-?\d+", value)})
        for name, fields in tags
    ]


def typeset(descriptor, pages, text, position, screen=(SIDE, SIDE), scale=1):
    """The text on black, pasted together from the pages."""
    tags = tags_of(descriptor)
    glyphs = {tag["id"]: tag for name, tag in tags if name == "char"}
    kernings = {(tag["first"], tag["second"]): tag["amount"] for n, tag in tags if n == "kerning"}
    picture = np.zeros((screen[1], screen[0], 3))
    for row, line in enumerate(text.splitlines()):
        pen, previous = 0, None
        for letter in map(ord, line):
            glyph = glyphs.get(letter) or glyphs[-1]
            pen += kernings.get((previous, letter), 0)
            cut = pages[glyph["page"]][glyph["y"] :, glyph["x"] :]
            cut = cut[: glyph["height"], : glyph["width"]].repeat(scale, 0).repeat(scale, 1)
            left = position[0] + (pen + glyph["xoffset"]) * scale
            top = (
                position[1] + (row * dict(tags)["common"]["lineHeight"] + glyph["yoffset"]) * scale
            )
            under = picture[top : top + cut.shape[0], left : left + cut.shape[1]]
            under += (cut[..., :3] - under) * (cut[..., 3:] / 255)
            pen, previous = pen + glyph["xadvance"], letter
    assert picture.any()
    return picture


def show(game, text, position=(4, 2), **style):
    game.step()
    game.draw.text(text, position, **style)
    game.step()
    return np.asarray(game.graphics.screenshot())[..., :3].astype(int)


@pytest.fixture
def shop(folder):
    with Studio(folder) as shop:
        shop.write("tiny 0.png", png(PAGES[0]))
        shop.write("pages/été.png", png(PAGES[1]))
        yield shop


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_pages_offsets_and_kerning_are_exact_at_whole_scales(shop, scale):
    font = shop.load("tiny.fnt", TINY)
    text = "AV 剣\nVA盾"  # The built-in font lacks the last one too.
    drawn = show(shop.game, text, font=font, size=8 * scale)
    assert difference(drawn, typeset(TINY, PAGES, text, (4, 2), scale=scale)) <= 1
    size = shop.game.draw.measure_text(text, font=font, size=8 * scale)
    assert tuple(size) == (17 * scale, 18 * scale)
    assert not shop.errors


def test_a_colour_multiplies_the_page(shop):
    drawn = show(shop.game, "A剣", font=shop.load("tiny.fnt", TINY), size=8, color="#ff8000")
    assert difference(drawn, typeset(TINY, PAGES, "A剣", (4, 2)) * [1, 128 / 255, 0]) <= 1.5


def test_lines_wrap_at_spaces(shop):
    drawn = show(shop.game, "AA VV A", font=shop.load("tiny.fnt", TINY), size=8, width=20)
    assert difference(drawn, typeset(TINY, PAGES, "AA\nVV A", (4, 2))) <= 1


def white_with_alpha(coverage):
    return np.dstack([np.full_like(coverage, 255)] * 3 + [coverage])


def test_a_packed_page_has_a_glyph_in_each_channel(shop):
    page = np.random.default_rng(3).integers(0, 256, (4, 4, 4), np.uint8)
    shop.write("packed.png", png(page))
    start = "info face=P size=8 smooth=0\ncommon lineHeight=8 base=6 packed=1\n"
    start += "page id=0 file=packed.png\n"
    glyph = "char id={} x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5 page={} chnl={}\n"
    bits = {"r": 4, "g": 2, "b": 1, "a": 8}
    packed = start + "".join(glyph.format(ord(name), 0, bit) for name, bit in bits.items())
    spread = start + "".join(glyph.format(ord(name), n, 15) for n, name in enumerate(bits))
    pages = [white_with_alpha(page[..., channel]) for channel in range(4)]
    drawn = show(shop.game, "rgba", font=shop.load("packed.fnt", packed), size=8)
    assert difference(drawn, typeset(spread, pages, "rgba", (4, 2))) <= 1


def test_a_grey_page_is_coverage(shop):
    grey = PAGES[0][..., 0]
    shop.write("tiny 0.png", png(grey))
    font = shop.load("tiny.fnt", TINY)
    shop.game.graphics.set_clear_color("#0000ff")
    drawn = show(shop.game, "AV", font=font, size=8)
    expected = typeset(TINY, [white_with_alpha(grey)], "AV", (4, 2))
    expected[..., 2] = 255
    assert difference(drawn, expected) <= 1


def test_an_exported_outline_stays_dark_under_a_colour(shop):
    """AngelCode's preset: the glyph in red, green and blue, and the outline in alpha."""
    page = np.zeros((8, 16, 4), np.uint8)
    page[1:6, 1:5, 3] = 255
    page[2:5, 2:4] = 255
    shop.write("tiny 0.png", png(page))
    font = shop.load("tiny.fnt", TINY.replace("pages=2", "alphaChnl=1 redChnl=0 greenChnl=0"))
    shop.game.graphics.set_clear_color("#0000ff")
    drawn = show(shop.game, "A", font=font, size=8, color="#00ff00")
    assert drawn[5, 3:7].tolist() == [[0, 0, 255], [0, 0, 0], [0, 255, 0], [0, 255, 0]]


@pytest.mark.parametrize(("outline", "edge"), [(1, [0, 0, 0]), (0, [127, 127, 255])])
def test_one_channel_can_hold_a_glyph_and_its_outline(shop, outline, edge):
    page = np.zeros((8, 16), np.uint8)
    page[:, 2:4] = [127, 255]
    shop.write("tiny 0.png", png(page))
    descriptor = TINY.replace("pages=2", "alphaChnl=2").replace("size", f"outline={outline} size")
    shop.game.graphics.set_clear_color("#0000ff")
    drawn = show(shop.game, "A", font=shop.load("tiny.fnt", descriptor), size=8)
    assert difference(drawn[5, 4:7], [[0, 0, 255], edge, [255, 255, 255]]) <= 1


def test_a_distance_field_is_sharp_when_enlarged(shop):
    distance = 6 - np.hypot(*(np.mgrid[:16, :16] - 7.5))
    shop.write("dot.png", png(np.clip(127.5 + distance / 4 * 255, 0, 255).astype(np.uint8)))
    descriptor = """info face=Dot size=16
    common lineHeight=16 base=16
    page id=0 file=dot.png
    distanceField fieldType=sdf distanceRange=4
    char id=111 x=0 y=0 width=16 height=16 xadvance=16"""
    drawn = show(shop.game, "o", (0, 0), font=shop.load("dot.fnt", descriptor), size=64)
    radius = np.hypot(*(np.mgrid[:64, :64] - 31.5))
    assert drawn[radius < 23].min() == 255
    assert drawn[radius > 25].max() == 0


def test_saving_the_descriptor_or_a_page_reloads_it(folder, monkeypatch):
    monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
    with Studio(folder, run_controls=True) as shop:
        shop.write("tiny 0.png", png(PAGES[0]))
        font = shop.load("tiny.fnt", TINY)
        drawn = show(shop.game, "A", font=font, size=8)
        assert difference(drawn, typeset(TINY, PAGES, "A", (4, 2))) <= 1
        assert ["été.png" in error for error in shop.errors] == [True]
        wider = TINY.replace("xadvance=6", "xadvance=11")
        changes = [("pages/été.png", png(PAGES[1]), TINY), ("tiny.fnt", wider, wider)]
        for name, contents, descriptor in changes:
            version = shop.game.assets.info(font).version
            shop.write(name, contents)
            deadline = time.monotonic() + PATIENCE_SECONDS
            while shop.game.assets.info(font).version == version:
                assert time.monotonic() < deadline
                shop.game.step()
            drawn = show(shop.game, "A剣", font=font, size=8)
            assert difference(drawn, typeset(descriptor, PAGES, "A剣", (4, 2))) <= 1


def test_the_contents_tell_a_font_whatever_its_name(shop):
    for name in ("tiny.txt", "tiny"):
        assert shop.game.assets.info(shop.load(name, TINY)).kind == "font"
    notes = shop.load("notes.txt", "Buy milk")
    assert "no loader knows" in shop.game.assets.info(notes).error.message


def test_a_damaged_font_is_reported_and_the_default_one_stands_in(shop):
    font = shop.load("tiny.fnt", TINY.replace("x=5", "x=five"))
    assert shop.game.assets.state(font) == AssetState.FAILED
    assert ["tiny.fnt:7" in error for error in shop.errors] == [True]
    assert difference(show(shop.game, "AV", font=font), show(shop.game, "AV")) == 0


def test_damaged_fonts_and_glyphs_off_their_page_can_be_drawn(shop):
    outside = [TINY.replace("x=1 ", "x=60000 "), TINY.replace("width=4", "width=65535")]
    for n, contents in enumerate([*outside, *mutations(TINY.encode(), 40)]):
        font = shop.load(f"{n}.fnt", contents)
        show(shop.game, "AV 剣?", font=font, size=8)
        shop.game.assets.release(font)
    drawn = show(shop.game, "AV", font=shop.load("tiny.fnt", TINY), size=8)
    assert difference(drawn, typeset(TINY, PAGES, "AV", (4, 2))) <= 1


@pytest.mark.skipif(not (CORPUS / "fonts").is_dir(), reason=f"{CORPUS}/fonts is absent")
@pytest.mark.parametrize(
    ("file", "twin", "text"),
    [
        ("bmfont_rs/anton_latin.fnt", None, "Karat, 2D!"),
        ("monogame-extended/test-font-binary.fnt", "test-font-text.fnt", "FJ\nJF"),
        ("monogame-extended/test-font-xml.fnt", None, "FJ\nJF"),
        ("pixijs/font-text.fnt", None, "ABCD"),
        ("pixijs/split_font.fnt", None, "ACBD"),
        ("raylib/noto_cjk.fnt", None, "Hello あいう"),
    ],
)
def test_fonts_of_the_corpus_look_as_their_pages_do(file, twin, text):
    path = CORPUS / "fonts" / file
    descriptor = path.with_name(twin or path.name).read_text()
    pages = [read_picture(path.with_name(name)) for name in re.findall(r"[\w-]+\.png", descriptor)]
    pages = [white_with_alpha(page[..., 0]) if page[..., 3].all() else page for page in pages]
    size = abs(dict(tags_of(descriptor))["info"]["size"])
    with studio(256, 96, asset_folder=str(path.parent), strict=True) as game:
        drawn = show(game, text, (10, 10), font=game.assets.load(path.name), size=size)
    assert difference(drawn, typeset(descriptor, pages, text, (10, 10), (256, 96))) <= 2
