"""Draws the board."""

import karat
from karat import Transform2D, Vec2

import levels
import puzzle
from engine import SLIDE_TICKS, TILE, board, cell_of, desk, game, grid
from puzzle import COLUMNS, ROWS

OUTSIDE, FLOOR, WALL, GOAL, CRATE, STORED_CRATE, KEEPER = range(7)
WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE
PLAYING = "Arrows or click walk    Z undo    R restart    N next    M mod    E edit    V paste"
EDITING = "Click changes a cell    E try it    S save    C copy    P postcard"


def _middle(place: int) -> Vec2:
    return game.paths.cell_to_world(grid, cell_of(place))


def _sliding(place: int, signs: str) -> Vec2:
    """Where a crate or the keeper is, on the way from the cell that it has just left."""
    if not board.slide or board.earlier[-1][place] in signs:
        return _middle(place)
    step = puzzle.keeper_of(board.cells) - puzzle.keeper_of(board.earlier[-1])
    return karat.math.lerp2(_middle(place), _middle(place - step), board.slide / SLIDE_TICKS)


def _label(draw: karat.Draw, text: str, y: float, size: float) -> None:
    draw.text(text, (WIDTH / 2, y), size=size, align="center", outline=2, outline_color="#2A1F2D")


@game.render
def show(draw: karat.Draw) -> None:
    cells, sheet = board.cells, levels.sheet_of(board.path)
    sprites = [game.sheets.sprite(sheet, frame) for frame in range(KEEPER + 1)]

    def put(frame: int, at: Vec2) -> None:
        draw.sprite(sprites[frame], Transform2D(at.x, at.y, scale_x=3, scale_y=3))

    keeper = puzzle.keeper_of(cells)
    reach = game.paths.flow(grid, [cell_of(keeper)], diagonal=False)
    for place, sign in enumerate(cells):
        is_inside = reach.distance(cell_of(place)) >= 0
        put(WALL if sign == puzzle.WALL else FLOOR if is_inside else OUTSIDE, _middle(place))
        if sign in puzzle.GOALS:
            put(GOAL, _middle(place))
    for place in puzzle.places_of(cells, puzzle.CRATE):
        put(STORED_CRATE if cells[place] in puzzle.GOALS else CRATE, _sliding(place, puzzle.CRATE))
    put(KEEPER, _sliding(keeper, puzzle.KEEPER))

    title = levels.get(board.path).title
    status = "editing" if board.editing else f"steps: {len(board.earlier)}"
    _label(draw, f"{title}, {status}", 8, 26)
    keys = EDITING if board.editing else PLAYING
    _label(draw, desk.notice if game.time < desk.notice_until else keys, HEIGHT - 32, 17)
    if board.solved:
        _label(draw, "All stowed! Press N", HEIGHT - 92, 44)
