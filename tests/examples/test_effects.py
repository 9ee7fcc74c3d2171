import pytest
from PIL import ImageStat


def mean(picture, box):
    return ImageStat.Stat(picture.crop(box)).mean


def test_the_campfire_burns_until_it_is_put_out_and_a_click_makes_a_firework(program):
    campfire = program("campfire", "lua")
    flames, corner_of_the_sky = (465, 425, 495, 465), (60, 30, 140, 110)
    pace = {"picture": True, "frames": 15, "frame_ticks": 5}
    calm = campfire.play(**pace).picture
    events = [
        {"tick": 1, "key": "space", "down": True},
        {"tick": 10, "mouse": "move", "x": 100, "y": 70},
        {"tick": 11, "mouse": "left", "down": True},
    ]
    played = campfire.play(events, **pace).picture
    assert mean(calm, flames)[0] > 220
    assert mean(played, flames)[0] < 100
    assert sum(mean(played, corner_of_the_sky)) > sum(mean(calm, corner_of_the_sky)) + 100


def test_each_potion_has_its_own_look(program):
    potions = program("potions", "lua")
    whole, burnt = (potions.play(picture=True, frames=1, frame_ticks=ticks) for ticks in (1, 188))
    valour, whimsy, haunting, vanishing = (
        mean(whole.picture, (x - 20, 335, x, 350)) for x in (192, 384, 576, 768)
    )
    assert valour[0] > 200 > 80 > valour[1]
    assert max(abs(a - b) for a, b in zip(whimsy, valour, strict=True)) > 40
    assert haunting[1] > haunting[0] + 40
    assert vanishing[0] > 200
    assert mean(burnt.picture, (748, 335, 768, 350))[0] < 100
    shelf = [whole.picture.getpixel((x, 399))[0] for x in range(100, 860)]
    assert (min(shelf), max(shelf)) == pytest.approx((0x4E, 0x8A), abs=2), "it has a grain"
