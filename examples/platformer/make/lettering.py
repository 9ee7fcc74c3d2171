"""Draws the bitmap font, the title and the frames of the menus."""

import numpy as np
from PIL import Image, ImageFilter

from .paint import ASSETS, Picture, blank, drawn, grid, moved, outlined, save, shade, stamp
from .sprites import INK, INKS

# Characters side by side. Capitals take seven rows, and tails two more.
GLYPHS = {
    "ABCDEFGHIJKLM": """
.##. ###. .##. ###. #### #### .##. #..# ### ..## #..# #... #...#
#..# #..# #..# #..# #... #... #..# #..# .#. ...# #..# #... ##.##
#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... #.#.#
#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#
#..# #..# #... #..# #... #... #..# #..# .#. ...# #.#. #... #...#
#..# #..# #..# #..# #... #... #..# #..# .#. #..# #..# #... #...#
#..# ###. .##. ###. #### #... .### #..# ### .##. #..# #### #...#""",
    "NOPQRSTUVWXYZ": """
#...# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####
##..# #..# #..# #..# #..# #... ..#.. #..# #...# #...# #...# #...# ...#
##..# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ..#.
#.#.# #..# ###. #..# ###. .##. ..#.. #..# .#.#. #.#.# ..#.. ..#.. .##.
#..## #..# #... #..# #.#. ...# ..#.. #..# .#.#. #.#.# .#.#. ..#.. .#..
#..## #..# #... #.#. #..# ...# ..#.. #..# .#.#. ##.## #...# ..#.. #...
#...# .##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####""",
    "abcdefghijklm": """
.... #... ... ...# .... .## .... #... # .# #... #. .....
.... #... ... ...# .... #.. .... #... . .. #... #. .....
.##. ###. .## .### .##. ### .### ###. # .# #..# #. ####.
...# #..# #.. #..# #..# #.. #..# #..# # .# #.#. #. #.#.#
.### #..# #.. #..# #### #.. #..# #..# # .# ##.. #. #.#.#
#..# #..# #.. #..# #... #.. #..# #..# # .# #.#. #. #.#.#
.### ###. .## .### .### #.. .### #..# # .# #..# .# #.#.#
.... .... ... .... .... ... ...# .... . .# .... .. .....
.... .... ... .... .... ... .##. .... . #. .... .. .....""",
    "nopqrstuvwxyz": """
.... .... .... .... ... .... ... .... ..... ..... .... .... ....
.... .... .... .... ... .... .#. .... ..... ..... .... .... ....
###. .##. ###. .### #.# .### ### #..# #...# #...# #..# #..# ####
#..# #..# #..# #..# ##. #... .#. #..# #...# #.#.# #..# #..# ...#
#..# #..# #..# #..# #.. .##. .#. #..# .#.#. #.#.# .##. #..# .##.
#..# #..# #..# #..# #.. ...# .#. #..# .#.#. #.#.# #..# #..# #...
#..# .##. ###. .### #.. ###. ..# .### ..#.. .#.#. #..# .### ####
.... .... #... ...# ... .... ... .... ..... ..... .... ...# ....
.... .... #... ...# ... .... ... .... ..... ..... .... .##. ....""",
    "0123456789!?.,:'/- ": """
.##. .#.. .##. ###. #..# #### .##. #### .##. .##. # .##. . .. . # ..# ... ..
#..# ##.. #..# ...# #..# #... #... ...# #..# #..# # #..# . .. . # ..# ... ..
#..# .#.. ...# ...# #..# ###. ###. ...# #..# #..# # ...# . .. # . .#. ... ..
#..# .#.. ..#. .##. #### ...# #..# ..#. .##. .### # ..#. . .. . . .#. ... ..
#..# .#.. .#.. ...# ...# ...# #..# ..#. #..# ...# # .#.. . .. . . .#. ### ..
#..# .#.. #... ...# ...# #..# #..# .#.. #..# ...# . .... . .. # . #.. ... ..
.##. ###. #### ###. ...# .##. .##. .#.. .##. .##. # .#.. # .# . . #.. ... ..
.... .... .... .... .... .... .... .... .... .... . .... . #. . . ... ... ..""",
}


def glyphs() -> dict[str, Picture]:
    pictures = {}
    for characters, block in GLYPHS.items():
        rows = [row.split() for row in block.strip().splitlines()]
        for index, character in enumerate(characters):
            pictures[character] = drawn(" ".join(row[index] for row in rows), {"#": "ffffff"})
    return pictures


def write_font() -> None:
    """Each glyph has a dark edge, so that text can be read over anything."""
    page, lines = blank(16 * 8, 5 * 12), []
    for index, (character, glyph) in enumerate(glyphs().items()):
        edged = outlined(np.pad(glyph, ((1, 1), (1, 1), (0, 0))), INK)
        x, y = index % 16 * 8, index // 16 * 12
        stamp(page, edged, x, y)
        box = f"x={x} y={y} width={edged.shape[1]} height={len(edged)}"
        place = f"xoffset=-1 yoffset=0 xadvance={glyph.shape[1] + 1}"
        lines.append(f"char id={ord(character)} {box} {place} page=0 chnl=15\n")
    save(page, "ui/font.png")
    header = f"""\
info face="Lamplighter" size=9 smooth=0 aa=1
common lineHeight=11 base=8 scaleW={page.shape[1]} scaleH={len(page)} pages=1
page id=0 file="font.png"
chars count={len(lines)}
"""
    (ASSETS / "ui" / "font.fnt").write_text(header + "".join(lines), encoding="utf-8")


def title(words: str) -> Picture:
    """The font, four times as large, melted and gilded."""
    small, left, font = blank(7 * len(words), 13), 2, glyphs()
    for character in words:
        stamp(small, font[character], left, 2)
        left += font[character].shape[1] + 1
    large = Image.fromarray(small[:, : left + 1, 3].repeat(4, 0).repeat(4, 1))
    letters = np.asarray(large.filter(ImageFilter.GaussianBlur(1.7))) > 92
    picture = blank(*large.size)
    _, y = grid(picture)
    shade(picture, moved(letters, 0, 2) | moved(letters, 0, 1), "a02450", y)
    light = 3.9 - y / 11 + 2.0 * ~moved(letters, 0, 1)
    shade(picture, letters, "ee7338 ffa845 ffd45e fff0a8 fffbe8", light, 0.6)
    return outlined(outlined(picture, INK), INK)


def frame(edge: str, rim: str, fill: str) -> Picture:
    """Eight pixels square, to be stretched as a nine-slice."""
    quarter = drawn("..kk .kee kerf keff", {"k": INK, "e": edge, "r": rim, "f": fill})
    half = np.hstack([quarter, quarter[:, ::-1]])
    return np.vstack([half, half[::-1]])


def write_lettering() -> None:
    write_font()
    save(title("Lamplighter"), "ui/title.png")
    save(frame(INKS["d"], INKS["b"], "2e2040f0"), "ui/panel.png")
    save(frame("645c90", "645c90", "484478"), "ui/button.png")
    save(frame(INKS["y"], INKS["Y"], "c8443f"), "ui/focused.png")
