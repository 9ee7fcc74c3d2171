"""What ticks do: steps, undoing, and the editor's brush."""

import karat

import levels
import puzzle
from engine import SLIDE_TICKS, board, cell_of, game, grid
from puzzle import COLUMNS, ROWS

controls, paths = game.input, game.paths


def _set_cells(cells: str) -> None:
    board.cells, board.route, board.slide = cells, [], 0
    board.solved = puzzle.is_solved(cells) and not board.editing
    paths.set_costs(grid, (0, 0, COLUMNS, ROWS), [int(sign != puzzle.WALL) for sign in cells])


def begin(path: str) -> None:
    board.path, board.start = path, levels.get(path).cells
    board.earlier, board.editing, board.draft = [], False, ""
    _set_cells(board.start)


def _restart() -> None:
    board.earlier = []
    _set_cells(board.draft or board.start)


def _step(step: int) -> None:
    cells = puzzle.moved(board.cells, step)
    if cells != board.cells:
        board.earlier.append(board.cells)
        board.cells, board.slide, board.solved = cells, SLIDE_TICKS, puzzle.is_solved(cells)
        if board.solved:
            game.log.info(f"solved {board.path} in {len(board.earlier)} steps")


def _clicked_place() -> int | None:
    x, y = paths.world_to_cell(grid, controls.mouse_position)
    is_on_board = 0 <= x < COLUMNS and 0 <= y < ROWS
    return y * COLUMNS + x if controls.mouse_pressed("left") and is_on_board else None


def _walk_to(place: int) -> None:
    """The way leads round the crates. Only one that is next to the keeper is pushed."""
    keeper = puzzle.keeper_of(board.cells)
    crates = puzzle.places_of(board.cells, puzzle.CRATE)
    is_near = place - keeper in puzzle.STEPS.values()
    blocked = [] if is_near else [cell_of(crate) for crate in crates]
    way = paths.find(grid, cell_of(keeper), cell_of(place), diagonal=False, blocked=blocked)
    board.route = [cell.y * COLUMNS + cell.x for cell in way.cells]


def _move() -> None:
    board.slide = max(board.slide - 1, 0)
    if (place := _clicked_place()) is not None:
        _walk_to(place)
    if board.solved:
        return
    for key, step in puzzle.STEPS.items():
        if controls.pressed(karat.key_from_name(key)):
            board.route, board.slide = [puzzle.keeper_of(board.cells) + step], 0
    if board.route and not board.slide:
        _step(board.route.pop(0) - puzzle.keeper_of(board.cells))


@game.fixed_update
def play(dt: float) -> None:
    for command in controls.commands():
        if command.name == "open":
            begin(command.data.decode())
    if levels.get(board.path).cells != board.start:  # Its file has changed.
        begin(board.path)

    if controls.pressed("e"):
        board.editing = not board.editing
        _restart()
    elif controls.pressed("r"):
        _restart()
    elif controls.pressed("z") and board.earlier:
        _set_cells(board.earlier.pop())
    elif not board.editing:
        _move()
    elif (place := _clicked_place()) is not None:
        board.draft = puzzle.painted(board.cells, place)
        _set_cells(board.draft)
