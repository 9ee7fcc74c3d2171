"""The game, and the state that its parts share."""

from dataclasses import field

import karat

from puzzle import COLUMNS, ROWS

TILE = 48
SLIDE_TICKS = 7

game = karat.Game(
    title="Crates", width=COLUMNS * TILE, height=ROWS * TILE, asset_folder="../assets"
)
game.graphics.set_default_texture_def(filter="nearest")


class Board(karat.Component):
    path: str = ""
    start: str = ""  # The cells as its file has them.
    cells: str = ""
    earlier: list[str] = field(default_factory=list)  # The cells before each step.
    route: list[int] = field(default_factory=list)  # The places that a click has yet to lead to.
    slide: int = 0  # Ticks until the latest step is over.
    solved: bool = False
    editing: bool = False
    draft: str = ""  # What the editor has made of `start`, until that is saved.


class Desk(karat.Component, presentation=True):
    mod: str = ""
    notice: str = ""
    notice_until: float = 0


board, desk = game.world.set_resource(Board), game.world.set_resource(Desk)
shape = karat.MapGrid(width=COLUMNS, height=ROWS, tile_width=TILE, tile_height=TILE)
grid = game.paths.create_grid(shape, [1])


def cell_of(place: int) -> karat.Cell:
    return karat.Cell(place % COLUMNS, place // COLUMNS)


def say(notice: str) -> None:
    desk.notice, desk.notice_until = notice, game.time + 4
    game.log.info(notice)
