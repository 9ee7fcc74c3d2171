"""Writes assets/chunky.fnt and its page: capitals and digits, three pixels wide and five high."""

from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).parent / "assets"
HEIGHT = 5

# Each picture has its characters side by side, with a space between them.
PICTURES = {
    "ABCDEFGHIJKLM": """\
.#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...#""",
    "NOPQRSTUVWXYZ": """\
#..# .#. ##. .#. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #.# #.. ##. #.# ..# .#. #.# .#. ##.## #.# .#. #..
#..# .#. #.. .## #.# ##. .#. ### .#. #...# #.# .#. ###""",
    "0123456789!. ": """\
### .#. ### ### #.# ### ### ### ### ### # . ..
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # . ..
#.# .#. ### .## ### ### ### .#. ### ### # . ..
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# . . ..
### ### ### ### ..# ### ### .#. ### ### # # ..""",
}


def glyphs() -> dict[str, tuple[str, ...]]:
    """The rows of each character."""
    found: dict[str, tuple[str, ...]] = {}
    for characters, picture in PICTURES.items():
        columns = zip(*(row.split() for row in picture.splitlines()), strict=True)
        found |= zip(characters, columns, strict=True)
    return found


def write_font() -> None:
    page = Image.new("RGBA", (160, 8))
    lines = []
    left = 1
    for character, rows in glyphs().items():
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                page.putpixel((left + x, 1 + y), (255, 255, 255, 255 if cell == "#" else 0))
        width = len(rows[0])
        place = f"x={left} y=1 width={width} height={HEIGHT} xoffset=0 yoffset=1"
        for code in sorted({ord(character), ord(character.lower())}):
            lines.append(f"char id={code} {place} xadvance={width + 1} page=0 chnl=15")
        left += width + 1
    header = [
        'info face="Chunky" size=7 smooth=0 aa=1',
        f"common lineHeight=7 base=6 scaleW={page.width} scaleH={page.height} pages=1",
        'page id=0 file="chunky.png"',
        f"chars count={len(lines)}",
    ]
    page.save(ASSETS / "chunky.png", optimize=True)
    (ASSETS / "chunky.fnt").write_text("\n".join([*header, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    write_font()
