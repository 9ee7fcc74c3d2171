"""Writes the Tiled maps, with their tilesets and backdrops, from the plans beside this file.

A plan is a row of blocks with blank lines between them. Their last lines meet, and repeat down
into the lake. Besides the letters of SHAPES, THINGS and the props, there are `=` for a ledge, `:`
for rock in the background, `|` for a waterfall and `?` for the next hint.
"""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from . import scenery, terrain
from .paint import ASSETS, Picture, Theme, save, sheet
from .terrain import FRAMES, SHAPES, TILE

COLUMNS = 16

# Each thing's prefab, and how far down its cell it is placed.
THINGS = {
    "@": ("hero", 16),
    "o": ("gem", 8),
    "L": ("lantern", 16),
    "G": ("goal", 16),
    "B": ("beetle", 16),
    "M": ("moth", 8),
    "^": ("thorns", 16),
    "X": ("flail", 8),
    "S": ("mushroom", 16),
    "C": ("crate", 6),
    "c": ("crate_stop", 16),
    "H": ("ferry", 0),
    "V": ("lift", 0),
    "R": ("bridge", 0),
    "Z": ("seesaw", 0),
    "W": ("swing", 0),
}


@dataclass(frozen=True)
class Level:
    theme: Theme
    rows: int
    goal: str
    hints: list[str]


@dataclass
class Tileset:
    """Gives each different tile a number."""

    pictures: list[Picture] = field(default_factory=list)
    numbers: dict[tuple[bytes, str], int] = field(default_factory=dict)
    details: list[str] = field(default_factory=list)

    def add(self, frames: list[Picture], shape: str = "", milliseconds: int = 0) -> int:
        key = (np.array(frames).tobytes(), shape)
        if not frames[0].any():
            return 0
        if key not in self.numbers:
            first = len(self.pictures)
            self.numbers[key] = first + 1
            self.pictures += frames
            steps = [
                f'<frame tileid="{first + index}" duration="{milliseconds}"/>'
                for index in range(len(frames))
            ]
            animation = f"<animation>{''.join(steps)}</animation>" if milliseconds else ""
            if shape or animation:
                self.details.append(f' <tile id="{first}">{shape}{animation}</tile>\n')
        return self.numbers[key]


def write_tileset(name: str, pictures: list[Picture], columns: int, details: str = "") -> None:
    page, side = sheet(pictures, columns), len(pictures[0])
    save(page, f"{name}.png")
    stem = Path(name).name
    text = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="{stem}" tilewidth="{side}" tileheight="{side}" \
tilecount="{page.size // pictures[0].size}" columns="{columns}">
 <image source="{stem}.png" width="{page.shape[1]}" height="{page.shape[0]}"/>
{details}</tileset>
"""
    (ASSETS / f"{name}.tsx").write_text(text, encoding="utf-8")


def read_plan(level: Level) -> list[str]:
    text = Path(__file__).with_name(f"{level.theme.name}.txt").read_text(encoding="utf-8")
    blocks = []
    for block in map(str.split, text.split("\n\n")):
        air = ["." * len(block[0])] * (level.rows - len(block) - 3)
        blocks.append(air + block + block[-1:] * 3)
    return ["".join(pieces) for pieces in zip(*blocks, strict=True)]


def background_of(plan: list[str]) -> list[str]:
    """Rock in the background goes on behind whatever stands in front of it."""
    rows: list[str] = []
    for row in plan:
        filled = re.sub(r"(?<=[:|])[^.:|#](?=[:|#])|(?<=#)R(?=[:|])|[:|]", "%", row)
        above = rows[-1] if rows else row.replace("#", ".")
        beside = re.sub(r"(?<=%)#|#(?=%)", "%", filled)
        cells = zip(beside, above, strict=True)
        rows.append("".join(".#"[here == "%" or here == over == "#"] for here, over in cells))
    return rows


def collision(letter: str) -> str:
    if letter == "=":
        one_way = '<properties><property name="one_way" type="bool" value="true"/></properties>'
        return f'{one_way}<objectgroup><object id="1" width="16" height="5"/></objectgroup>'
    points = " ".join(f"{x},{y}" for x, y in SHAPES[letter])
    shape = f'><polygon points="{points}"/>' if letter != "#" else ' width="16" height="16">'
    return f'<objectgroup><object id="1"{shape}</object></objectgroup>'


def tile_layers(plan: list[str], theme: Theme, tiles: Tileset) -> dict[str, Callable[..., int]]:
    """For each layer, what gives the tile at an x and a y."""
    behind, chance = background_of(plan), random.Random(2)
    far = terrain.ground(behind, theme.far_rock, theme.far_grass)
    near = terrain.ground(plan, theme.rock, theme.grass)

    def cut(picture: Picture, x: int, y: int) -> list[Picture]:
        return [picture[y * TILE : (y + 1) * TILE, x * TILE : (x + 1) * TILE]]

    def ground(x: int, y: int) -> int:
        row = plan[y]
        if row[x] == "=":
            ledge = terrain.ledge(row[x - 1] != "=", row[x + 1] != "=")
            return tiles.add([ledge], collision("="))
        return tiles.add(cut(near, x, y), collision(row[x])) if row[x] in SHAPES else 0

    def falls(x: int, y: int) -> int:
        if plan[y][x] == "|":
            return tiles.add([terrain.waterfall(theme, frame) for frame in range(FRAMES)], "", 60)
        is_top = plan[y][x] == ":" and behind[y - 1][x] != "#"
        return tiles.add([terrain.vine(theme, chance.randrange(4))]) if is_top else 0

    def plants(x: int, y: int) -> int:
        around = [line[max(x - 1, 0) : x + 2] for line in plan[max(y - 1, 0) : y + 2]]
        if around == ["###"] * 3 and chance.random() < 0.06:
            return tiles.add([terrain.crystals(theme, chance.randrange(4))])
        is_lawn = plan[y][x] not in [*SHAPES, "^"] and y + 1 < len(plan) and plan[y + 1][x] == "#"
        if not is_lawn or (seed := chance.randrange(8)) > 5:
            return 0
        tufts = [terrain.tuft(theme, seed, frame) for frame in range(FRAMES)]
        return tiles.add(tufts, "", 210 + 9 * seed)

    lake = {
        len(plan) - up: tiles.add([terrain.lake(theme, up == 2, f) for f in range(FRAMES)], "", 190)
        for up in (2, 1)
    }
    return {
        "Cliffs": lambda x, y: tiles.add(cut(far, x, y)),
        "Falls": falls,
        "Ground": ground,
        "Plants": plants,
        "Lake": lambda _, y: lake.get(y, 0),
    }


def objects(plan: list[str], level: Level, props: dict[str, int]) -> tuple[list[str], list[str]]:
    """The scenery, and the things that the game spawns. Each has a `{}` for its id."""
    hints, half = iter(level.hints), scenery.PROP // 2
    drawn, things = [], []
    for x in range(len(plan[0])):
        for y, row in enumerate(plan):
            letter, middle, foot = row[x], x * TILE + TILE // 2, (y + 1) * TILE
            if letter in props:
                place = f'x="{middle - half}" y="{foot + 1}" width="{2 * half}" height="{2 * half}"'
                drawn.append(f'<object id="{{}}" gid="{props[letter]}" {place}/>')
            elif letter == "?":
                place = f'x="{middle - 60}" y="{foot - 68}" width="120" height="24"'
                text = f'<text pixelsize="9" halign="center" color="#fff8e0">{next(hints)}</text>'
                drawn.append(f'<object id="{{}}" {place}>{text}</object>')
            elif letter in THINGS or (letter == "|" and y == len(plan) - 2 and row[x - 1] == "|"):
                prefab, down = THINGS.get(letter, ("spray", 5))
                place = f'x="{middle - 8 * (letter in "R|Z")}" y="{y * TILE + down}"'
                prefab = level.goal if prefab == "goal" else prefab
                things.append(f'<object id="{{}}" type="{prefab}" {place}><point/></object>')
    for left in (-TILE, len(plan[0]) * TILE):
        place = f'x="{left}" y="{-8 * TILE}" width="{TILE}" height="{(len(plan) + 8) * TILE}"'
        things.append(f'<object id="{{}}" type="wall" {place}/>')
    return drawn, things


def write_level(level: Level) -> None:
    theme, plan, tiles = level.theme, read_plan(level), Tileset()
    width = len(plan[0])
    layers = {
        name: ",\n".join(",".join(str(tile(x, y)) for x in range(width)) for y in range(len(plan)))
        for name, tile in tile_layers(plan, theme, tiles).items()
    }
    write_tileset(f"{theme.name}/tiles", tiles.pictures, COLUMNS, "".join(tiles.details))
    props = scenery.props(theme)
    write_tileset(f"{theme.name}/props", list(props.values()), len(props))
    first_prop = 1001
    drawn, things = objects(plan, level, {key: first_prop + at for at, key in enumerate(props)})

    size = f'width="{width}" height="{len(plan)}"'
    view_top = len(plan) * TILE - scenery.HEIGHT
    parts = []
    for name, (picture, factor) in scenery.distance(theme).items():
        save(picture, f"{theme.name}/{name}.png")
        motion = f'offsety="{view_top}" parallaxx="{factor}" parallaxy="{factor}" repeatx="1"'
        image = f'<image source="{name}.png" width="{picture.shape[1]}" height="{len(picture)}"/>'
        parts.append(f'<imagelayer id="{{}}" name="{name.title()}" {motion}>{image}</imagelayer>')

    def tile_layer(name: str, draw_layer: int = 0) -> str:
        order = f'<property name="draw_layer" type="int" value="{draw_layer}"/>'
        return (
            f'<layer id="{{}}" name="{name}" {size}>\n'
            f"  <properties>{order}</properties>\n"
            f'  <data encoding="csv">\n{layers[name]}\n</data>\n </layer>'
        )

    def object_layer(name: str, lines: list[str]) -> str:
        return "\n  ".join([f'<objectgroup id="{{}}" name="{name}">', *lines]) + "\n </objectgroup>"

    parts += [tile_layer("Cliffs"), tile_layer("Falls"), object_layer("Scenery", drawn)]
    parts += [tile_layer("Ground", 2), object_layer("Things", things)]
    parts += [tile_layer("Plants", 5), tile_layer("Lake", 5)]
    body = "\n ".join(parts)
    ids = range(1, body.count("{}") + 1)
    text = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} tilewidth="16" \
tileheight="16" parallaxoriginx="{scenery.WIDTH // 2}" \
parallaxoriginy="{view_top + scenery.HEIGHT // 2}" nextlayerid="{ids.stop}" \
nextobjectid="{ids.stop}">
 <tileset firstgid="1" source="tiles.tsx"/>
 <tileset firstgid="{first_prop}" source="props.tsx"/>
 {body.format(*ids)}
</map>
"""
    (ASSETS / theme.name / "level.tmx").write_text(text, encoding="utf-8")
