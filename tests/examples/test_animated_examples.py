import numpy as np
from flappy_model import taps
from test_other_examples import hold


def mask_of(picture, test):
    red, green, blue = np.asarray(picture).astype(int).transpose(2, 0, 1)
    return test(red, green, blue)


def test_the_fox_runs_jumps_and_picks_berries(program):
    def fur(run):
        ys, xs = np.nonzero(mask_of(run.picture, lambda r, g, b: (r == 0xF0) & (g == 0x7F)))
        return xs.mean() / run.picture.width, ys.mean() / run.picture.height, np.ptp(xs)

    fox = program("fox", "lua")
    still = fox.play([{"tick": 10, "end": True}], picture=True)
    keys = sorted([*hold("right", 0, 90), *taps([60, 75])], key=lambda event: event["tick"])
    rolling = fox.play([*keys, {"tick": 92, "end": True}], picture=True)
    assert "berries: 1" in rolling.log
    assert "berries" not in still.log
    (x, y, width), (later_x, later_y, curled_width) = fur(still), fur(rolling)
    assert later_x > x + 0.4
    assert later_y < y - 0.3
    assert curled_width < width * 0.7


def test_the_fox_kicks_up_dust_as_it_lands(program):
    def entities(tick):
        return fox.play([*taps([5]), {"tick": tick, "end": True}]).report["entities"]

    fox = program("fox", "lua")
    # Each of two puffs has two tweens, and the fox has one for its squash.
    assert entities(52) == entities(110) + 7


def test_the_fox_jumps_with_the_key_that_was_chosen_and_the_run_replays(program):
    def play(key):
        choice = [*taps([2], key="tab"), *taps([6], key="j")]
        return fox.play([*choice, *taps([100], key=key), {"tick": 110, "end": True}], record="run")

    fox = program("fox", "lua")
    unbound, old, chosen = play("k"), play("space"), play("j")
    assert unbound.hash == old.hash != chosen.hash
    assert fox.play(input="run", frame_ticks="3,0,20").hash == chosen.hash


def test_the_koi_come_for_a_crumb(program):
    def patches_near_the_crumb(run):
        patches = mask_of(run.picture, lambda r, g, b: (r > 170) & (g < 100) & (b < 60))
        return patches[300:560, 20:280].sum() / patches.sum()

    koi = program("koi", "lua")
    click = [
        {"tick": tick, "mouse": "left", "down": tick % 2 == 0, "x": 150, "y": 430}
        for start in range(0, 420, 20)
        for tick in (start, start + 1)
    ]
    fed = koi.play([*click, {"tick": 420, "end": True}], picture=True)
    hungry = koi.play([{"tick": 420, "end": True}], picture=True)
    assert "a crumb is eaten" in fed.log
    assert patches_near_the_crumb(fed) > 0.9 > patches_near_the_crumb(hungry) + 0.3
