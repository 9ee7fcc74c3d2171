"""The rules, and the format of a level. Neither needs the engine.

A board is one string, row after row, in the signs that such puzzles are usually written in.
"""

from dataclasses import dataclass
from textwrap import dedent

COLUMNS, ROWS = 16, 10
STEPS = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}
WALL = "#"
# The second of each is on a goal.
EMPTY, CRATE, KEEPER = " .", "$*", "@+"
GOALS = ".*+"


@dataclass(frozen=True)
class Level:
    title: str
    tiles: str
    cells: str


def parse(text: str) -> Level:
    """Lines of `name: value` may come before the rows. Raises ValueError."""
    header: dict[str, str] = {}
    rows: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        name, colon, value = line.partition(":")
        if colon and not rows:
            header[name.strip()] = value.strip()
        elif strange := set(line) - set(WALL + EMPTY + CRATE + KEEPER):
            raise ValueError(f"line {number} has {min(strange)!r}, which stands for nothing")
        elif line.strip() or rows:
            rows.append(line.rstrip())
    rows = dedent("\n".join(rows)).rstrip().splitlines()
    width = max(map(len, rows), default=0)
    if width > COLUMNS or len(rows) > ROWS:
        raise ValueError(f"a level has at most {COLUMNS} columns and {ROWS} rows")
    above = " " * COLUMNS * ((ROWS - len(rows)) // 2)
    cells = above + "".join(row.ljust(width).center(COLUMNS) for row in rows)
    if len(places_of(cells, KEEPER)) != 1:
        raise ValueError("a level needs one keeper, who is written @")
    title, tiles = header.get("title", "Untitled"), header.get("tiles", "../tiles.png")
    return Level(title, tiles, cells.ljust(COLUMNS * ROWS))


def to_text(level: Level) -> str:
    rows = (level.cells[at : at + COLUMNS].rstrip() for at in range(0, COLUMNS * ROWS, COLUMNS))
    drawing = dedent("\n".join(rows)).strip("\n")
    return f"title: {level.title}\ntiles: {level.tiles}\n\n{drawing}\n"


def places_of(cells: str, signs: str) -> list[int]:
    return [place for place, sign in enumerate(cells) if sign in signs]


def keeper_of(cells: str) -> int:
    return max(map(cells.find, KEEPER))


def is_solved(cells: str) -> bool:
    return "$" not in cells and "*" in cells


def _write(cells: str, place: int, sign: str) -> str:
    return cells[:place] + sign + cells[place + 1 :]


def _put(cells: str, place: int, thing: str) -> str:
    return _write(cells, place, thing[cells[place] in GOALS])


def _beyond(cells: str, place: int, step: int) -> str:
    """The board's edge counts as a wall."""
    wraps = abs((place + step) % COLUMNS - place % COLUMNS) > 1
    return cells[place + step] if 0 <= place + step < len(cells) and not wraps else WALL


def moved(cells: str, step: int) -> str:
    """The board after a step. It is the same if something is in the way."""
    keeper = keeper_of(cells)
    ahead = _beyond(cells, keeper, step)
    if ahead in CRATE and _beyond(cells, keeper + step, step) in EMPTY:
        cells = _put(cells, keeper + 2 * step, CRATE)
    elif ahead not in EMPTY:
        return cells
    return _put(_put(cells, keeper, EMPTY), keeper + step, KEEPER)


def painted(cells: str, place: int) -> str:
    """The board with the next kind of thing in a cell. The keeper stays."""
    following = dict(zip(" #$.*", "#$.* ", strict=True))
    return _write(cells, place, following.get(cells[place], cells[place]))
