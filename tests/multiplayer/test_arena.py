"""The arena as one player has it."""

import json

from arena_players import finish, karat, play
from PIL import Image

from dev.paths import ROOT

ARENA = ROOT / "examples" / "arena" / "lua"
RING = (233, 211, 168)
PUCKS = [(255, 107, 94), (79, 195, 247), (255, 213, 79), (129, 224, 138)]


def practice(folder, last_tick, *events):
    """The title's first button starts it."""
    enter = [{"tick": 5 + step, "key": "enter", "down": step == 0} for step in (0, 1)]
    lines = [*enter, *events, {"tick": last_tick, "end": True}]
    (folder / "input.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return ["--seed", 3, "--input", folder / "input.jsonl", "--frame-ticks", 50]


def test_bots_play_a_match_to_its_end(tmp_path):
    with play(ARENA, *practice(tmp_path, 30_000)) as game:
        assert "has won the match!" in finish(game)


def test_a_practice_match_can_be_rewound_and_replayed(tmp_path):
    held = {"tick": 200, "key": "right", "down": True}
    files = ["--record", tmp_path / "run.jsonl", "--report", tmp_path / "run.json"]
    with play(ARENA, *practice(tmp_path, 900, held), *files) as game:
        finish(game)
    files = ["--input", tmp_path / "run.jsonl", "--report", tmp_path / "replay.json"]
    with play(ARENA, *files, "--check-rewind", 12) as game:
        finish(game)
    run, replay = (
        json.loads((tmp_path / name).read_text()) for name in ("run.json", "replay.json")
    )
    assert run["hash"] == replay["hash"]
    assert replay["rewinds"] > 50


def test_the_ring_and_four_pucks_are_drawn(tmp_path):
    shot = ["--headless", "--screenshot", tmp_path / "last.png", *practice(tmp_path, 100)]
    with karat("run", ARENA, *shot) as game:
        finish(game)
    ring = Image.open(tmp_path / "last.png").convert("RGB").crop((250, 56, 710, 516))
    counts = {color: count for count, color in ring.getcolors(2**24)}
    assert counts[RING] > 100_000
    assert all(counts[color] > 200 for color in PUCKS)
