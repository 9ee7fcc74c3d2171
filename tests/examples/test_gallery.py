"""Works the gallery with each device, as an agent would: by the tree that F1 logs."""

import re

import pytest
from PIL import ImageStat

LINE = re.compile(
    r'\w+ #(?P<name>\w+)(?: "(?P<text>.*)")?(?P<state>.*) at (?P<at>\S+) size (?P<size>\S+)'
)


class Tree:
    def __init__(self, log):
        self.widgets = {}
        self.counts = []
        for match in filter(None, map(LINE.search, log.splitlines())):
            self.widgets.setdefault(match["name"], match)
            if match["name"] == "count":
                self.counts.append(match["text"])

    def text(self, name):
        return self.widgets[name]["text"]

    def state(self, name):
        return self.widgets[name]["state"].split()

    def box(self, name):
        widget = self.widgets[name]
        x, y, width, height = map(float, f"{widget['at']},{widget['size']}".split(","))
        return x, y, x + width, y + height

    def point(self, name, across=0.5):
        left, top, right, bottom = self.box(name)
        return {"x": left + (right - left) * across, "y": (top + bottom) / 2}


def tap(**control):
    return [control | {"down": True}, control | {"down": False}]


def keys(*names):
    return [event for name in names for event in tap(key=name)]


def buttons(*names):
    return [event for name in names for event in tap(gamepad=0, button=name)]


@pytest.fixture
def play(program):
    gallery = program("gallery", "lua")

    def run(events, picture=False):
        """Gives the tree after the events, and with `picture` the last frame."""
        timed = [each | {"tick": tick} for tick, each in enumerate(events, 1)]
        end = len(events) + 12
        timed += [{"tick": end, "key": "f1", "down": True}]
        result = gallery.play(timed, picture=picture)
        return Tree(result.log), result.picture

    return run


def color_in(picture, box, inset=4):
    left, top, right, bottom = box
    inner = (left + inset, top + inset, right - inset, bottom - inset)
    return ImageStat.Stat(picture.crop(inner)).median


def test_the_mouse_works_the_controls_and_the_bag(play):
    start, _ = play([])
    events = [
        *tap(mouse="left", **start.point("shake")),
        *tap(mouse="left", **start.point("locked")),
        {"mouse": "left", "down": True, **start.point("health")},
        {"mouse": "left", "down": False, "x": 0, "y": 0},
        *tap(mouse="left", **start.point("slot3")),
        {"mouse": "left", "down": True, **start.point("slot5")},
        {"mouse": "left", "down": False, **start.point("slot16")},
        {"mouse": "move", **start.point("greetings")},
        {"mouse": "wheel", "dx": 0, "dy": -2},
    ]
    end, _ = play(events)
    assert end.text("status") == "Screen shake is on"
    assert "checked" in end.state("shake")
    # The slider emptied it, and the potion gave some back.
    assert (end.text("hero_health"), end.state("health")) == ("25 / 100", ["value=25"])
    assert [end.counts[slot - 1] for slot in (3, 5, 16)] == ["2", None, "12"]
    assert end.box("Arabic")[1] == start.box("Arabic")[1] - 120


def test_the_keyboard_renames_the_hero_and_cancels_the_dialog(play):
    events = [
        *keys(*["down"] * 5),
        {"text": "Zoë!"},
        *keys("backspace", "enter", "tab", "tab", "enter", "tab", "tab", "escape"),
    ]
    end, _ = play(events)
    assert end.text("hero_name") == "Zoë"
    assert "dialog" not in end.widgets
    assert "focused" in end.state("reset")


def test_a_recording_replays_what_the_interface_did_to_the_world(play, program):
    start, _ = play([])
    gallery = program("gallery", "lua")
    events = [*tap(mouse="left", **start.point("slot3")), *keys("space", "down", "space")]
    timed = [each | {"tick": 2 * index} for index, each in enumerate(events, 1)]
    recorded = gallery.play(timed, record="run.jsonl", frames=30)
    replayed = gallery.play(input="run.jsonl", frames=30)
    assert recorded.hash == replayed.hash != gallery.play(frames=30).hash


def test_a_gamepad_goes_down_the_list_and_carries_an_item(play):
    stick = [{"gamepad": 0, "axis": "left_x", "value": value} for value in (1, 0)]
    end, _ = play([*buttons("dpad_right"), *stick, *buttons(*["dpad_down"] * 8, "south")])
    assert end.text("status") == "You chose Vietnamese"
    assert end.box("Vietnamese")[3] <= end.box("greetings")[3]

    start, _ = play([])
    events = [*tap(touch=0, **start.point("slot10")), *buttons("west", "dpad_down", "south")]
    end, _ = play(events)
    assert [end.counts[slot - 1] for slot in (10, 14)] == [None, "4"]


def test_a_finger_swipes_the_list_and_changes_the_theme(play):
    start, night = play([], picture=True)
    middle = start.point("greetings")
    swipe = [
        {"touch": 0, **middle},
        {"touch": 0, "x": middle["x"], "y": middle["y"] - 150},
        {"touch": 0, "down": False},
    ]
    end, parchment = play([*swipe, *tap(touch=0, **start.point("Parchment"))], picture=True)
    assert end.text("status") == "Nothing has happened yet"
    assert end.box("English")[1] < start.box("English")[1] - 140

    assert color_in(night, start.box("play")) == [246, 185, 59]
    red, green, _ = color_in(parchment, end.box("play"))
    assert green > red + 50
    assert max(color_in(night, start.box("greetings"))) < 50
    assert min(color_in(parchment, end.box("greetings"))) > 160
    # The focus ring lies just outside the first button.
    left, top, _, bottom = start.box("play")
    assert night.getpixel((left - 3, (top + bottom) / 2)) == (142, 197, 255)
    # Each script leaves ink, on the side where it starts.
    for name, starts_right in {
        "Arabic": True,
        "Hebrew": True,
        "Hindi": False,
        "Chinese": False,
    }.items():
        left, top, right, bottom = start.box(name)
        line = night.crop((left + 4, (top + bottom) / 2, right - 4, bottom - 4))
        ink = line.convert("L").point(lambda level: level > 150).getbbox()
        assert (ink[0] > 60, ink[2] > line.width - 20) == (starts_right, starts_right)
