"""The arena as one player has it."""

import json

from arena_players import finish, karat, play
from PIL import Image

from dev.paths import ROOT

ARENA = ROOT / "examples" / "arena" / "lua"
RING = (233, 211, 168)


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


def test_the_ring_is_drawn_and_the_overlay_has_a_network_panel(tmp_path):
    def picture(*flags):
        file = tmp_path / "last.png"
        shot = ["--headless", "--screenshot", file, *practice(tmp_path, 100), *flags]
        with karat("run", ARENA, *shot) as game:
            finish(game)
        return Image.open(file).convert("RGB")

    under_the_panel = (480, 280)
    assert picture().getpixel(under_the_panel) == RING
    assert max(picture("--overlay").getpixel(under_the_panel)) < 80
