"""Writes the first drafts of the maps and their tilesets, which Tiled can then edit."""

from random import Random
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image

from . import tiles
from .layouts import CRYPT, TOWN, Layout, Place
from .pixels import ASSETS, blank, typed
from .sprites import ICONS
from .tiles import SIDE

type Properties = dict[str, bool | int | str]

# The first tileset has the trees' two canopies, and the second all the rest.
FIRST_TILE = 3
COLUMNS = 16
NEIGHBOURS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
WALLS = "#t%"
SPAWNS = {"s": "slime", "w": "bat", "k": "skeleton", "K": "king", "t": "torch"}
FIXTURES = {"g": "grave", "f": "fence", "?": "sign", "a": "anvil", "I": "pillar"}
HOUSES = {
    "A": tiles.house(("#8a63c9", "#54398c"), None),
    "B": tiles.house(("#6f7fa8", "#454f78"), typed(ICONS["sword"])),
    "C": tiles.house(("#4fa88a", "#2c6e66"), typed(ICONS["potion"])),
    "E": tiles.house(("#d9604a", "#9c3a3f"), typed("." * 10 + " . " + ICONS["bun"])),
}


def prop(name: str) -> Image.Image:
    return tiles.prop(typed(tiles.PROPS[name]))


def element(parent: Element | None, tag: str, **attributes: object) -> Element:
    texts = {name: str(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def add_properties(parent: Element, properties: Properties) -> None:
    if properties:
        group = element(parent, "properties")
        for name, value in properties.items():
            kind = "string" if isinstance(value, str) else type(value).__name__
            kind = "color" if str(value).startswith("#") else kind
            text = str(value).lower() if kind == "bool" else value
            element(group, "property", name=name, type=kind, value=text)


def save(root: Element, name: str) -> None:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(ASSETS / name, "UTF-8", xml_declaration=True)


def save_tileset(name: str, sheet: Image.Image, side: int, details: list[Element]) -> None:
    columns = sheet.width // side
    root = element(None, "tileset", version="1.10", name=name, tilewidth=side, tileheight=side)
    root.attrib |= {"tilecount": str(columns * sheet.height // side), "columns": str(columns)}
    element(root, "image", source=f"{name}.png", width=sheet.width, height=sheet.height)
    root.extend(details)
    sheet.save(ASSETS / f"{name}.png", optimize=True)
    save(root, f"{name}.tsx")


class Tileset:
    """Gathers the tiles that the maps turn out to need."""

    def __init__(self) -> None:
        self.pictures: list[Image.Image] = []
        self.details: list[Element] = []
        self.numbers: dict[bytes, int] = {}

    def number(self, *frames: Image.Image, **properties: bool | int | str) -> int:
        look = frames[0].tobytes()
        if look not in self.numbers:
            first = len(self.pictures)
            self.numbers[look] = FIRST_TILE + first
            self.pictures += frames
            tile = element(None, "tile", id=first)
            tile.attrib |= {"type": "wall"} if properties.get("tall") else {}
            add_properties(tile, properties)
            if len(frames) > 1:
                animation = element(tile, "animation")
                for index in range(len(frames)):
                    element(animation, "frame", tileid=first + index, duration=900 // len(frames))
            if len(tile):
                self.details.append(tile)
        return self.numbers[look]

    def save(self) -> None:
        sheet, _ = blank(COLUMNS * SIDE, -(-len(self.pictures) // COLUMNS) * SIDE)
        for index, picture in enumerate(self.pictures):
            sheet.paste(picture, (index % COLUMNS * SIDE, index // COLUMNS * SIDE))
        save_tileset("tiles", sheet, SIDE, self.details)


class Mason:
    """Chooses the tiles for each letter of a layout.

    The game reads these properties: `solid` stops walkers and `tall` stops bats too, `cost` keeps
    people to the roads, `becomes` is what a tile turns into, and a sword breaks what has `debris`.
    """

    def __init__(self, layout: Layout, tileset: Tileset) -> None:
        self.outdoors = layout.outdoors
        self.rows = layout.cells.split()
        self.number = tileset.number
        self.chance = Random(4)

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) else "#"

    def edges(self, x: int, y: int, alike: str) -> str:
        sides = NEIGHBOURS.items()
        return "".join(side for side, (dx, dy) in sides if self.at(x + dx, y + dy) not in alike)

    def is_wall_top(self, x: int, y: int) -> bool:
        return self.at(x, y) in WALLS and self.at(x, y + 1) in WALLS

    def wall(self, x: int, y: int) -> Image.Image:
        if self.outdoors:
            return tiles.wall_face(tiles.CLIFF)
        if not self.is_wall_top(x, y):
            return tiles.wall_face(tiles.CRYPT_WALL)
        sides = NEIGHBOURS.items()
        return tiles.wall_top(
            "".join(s for s, (u, v) in sides if not self.is_wall_top(x + u, y + v))
        )

    def outdoor_ground(self, x: int, y: int) -> int:
        variant = self.chance.randrange(9)
        match self.at(x, y):
            case ",":
                return self.number(tiles.road(self.edges(x, y, ",=HDABCE"), variant % 2))
            case "=":
                return self.number(tiles.cobbles(self.edges(x, y, "=,")))
            case "H":
                return self.number(tiles.bridge("we"))
            case "D":
                return self.number(tiles.archway())
            case "*":
                return self.number(tiles.flowers(variant), cost=6)
        return self.number(tiles.grass(variant), cost=2)

    def ground(self, x: int, y: int) -> int:
        letter = self.at(x, y)
        if letter in "#t":
            return self.number(self.wall(x, y), solid=True, tall=True)
        if letter == "~":
            edges = self.edges(x, y, "~H+#")
            waves = (tiles.water(edges, phase, self.outdoors) for phase in range(4))
            return self.number(*waves, solid=True)
        if letter == "+":
            planks = tiles.bridge(self.edges(x, y, "+"))
            return self.number(tiles.sunken(planks), solid=True, becomes=self.number(planks))
        if letter == "U":
            return self.number(tiles.stairs())
        if self.outdoors:
            return self.outdoor_ground(x, y)
        return self.number(tiles.floor(self.chance.randrange(10)))

    def leaves(self, litter: str, debris: str) -> Properties:
        return {"becomes": self.number(tiles.litter(litter)), "debris": debris}

    def obstacle(self, x: int, y: int) -> tuple[Image.Image, Properties] | None:
        letter = self.at(x, y)
        if letter in HOUSES:
            left = SIDE * (x - self.rows[y].index(letter))
            top = SIDE * sum(letter in row for row in self.rows[:y])
            return HOUSES[letter].crop((left, top, left + SIDE, top + SIDE)), {}
        if letter in FIXTURES:
            return prop(FIXTURES[letter]), {}
        match letter:
            case "T":
                return tiles.trunk(), {}
            case "b":
                return tiles.prop(tiles.foliage(14, 13, 2)), self.leaves("stump", "#6fc45a")
            case "p":
                return prop("pot"), self.leaves("shards", "#b07a48")
            case "%":
                return tiles.cracked(tiles.wall_face(tiles.CRYPT_WALL)), self.leaves(
                    "shards", "#77739c"
                )
            case "L":
                return tiles.door(self.at(x - 1, y) == "L"), {"becomes": 0}
            case "c":
                return prop("chest"), {"becomes": self.number(prop("open chest"), solid=True)}
            case "l":
                return prop("lever"), {"becomes": self.number(prop("pulled lever"), solid=True)}
        return None

    def thing(self, x: int, y: int) -> int:
        if self.at(x, y) == "t":
            return self.number(*map(tiles.torch, range(3)))
        if self.at(x, y) == "x":
            return self.number(tiles.litter("bones"))
        if found := self.obstacle(x, y):
            picture, properties = found
            return self.number(picture, solid=True, tall=self.at(x, y) in "L%", **properties)
        return 0

    def canopy(self, x: int, y: int) -> int:
        return self.chance.choice((1, 1, 2)) if self.at(x, y) == "T" else 0


def make_map(layout: Layout, tileset: Tileset) -> None:
    mason = Mason(layout, tileset)
    columns, rows = range(len(mason.rows[0])), range(len(mason.rows))
    size = {"width": len(columns), "height": len(rows)}
    cells = [(x, y, mason.at(x, y)) for y in rows for x in columns]
    places = layout.places + [Place(SPAWNS[c], "", x, y) for x, y, c in cells if c in SPAWNS]

    root = element(None, "map", version="1.10", orientation="orthogonal", **size)
    root.attrib |= {"renderorder": "right-down", "tilewidth": str(SIDE), "tileheight": str(SIDE)}
    root.attrib |= {"nextlayerid": "5", "nextobjectid": str(len(places) + 1)}
    add_properties(root, {"title": layout.title, "ambient": layout.ambient})
    element(root, "tileset", firstgid=1, source="trees.tsx")
    element(root, "tileset", firstgid=FIRST_TILE, source="tiles.tsx")
    layers = {"Ground": mason.ground, "Things": mason.thing, "Canopy": mason.canopy}
    for number, (name, choose) in enumerate(layers.items(), 1):
        layer = element(root, "layer", id=number, name=name, **size)
        add_properties(layer, {"draw_layer": 2} if name == "Canopy" else {})
        lines = (",".join(str(choose(x, y)) for x in columns) for y in rows)
        element(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    group = element(root, "objectgroup", id=4, name="Places")
    for number, place in enumerate(places, 1):
        box = (place.x, place.y, place.width, place.height)
        pixels = dict(zip(("x", "y", "width", "height"), (SIDE * n for n in box), strict=True))
        thing = element(group, "object", id=number, name=place.name, type=place.kind, **pixels)
        add_properties(thing, place.overrides(SIDE))
    save(root, f"{layout.name}.tmx")


def make_maps() -> None:
    tileset = Tileset()
    for layout in (TOWN, CRYPT):
        make_map(layout, tileset)
    tileset.save()
    save_tileset("trees", tiles.canopies(), 32, [element(None, "tileoffset", x=-8, y=-11)])
