import re

import pytest
from flappy_model import taps


def hold(key, first, last):
    return [{"tick": first, "key": key, "down": True}, {"tick": last, "key": key, "down": False}]


def places_of(picture, color):
    pixels = picture.load()
    width, height = picture.size
    rgb = tuple(bytes.fromhex(color))
    return [(x, y) for y in range(height) for x in range(width) if pixels[x, y] == rgb]


def middle_of(picture, color):
    xs, ys = zip(*places_of(picture, color), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def test_the_3d_guide_shows_a_gold_ball_under_a_blue_sky(program):
    picture = program("guide_3d").play(picture=True, frames=1, frame_ticks=1).picture
    red, _, blue = picture.getpixel((640, 270))
    assert red > blue + 30
    red, _, blue = picture.getpixel((640, 5))
    assert blue > red + 10


def test_the_guide_game_moves_and_catches_coins(program):
    guide = program("guide")
    assert "coins: 0" in guide.play(frames=60).log
    run = guide.play([*hold("right", 0, 30), {"tick": 1200, "end": True}], picture=True)
    assert int(re.search(r"coins: (\d+)", run.log)[1]) > 0
    assert middle_of(run.picture, "5FB8F0") == pytest.approx((320 + 200, 330), abs=1)


class TestAsteroids:
    SPIN_AND_FIRE = (
        {"seed": 3},
        {"tick": 0, "gamepad": 0, "connected": True, "name": "Test pad"},
        {"tick": 1, "gamepad": 0, "button": "south", "down": True},
        {"tick": 1, "gamepad": 0, "axis": "left_x", "value": 0.5},
    )

    @pytest.fixture
    def game(self, program):
        return program("asteroids")

    def test_a_gamepad_shoots_rocks(self, game):
        run = game.play(self.SPIN_AND_FIRE, picture=True, frames=1, frame_ticks=240)
        assert "gamepad plugged in: Test pad" in run.log
        assert int(re.search(r"score (\d+)", run.log)[1]) > 0
        assert middle_of(run.picture, "123C52") == pytest.approx((480, 300), abs=6)
        assert len(places_of(run.picture, "221C44")) > 1000

    def test_threads_and_frame_rate_leave_the_hash_alone(self, game):
        events = [*self.SPIN_AND_FIRE, *hold("up", 200, 900)]
        expected = game.play(events, workers=0).hash
        assert game.play(events, workers=3, frame_ticks="0,1,2,3").hash == expected

    def test_rewinding_returns_to_an_earlier_state_exactly(self, game):
        events = [*self.SPIN_AND_FIRE, *hold("r", 400, 1000)]
        rewound = game.play(events, frames=450, diagnostics=1)
        assert rewound.report["ticks"] == 300
        assert "outside a tick" not in rewound.log
        assert rewound.hash == game.play(self.SPIN_AND_FIRE, frames=300).hash

    def test_rewinding_stops_at_the_oldest_snapshot(self, game):
        assert game.play(hold("r", 400, 900), frames=800).report["ticks"] == 101


class TestMeadow:
    TYPE_NAME = (
        {"seed": 3},
        {"tick": 1, "text": "Zoëé"},
        *taps([5], key="backspace"),
        *taps([10], key="enter"),
    )
    MAP = (536, 8, 632, 104)
    MAIN_VIEW = (220, 110, 420, 250)

    @pytest.fixture
    def game(self, program):
        return program("meadow")

    def look(self, game, *events):
        events = [*self.TYPE_NAME, *events, {"tick": 150, "end": True}]
        return game.play(events, picture=True, frame_ticks=5).picture

    def test_a_named_walker_fills_the_basket_and_the_run_replays(self, game):
        spiral = []
        for leg, key in enumerate(["right", "down", "left", "up"] * 6):
            start = spiral[-1]["tick"] if spiral else 20
            spiral += hold(key, start, start + 12 * (leg + 1))
        run = game.play([*self.TYPE_NAME, *spiral], record="run.jsonl")
        finds = re.findall(r"Zoë found (\w+) (\d+)", run.log)
        for kind in ("berry", "mushroom", "daisy"):
            counts = [int(count) for found, count in finds if found == kind]
            assert counts[:2] == [1, 2]
        assert game.play(input="run.jsonl", frame_ticks="3,0,1").hash == run.hash

    def test_a_click_walks_there_and_the_map_follows(self, game):
        picture = self.look(game, *taps([20], mouse="left", x=320 + 160, y=180 - 96))
        assert picture.size == (640, 360)
        area = picture.crop(self.MAP)
        # The camera's zoom is 2, and the map has one pixel for every 8.
        assert middle_of(area, "E5484D") == pytest.approx((47.5 + 10, 47.5 - 6), abs=1)
        assert places_of(area, "49A2D6")

    def test_the_wheel_zooms_the_main_camera_but_not_the_portrait(self, game):
        def overalls(picture):
            areas = (self.MAIN_VIEW, (8, 8, 64, 64))
            return [len(places_of(picture.crop(area), "4468D8")) for area in areas]

        main, portrait = overalls(self.look(game))
        assert portrait == 4 * main > 0
        wheel = {"tick": 20, "mouse": "wheel", "dx": 0, "dy": 2}
        assert overalls(self.look(game, wheel)) == [portrait, portrait]

    def test_a_real_window_takes_a_name_and_goes_fullscreen(self, game, desktop):
        with game.start(desktop.variables) as process:
            window = desktop.focus("Meadow")
            desktop.xdotool("type", "Ann")
            desktop.xdotool("key", "Return")
            desktop.focus("Ann's meadow")
            desktop.xdotool("key", "F11")
            assert any(
                "1600x1000" in desktop.xdotool("getwindowgeometry", window) for _ in range(5000)
            )
            desktop.xdotool("key", "Escape")
            game.finish(process)


class TestTopple:
    HERO = "4468D8"
    BALL = "5B6580"
    ZAP_THE_BALL = (*taps([5], key="x"), {"tick": 300, "end": True})

    @pytest.fixture
    def game(self, program):
        return program("topple")

    def test_the_wrecking_ball_topples_crates_with_any_threads_and_rewinds(self, game):
        assert "crates left: 16" in game.play(frames=300).log
        run = game.play(self.ZAP_THE_BALL, workers=0)
        assert int(re.search(r"crates left: (\d+)", run.log)[1]) <= 12
        assert game.play(self.ZAP_THE_BALL, workers=3, check_rewind=20).hash == run.hash

    def test_the_hero_walks_up_the_steps_while_the_ball_hangs_still(self, game):
        walk = [*hold("left", 0, 60), *hold("up", 60, 162), {"tick": 170, "end": True}]
        picture = game.play(walk, picture=True).picture
        assert middle_of(picture, self.HERO) == pytest.approx((338, 175), abs=2)
        assert middle_of(picture, self.BALL) == pytest.approx((481, 257), abs=2)
