import json
import re
import zipfile

import pytest
from flappy_model import taps

KEYS = {"L": "left", "R": "right", "U": "up", "D": "down", "E": "enter", "X": "escape", "F": "f1"}
# Each ends in the next room's doorway.
PORCH = "RRRRRRRUULURDDDRRRRRR"
ROOT = "RRRUUURRRDDDUUURRRDDRRDDDLLLLLLRRRRRRUURR"
LARDER = "RRUURRURDLDRRRURRURDDRDRR"
TWINS = "RRRRRRRRRUUULLLDRDDRRRURDRR"
ACROSS, BACK = "R" * 13, "L" * 13
TO_THE_ADDER = "RRRUUURRRDDD"
# From the title.
PLAY, WORKSHOP, PLAY_A_PACK = "E", "DE", "DDE"
# The workshop's buttons.
EARTH, STONE, KIT, ADDER = ((100, 104 + 45 * row) for row in range(4))
MIRROR, CLEAR, UNDO = ((100, 300 + 45 * row) for row in range(3))
TRY, ADD, LEAVE = (475, 582), (615, 582), (755, 582)


def cell(x, y):
    """Where the workshop shows it."""
    return 218 + 56 * x, 86 + 56 * y


def script(*steps):
    """Each is a string of keys, a point to click, or a number of ticks to wait."""
    events, tick = [], 4
    for step in steps:
        if isinstance(step, int):
            tick += step
        elif isinstance(step, tuple):
            events += taps([tick], mouse="left", x=step[0], y=step[1])
            tick += 4
        else:
            for key in step:
                events += taps([tick], key=KEYS.get(key, key))
                tick += 4
    return [*events, {"tick": tick + 4, "end": True}]


@pytest.fixture
def burrow(program):
    return program("burrow", "lua")


def play(burrow, *steps, **controls):
    return burrow.play(script(*steps), **{"user_folder": "player", "frame_ticks": 2} | controls)


def packed_rooms(burrow):
    with zipfile.ZipFile(burrow.folder / "player/mine.pack") as pack:
        rooms = [json.loads(pack.read(name))["entities"][0] for name in sorted(pack.namelist())]
    pieces = [[child["components"]["Piece"] for child in room["children"]] for room in rooms]
    return [{(each.get("kind", "earth"), each["x"], each["y"]) for each in room} for room in pieces]


def send_pack(burrow, *rooms):
    (burrow.folder / "player/packs").mkdir(parents=True)
    with zipfile.ZipFile(burrow.folder / "player/packs/friend.pack", "w") as pack:
        pack.writestr("readme.txt", "From a friend")
        for number, room in enumerate(rooms):
            pack.writestr(f"{number}.scene.json", room)


def room_with(*pieces, **components):
    children = [{"components": {"Piece": {"kind": kind, "x": x, "y": y}}} for kind, x, y in pieces]
    room = {"components": {"Room": {}, **components}, "children": children}
    return json.dumps({"version": 1, "entities": [room]})


def count(picture, box, is_wanted):
    colors = picture.crop(box).getcolors(1 << 20)
    return sum(number for number, color in colors if is_wanted(*color))


def test_the_rooms_stream_past_on_the_way_home(burrow):
    log = play(burrow, "F", PLAY, PORCH, ROOT, LARDER, TWINS, 50, "E").log
    assert ", ".join(re.findall(r"debug: (\w+ room\d)", log)[:6]) == (
        "enter room1, enter room2, enter room3, exit room1, enter room4, exit room2"
    )
    assert "home with 4 kits" in log
    assert log.index("exit burrow") < log.index("enter home") < log.index("resume title")
    assert "warning" not in log


def test_a_strike_takes_the_step_back_and_the_run_replays(burrow):
    steps = (PLAY, PORCH, TO_THE_ADDER, "R", 50, "UUURRRDDRRDDDLLLLLL")
    run = play(burrow, *steps, record="run.jsonl", check_rewind=20)
    assert run.log.index("Caught!") < run.log.index("kit 2 is found")
    assert "debug" not in run.log
    assert run.report["rewinds"] > 0
    assert burrow.play(input="run.jsonl", frame_ticks="3,0,1").hash == run.hash


def test_undoing_puts_the_kit_and_the_stone_back(burrow):
    fresh = play(burrow, PLAY).report["entities"]
    assert play(burrow, PLAY, PORCH[:12], "r").report["entities"] == fresh
    log = play(burrow, PLAY, PORCH[:12], "zzzz", PORCH[8:12], "r", PORCH).log
    assert re.findall(r"kit (\d) is found", log) == ["1", "1", "1"]


def test_a_room_comes_back_as_it_was_left(burrow):
    send_pack(burrow, room_with(("kit", 2, 4), ("kit", 1, 3)), room_with(), room_with())
    there, back = (ACROSS, ACROSS, ACROSS), (BACK, BACK, BACK)
    log = play(burrow, "F", PLAY_A_PACK, *there, *back, "RUDL", *there, 50, "E").log
    assert log.count("enter room1") == 2
    assert log.index("A kit is still waiting in room 1") < log.index("home with 2 kits")


def test_the_pause_stops_the_rabbit_and_leads_to_the_title(burrow):
    log = play(burrow, "F", PLAY, "RRR", "X", "z", "X", PORCH[3:], "XDE", 4, PLAY, PORCH).log
    assert re.findall(r"kit (\d) is found", log) == ["1", "1"]
    assert log.count("resume title") == 1


def test_the_workshop_mirrors_undoes_and_keeps_its_draft(burrow):
    play(burrow, WORKSHOP, UNDO, cell(3, 2), ADD)
    assert not (burrow.folder / "player/mine.pack").exists(), "a room needs a kit"
    first = (KIT, cell(5, 4), MIRROR, CLEAR, UNDO, ADD)
    second = (CLEAR, cell(2, 4), STONE, cell(1, 1), cell(6, 6), cell(1, 1), ADD)
    log = play(burrow, WORKSHOP, *first, *second, LEAVE, 4, PLAY_A_PACK, ACROSS, ACROSS).log
    assert packed_rooms(burrow) == [
        {("earth", 3, 2), ("earth", 3, 6), ("kit", 5, 4)},
        {("kit", 2, 4), ("stone", 6, 6)},
    ]
    assert "home with 2 kits" in log


def test_a_new_room_fills_a_gap_and_replaces_none(burrow):
    play(burrow, WORKSHOP, KIT, cell(2, 4), ADD, CLEAR, cell(3, 4), ADD)
    (burrow.folder / "player/workshop/01.scene.json").unlink()
    play(burrow, WORKSHOP, KIT, CLEAR, cell(4, 4), ADD)
    assert packed_rooms(burrow) == [{("kit", 4, 4)}, {("kit", 3, 4)}]


def test_the_workshop_goes_on_when_it_cannot_write(burrow):
    for name in ("draft.save", "mine.pack"):
        (burrow.folder / "player" / name / "in the way").mkdir(parents=True)
    log = play(burrow, WORKSHOP, KIT, cell(2, 4), ADD, TRY, 4, ACROSS).log
    for words in ("The draft was not saved", "Your burrow was not saved", "home with 1 kits"):
        assert words in log


def test_a_friends_room_cannot_move_the_rabbit(burrow):
    room = json.loads(room_with(("kit", 2, 4))) | {"resources": {"Rabbit": {"x": 500}}}
    send_pack(burrow, json.dumps(room))
    assert "home with 1 kits" in play(burrow, PLAY_A_PACK, ACROSS).log


def test_each_trial_has_the_latest_draft(burrow):
    trial = (TRY, 4, ACROSS, 50, "E", 4)
    log = play(burrow, WORKSHOP, KIT, cell(2, 4), *trial, cell(4, 4), *trial).log
    assert re.findall(r"home with (\d) kits", log) == ["1", "2"]


def test_a_friends_odd_rooms_are_played_as_far_as_they_can_be(burrow):
    later = room_with(("kit", 2, 4), ("kit", 99, 4), Lantern={})
    send_pack(burrow, later, room_with(("badger", 1, 1)), '{"version": 1, "entities": []}')
    (burrow.folder / "player/packs/torn.pack").write_text("torn")
    (burrow.folder / "player/draft.save").write_text("torn")
    log = play(burrow, PLAY_A_PACK, ACROSS, ACROSS, ACROSS).log
    for words in ("torn.pack is damaged", "draft is damaged", "has a Lantern", "home with 1 kits"):
        assert words in log
    assert re.findall(r"Room (\d) has caved in", log) == ["2", "3"]


def test_a_pack_that_cannot_be_read_is_not_entered(burrow):
    send_pack(burrow, "{")
    events = "".join(json.dumps(event) + "\n" for event in script("F", PLAY_A_PACK))
    (burrow.folder / "input.jsonl").write_text(events)
    controls = {"headless": 1, "renderer": "null", "input": "input.jsonl", "user_folder": "player"}
    with burrow.start(**controls) as process:
        log = burrow.finish(process)
    assert "That burrow cannot be read" in log
    assert "enter burrow" not in log


def test_an_adder_uncoils_and_a_warning_and_the_x_ray_show(burrow):
    def picture(*steps):
        return play(burrow, PLAY, PORCH, *steps, picture=True, frame_ticks=16).picture

    def is_green(red, green, blue):
        return green > red + 50 and green > blue + 40

    def is_sky_blue(red, green, blue):
        return blue > red + 60

    asleep, awake = picture(100), picture(TO_THE_ADDER, "R", 100, "F", 32)
    # The tail lies in the next cell only when the adder is stretched out.
    home, behind = (564, 282, 620, 338), (628, 270, 680, 350)
    assert count(asleep, home, is_green) > 300
    assert count(asleep, behind, is_green) == 0 < count(awake, behind, is_green)
    assert asleep.getpixel((4, 4)) != awake.getpixel((4, 4)) == (0xFF, 0xC9, 0x3C)
    top = (200, 80, 700, 96)
    assert count(asleep, top, is_sky_blue) == 0 < count(awake, top, is_sky_blue)
