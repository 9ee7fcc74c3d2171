"""Paints the pictures in assets/, and writes the first draft of a map that Tiled can edit."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent / "assets"
SIDE = 16
INK = "#1d1423"

# A full stop is earth, # is stone, O a boulder, * a gem and D the door. The surface is row 3.
LEVEL = """\
--------------------------------
--------------------------------
--------------------------------
#------------------------------#
#..............................#
#..*....O.....OO.......O...*...#
#.......*.....**....   O.......#
#.###.......#####...   *..###..#
#...#..O O......#.........#*O..#
#.*.#..*.*...O..#..OOO....#....#
#...#........*.....***....###..#
#.......    ...................#
#..OO...    ..######....O.O....#
#..**.........#*  *#....*.*....#
#......###....#    ............#
#.*....#*..O..######...     D..#
#......###.............#######.#
################################"""
TILES = [".", "pebbles", "#", "O", "*", "glint", "flash", "D", "open", "back", "grass", "flowers"]
NUMBERS = {name: index + 1 for index, name in enumerate(TILES)}
SURFACE = 3

chance = random.Random(5)


def canvas(fill: str | None = None) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (SIDE, SIDE), fill or (0, 0, 0, 0))
    return image, ImageDraw.Draw(image)


def soil(base: str, specks: list[str], pebbles: int = 0) -> Image.Image:
    image, draw = canvas(base)
    for color in specks * 7:
        x, y = chance.randrange(SIDE), chance.randrange(SIDE)
        draw.line((x, y, x + 1, y), color)
    for _ in range(pebbles):
        x, y = chance.randrange(1, 12), chance.randrange(1, 12)
        draw.ellipse((x, y, x + 3, y + 2), "#c79a6b")
        draw.line((x + 1, y + 3, x + 3, y + 3), "#6e4429")
    return image


def stone() -> Image.Image:
    image, draw = canvas("#2f3047")
    for left, top in [(0, 0), (8, 0), (-4, 8), (4, 8), (12, 8)]:
        draw.rectangle((left, top, left + 6, top + 6), "#565a7a")
        draw.line((left, top, left + 6, top), "#7b80a3")
    return image


def boulder() -> Image.Image:
    image, draw = canvas()
    draw.ellipse((0, 0, 15, 15), "#77738a", INK)
    draw.ellipse((2, 1, 12, 11), "#a5a1b5")
    draw.ellipse((4, 3, 7, 5), "#dcd9e6")
    draw.line((9, 7, 11, 9, 10, 11), "#77738a")
    return image


def gem(sparkle: int) -> Image.Image:
    image, draw = canvas()
    draw.polygon([(4, 2), (11, 2), (14, 6), (8, 14), (7, 14), (1, 6)], "#22b8d9", INK)
    draw.polygon([(5, 3), (10, 3), (12, 6), (3, 6)], "#8ff0f7")
    draw.polygon([(8, 7), (12, 7), (8, 12)], "#1784b8")
    if sparkle:
        draw.line((5 - sparkle, 4, 5 + sparkle, 4), "white")
        draw.line((5, 4 - sparkle, 5, 4 + sparkle), "white")
    return image


def door(is_open: bool) -> Image.Image:
    image, draw = canvas()
    draw.rounded_rectangle((1, 0, 14, 22), 6, "#ffd75e" if is_open else "#a33b3b", INK)
    if is_open:
        draw.rounded_rectangle((4, 4, 11, 22), 3, "#fff6d0")
    else:
        for x in (5, 10):
            draw.line((x, 2, x, 15), "#702a33")
        draw.rectangle((11, 8, 12, 9), "#ffd75e")
    return image


def grass(flowers: bool) -> Image.Image:
    image, draw = canvas()
    for x in range(SIDE):
        draw.line((x, chance.randint(11, 14), x, 15), chance.choice(["#5fbf4a", "#3f9a45"]))
    for x, color in [(3, "#ff7a9c"), (11, "#fff6d0")] if flowers else []:
        draw.line((x, 8, x, 14), "#3f9a45")
        draw.ellipse((x - 1, 6, x + 1, 8), color)
    return image


def mole() -> Image.Image:
    image, draw = canvas()
    draw.ellipse((0, 3, 13, 15), "#6a5a8c", INK)
    draw.ellipse((5, 9, 11, 14), "#9c8cba")
    draw.pieslice((2, 0, 12, 10), 180, 360, "#ffc93c", INK)
    draw.rectangle((11, 2, 12, 3), "white")
    draw.rectangle((9, 7, 9, 8), INK)
    draw.ellipse((12, 7, 15, 10), "#ff9cb0")
    for x in (2, 9):
        draw.rectangle((x, 14, x + 2, 15), "#ff9cb0")
    return image


def sky() -> Image.Image:
    width, height = 192, (SURFACE + 1) * SIDE
    image = Image.new("RGBA", (width, height), "#8fd4f0")
    draw = ImageDraw.Draw(image)
    for x, y in [(20, 12), (110, 20)]:
        draw.rounded_rectangle((x, y, x + 36, y + 7), 4, "white")
        draw.ellipse((x + 8, y - 5, x + 24, y + 6), "white")
    for waves, level, color in [(2, 38, "#7fbfc4"), (3, 50, "#6aae8c")]:
        for x in range(width):
            draw.line((x, level + 6 * math.sin(x * waves * math.tau / width), x, height), color)
    return image


def sheet() -> Image.Image:
    specks = ["#7d4e30", "#a8744a"]
    pictures = [soil("#93603a", specks), soil("#93603a", specks, 2), stone(), boulder()]
    pictures += [gem(0), gem(1), gem(3), door(False), door(True)]
    pictures += [soil("#38242b", ["#2e1d25", "#452d30"]), grass(False), grass(True)]
    image = Image.new("RGBA", (SIDE * len(pictures), SIDE))
    for index, picture in enumerate(pictures):
        image.paste(picture, (SIDE * index, 0))
    return image


def csv(rows: list[list[int]]) -> str:
    lines = ",\n".join(",".join(map(str, row)) for row in rows)
    return f'<data encoding="csv">\n{lines}\n</data>'


def ground_tile(letter: str) -> int:
    if letter == ".":
        return NUMBERS["pebbles" if chance.random() < 0.15 else "."]
    return NUMBERS.get(letter, 0)


def cave() -> str:
    rows = LEVEL.splitlines()
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    back = [[NUMBERS["back"] * (y > SURFACE) for _ in row] for y, row in enumerate(rows)]
    plants = [NUMBERS["grass"]] * 3 + [NUMBERS["flowers"]]
    lawn = [[chance.choice(plants) * (y == SURFACE) for _ in row] for y, row in enumerate(rows)]
    return f"""\
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16"
     nextlayerid="6" nextobjectid="3">
 <properties><property name="gems" type="int" value="12"/></properties>
 <tileset firstgid="1" source="tiles.tsx"/>
 <imagelayer id="1" name="Sky" parallaxx="0.4" repeatx="1"><image source="sky.png"/></imagelayer>
 <layer id="2" name="Back" {size}>{csv(back)}</layer>
 <layer id="3" name="Ground" {size}>{csv([list(map(ground_tile, row)) for row in rows])}</layer>
 <objectgroup id="4" name="Things">
  <object id="1" name="Start" x="56" y="56"><point/></object>
  <object id="2" x="84" y="26" width="132" height="24">
   <text pixelsize="8" wrap="1" halign="center" color="#1d1423">\
Arrows dig. Gems open the door. Mind the boulders!</text>
  </object>
 </objectgroup>
 <layer id="5" name="Lawn" {size}>
  <properties><property name="draw_layer" type="int" value="1"/></properties>
  {csv(lawn)}
 </layer>
</map>
"""


TILESET = """\
<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="12" columns="12">
 <image source="tiles.png" width="192" height="16"/>
 <tile id="0" type="earth"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="stone"/>
 <tile id="3" type="boulder">
  <properties><property name="falls" type="bool" value="true"/></properties>
 </tile>
 <tile id="4" type="gem">
  <animation>
   <frame tileid="4" duration="900"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="120"/>
   <frame tileid="5" duration="90"/>
  </animation>
 </tile>
 <tile id="7" type="door"/>
 <tile id="8" type="exit"/>
</tileset>
"""

if __name__ == "__main__":
    for name, picture in [("tiles", sheet()), ("mole", mole()), ("sky", sky())]:
        picture.save(ASSETS / f"{name}.png", optimize=True)
    (ASSETS / "tiles.tsx").write_text(TILESET, encoding="utf-8")
    (ASSETS / "cave.tmx").write_text(cave(), encoding="utf-8")
