"""Tests Crates from outside: it solves each level, a mod's too, and plays that with the keys.

Run it with the Python that runs the game. Given a folder, it leaves a picture of each level there.
"""

import sys
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

import karat

import puzzle

RESOURCES = ""
NO_PICTURES = "KARAT_RENDERER=null"


def solve(start: str) -> list[str] | None:
    """The fewest keys that solve a board."""
    queue: deque[tuple[str, list[str]]] = deque([(start, [])])
    seen = {start}
    while queue:
        cells, keys = queue.popleft()
        if puzzle.is_solved(cells):
            return keys
        for key, step in puzzle.STEPS.items():
            if (after := puzzle.moved(cells, step)) not in seen:
                seen.add(after)
                queue.append((after, [*keys, key]))
    return None


def press(game: karat.Playtest, *keys: str) -> None:
    for key in keys:
        game.tap(key)
        game.step(2)


def play_level(game: karat.Playtest, path: str) -> None:
    start = game.text(RESOURCES, "Board.cells")
    keys = solve(start)
    assert keys, f"{path} cannot be solved"
    press(game, *keys[:-1])
    game.snapshot("nearly")
    press(game, *["z"] * len(keys))
    assert game.text(RESOURCES, "Board.cells") == start, f"undoing does not restore {path}"
    game.restore("nearly")
    game.tap(keys[-1])
    assert game.run_until("Board.solved == true", max_ticks=10), f"{path} is not won"
    print(f"{path} takes {len(keys)} steps")


def main(pictures: Path | None, recording: str) -> None:
    command = [sys.executable, str(Path(__file__).with_name("main.py"))]
    variables = [] if pictures else [NO_PICTURES]
    with karat.Playtest(command=command, environment=variables) as game:
        press(game, "m")
        played = set()
        while (path := game.text(RESOURCES, "Board.path")) not in played:
            played.add(path)
            if pictures:
                karat.write_png(pictures / f"{Path(path).stem}.png", game.screenshot())
            play_level(game, path)
            press(game, "n")
        errors = [line.message for line in game.logs() if line.level == "error"]
        assert not errors, errors
        game.save_recording(recording)
    twice = karat.PlaytestDef(command=command, environment=[NO_PICTURES], input_path=recording)
    comparison = karat.run_twice(twice)
    assert comparison.same, list(map(karat.difference_text, comparison.differences))
    print(f"two runs agree for {comparison.ticks} ticks")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]) if sys.argv[1:] else None, f"{scratch}/run.jsonl")
