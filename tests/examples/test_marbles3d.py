import pytest
from flappy_model import taps
from test_other_examples import hold

from dev.examples import EXAMPLES

SCRIPT = EXAMPLES / "marbles3d" / "lua" / "main.lua"


@pytest.fixture(params=["jolt", "simple"])
def game(request, program):
    marbles = program("marbles3d", "lua")
    marbles.command = [*marbles.command[:-1], "main.lua"]
    before, after = SCRIPT.read_text().split("karat.Game {")
    config = f'karat.Game {{ physics_3d = "{request.param}",'
    (marbles.folder / "main.lua").write_text(before + config + after)
    return marbles


def test_the_course_can_be_finished_and_the_run_replays(game):
    # It waits for a gap between the sweepers, and jumps once.
    events = [
        *hold("up", 50, 184),
        *hold("right", 350, 414),
        *hold("up", 650, 770),
        *taps([686], key="space"),
        {"tick": 850, "end": True},
    ]
    run = game.play(sorted(events, key=lambda event: event["tick"]), record="run.jsonl")
    assert "gems: 3" in run.log
    assert "finished" in run.log
    assert "back to the start" not in run.log
    assert game.play(input="run.jsonl", frame_ticks="3,0,1", check_rewind=10).hash == run.hash


def test_a_marble_that_rolls_off_the_edge_starts_again(game):
    assert "back to the start" not in game.play(frames=200).log
    assert game.play(hold("a", 0, 60), frames=200).log.count("back to the start") == 1


def test_the_marble_is_drawn_on_its_floor(program):
    picture = program("marbles3d", "lua").play(picture=True, frames=1, frame_ticks=80).picture
    marble, floor = picture.getpixel((488, 322)), picture.getpixel((400, 400))
    assert marble[2] > marble[0] + 100
    assert floor[0] > floor[2] + 20


def test_backspace_goes_back_two_seconds_and_play_goes_on(game):
    roll = hold("up", 50, 400)
    rewound = game.play([*roll[:1], *taps([150], key="backspace")], frames=200)
    assert rewound.report["ticks"] == pytest.approx(200 - 120, abs=2)
