"""When the recorded run no longer finishes, examples/platformer/record.sh makes a new one."""

import json
import re
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageColor
from test_sounds import listen

from dev.examples import EXAMPLES

FOLDER = EXAMPLES / "platformer"
DEMO = FOLDER / "demo.jsonl"
RECORDED = [json.loads(line) for line in DEMO.read_text().splitlines()]
LEVELS = ["vale/level.prefab.json", "summit/level.prefab.json"]
SCALE = 3


def tap(tick, key):
    return [{"tick": tick, "key": key, "down": True}, {"tick": tick + 1, "key": key, "down": False}]


def taps(*keys):
    """One key after another from the title, and then a second of nothing."""
    events = [event for index, key in enumerate(keys) for event in tap(30 + 5 * index, key)]
    return [*events, {"tick": 90 + 5 * len(keys), "end": True}]


def tally(run):
    found = re.search(r"the end: Gems: (\d+) of (\d+), Tumbles: (\d+), Time: (\S+)", run.log)
    assert found, f"the run did not finish. {__doc__}"
    return int(found[1]), int(found[2]), int(found[3]), found[4]


def settings_of(game):
    return json.loads((game.folder / "user" / "settings.json").read_text())["settings"]


def art(name, box=None):
    return Image.open(FOLDER / "assets" / name).convert("RGBA").crop(box)


def logical_pixels(run):
    return np.asarray(run.picture).astype(int)[1::SCALE, 1::SCALE]


def find(piece, run, tolerance=2):
    """The logical position at which the picture shows nearly all of a piece of art, or None."""
    screen, piece = logical_pixels(run), np.asarray(piece).astype(int)
    height, width = np.subtract(screen.shape[:2], piece.shape[:2]) + 1
    opaque = np.argwhere(piece[..., 3] == 255)
    samples = opaque[:: len(opaque) // 100 + 1]
    matches = sum(
        np.abs(screen[y : y + height, x : x + width] - piece[y, x, :3]).max(axis=2) <= tolerance
        for y, x in samples
    )
    y, x = np.unravel_index(matches.argmax(), matches.shape)
    return (x, y) if matches.max() > 0.8 * len(samples) else None


def share_of(pixels, color, tolerance=2):
    return (np.abs(pixels - ImageColor.getrgb(color)).max(axis=-1) <= tolerance).mean()


@pytest.fixture
def game(program):
    return program("platformer", "lua")


def test_the_recorded_run_finishes_both_levels_and_its_records_are_kept(game):
    run = game.play(input=DEMO, user_folder="user")
    assert re.findall(r"playing (\S+)", run.log) == LEVELS
    assert "warning" not in run.log
    gems, all_gems, tumbles, time = tally(run)
    maps = [(FOLDER / "assets" / level).with_name("level.tmx") for level in LEVELS]
    assert all_gems == sum(path.read_text().count('type="gem"') for path in maps)
    assert all_gems / 2 < gems <= all_gems
    assert tumbles == 1

    kept = settings_of(game)
    minutes, seconds = map(int, time.split(":"))
    assert (kept["most_gems"], kept["fewest_ticks"] // 60) == (gems, 60 * minutes + seconds)


def test_restoring_at_random_ticks_gives_the_same_hashes(game):
    plain = game.play(input=DEMO, frame_ticks=100)
    rewound = game.play(input=DEMO, check_rewind=60, frame_ticks="0,1,3")
    assert rewound.report["rewinds"] > rewound.report["ticks"] / 60
    assert (rewound.hash, tally(rewound)) == (plain.hash, tally(plain))


def test_pauses_change_nothing(game):
    every, length = 23, 4
    keys = [event for event in RECORDED if "key" in event]
    moves = [event["tick"] for event in keys if event["key"] in ("right", "space")]
    # Between the levels, and so in the longest wait, there is nothing to pause.
    leaves, arrives = max(pairwise(moves), key=lambda pair: pair[1] - pair[0])
    ticks = [*range(moves[0], leaves, every), *range(arrives, moves[-1], every)]
    # A key that comes as the menu closes would go to the menu.
    pauses = [tick for tick in ticks if tick + 1 not in {event["tick"] for event in keys}]
    assert len(pauses) > 100

    def delayed(tick):
        return tick + length * sum(pause < tick for pause in pauses)

    events = [{"tick": delayed(e["tick"]), "key": e["key"], "down": e["down"]} for e in keys]
    for pause in pauses:
        events += tap(delayed(pause), "escape") + tap(delayed(pause) + length, "escape")
    events.append({"tick": delayed(RECORDED[-1]["tick"]), "end": True})
    assert tally(game.play(events)) == tally(game.play(input=DEMO, frame_ticks=100))


def test_the_volume_is_kept_for_the_next_run(game):
    def loudness():
        return np.sqrt(np.mean(listen(game, taps(), user_folder="user") ** 2))

    before = loudness()
    game.play(taps("down", "enter", "down", *["left"] * 4, "escape"), user_folder="user")
    assert settings_of(game) == {"music": pytest.approx(0.4)}
    assert before > 0.01
    assert loudness() == pytest.approx(before / 2, rel=0.02)


def test_the_title_shows_its_name_over_the_vale(game):
    run = game.play(taps(), picture=True)
    name = art("ui/title.png")
    assert find(name, run) == (pytest.approx((384 - name.width) / 2, abs=1), 14)


def test_the_first_level_starts_with_the_hero_on_the_grass_above_the_lake(game):
    run = game.play([*tap(30, "enter"), {"tick": 180, "end": True}], picture=True)
    assert find(art("ui/title.png"), run) is None
    assert find(art("art/gem.png", (0, 0, 16, 16)), run) == (5, 5)
    # The hero is at (88, 224), and the camera in the corner of a map that is 288 pixels high.
    idle_poses = [art("art/hero.png", (left, 0, left + 32, 32)) for left in range(0, 256, 32)]
    x, y = next(filter(None, (find(pose, run, tolerance=60) for pose in idle_poses)))
    assert (x + 16, y + 32) == pytest.approx((88, 224 - (288 - 216)), abs=1.5)
    rows = logical_pixels(run)
    assert share_of(rows[152:155], "#9ccf4e") > 0.1
    assert share_of(rows[-4:], "#27457e", tolerance=30) > 0.8


def test_the_ending_shows_the_lit_lighthouse(game):
    run = game.play(input=DEMO, picture=True)
    lighthouse = art("art/lighthouse.png")
    width = lighthouse.width // 3
    x, y = find(lighthouse.crop((0, 60, width, lighthouse.height)), run, tolerance=20)
    lamp = logical_pixels(run)[y - 40 : y - 32, x + width // 2 - 4 : x + width // 2 + 4]
    assert lamp[..., 0].mean() > 230
