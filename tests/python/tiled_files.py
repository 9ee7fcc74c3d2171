"""Writes small Tiled files, and shows them in a game."""

import base64
import struct

import numpy as np
from PIL import Image

import karat

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
BLACK, WHITE, MAGENTA = (0, 0, 0), (255, 255, 255), (255, 0, 255)
FLIP_X, FLIP_Y, DIAGONAL, TURN_120 = (1 << bit for bit in (31, 30, 29, 28))


def element(tag, body="", **attributes):
    written = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{written}>{body}</{tag}>"


def properties(**values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    items = (
        element("property", name=name, type=types[type(value)], value=str(value).lower())
        for name, value in values.items()
    )
    return element("properties", "".join(items))


def tileset(body="", image="sheet.png", **attributes):
    defaults = {"firstgid": 1, "name": "set", "tilewidth": 8, "tileheight": 8}
    picture = element("image", source=image) if image else ""
    return element("tileset", picture + body, **defaults | attributes)


def packed(tiles, compress=bytes):
    return base64.b64encode(compress(struct.pack(f"<{len(tiles)}I", *tiles))).decode()


def layer(tiles, body="", **attributes):
    data = element("data", ",".join(map(str, tiles)), encoding="csv")
    return element("layer", data + body, **attributes)


def tmx(*parts, **attributes):
    defaults = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    return element("map", "\n".join(parts), **defaults | attributes)


def paint(colors, side=8):
    """A square for each colour of a table."""
    return np.array(colors, np.uint8).repeat(side, 0).repeat(side, 1)


class Board:
    """A 64 by 48 game on black. Its sheet's tiles are red, green, blue, and those with yellow."""

    def __init__(self, folder, **config):
        self.folder = folder
        config = {"window": "headless", "renderer": "null", "run_controls": False} | config
        self.game = karat.Game(width=64, height=48, asset_folder=str(folder), **config)
        self.game.graphics.set_default_texture_def(filter="nearest")
        self.game.graphics.set_clear_color(0)
        self.maps, self.world, self.errors = self.game.tile_maps, self.game.world, []
        self.game.engine_log.set_listener(self.hear)
        quarters = paint([[RED, GREEN], [BLUE, YELLOW]], 4)
        self.write("sheet.png", np.hstack([paint([[RED, GREEN, BLUE]]), quarters]))

    def hear(self, level, message):
        if level == karat.LogLevel.ERROR:
            self.errors.append(message)

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(contents, np.ndarray):
            Image.fromarray(contents).save(path)
        else:
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)

    def show(self, text, name="level.tmx", **fields):
        self.write(name, text)
        self.asset = self.game.assets.load(name)
        return self.game.spawn(karat.Transform2D(), karat.TileMap(map=self.asset, **fields))

    def shoot(self):
        self.game.step()
        return np.asarray(self.game.graphics.screenshot())[:, :, :3].copy()

    def colors(self, columns, rows, side=8, left=0, top=0):
        """The colours in the middles of squares of the next frame."""
        middles = self.shoot()[top + side // 2 :: side, left + side // 2 :: side]
        return [[tuple(map(int, color)) for color in row[:columns]] for row in middles[:rows]]
