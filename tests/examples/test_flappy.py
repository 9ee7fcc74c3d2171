import os
import re
import select

import pytest
from flappy_model import BIRD_X, HALF_GAP, START_TICK, TICKS_TO_PANEL, Course, taps
from PIL import Image, ImageChops, ImageStat

from dev.examples import EXAMPLES

ASSETS = EXAMPLES / "flappy" / "assets"
PIXELS_PER_UNIT = 0.625
SEED = 7
DEMO_TICKS = 900
COURSE = Course(SEED)
FLAPS = COURSE.autopilot(12)
CRASH_TICK = COURSE.crash_tick(FLAPS)


def script(end, flaps=FLAPS, **control):
    events = [event for event in taps(flaps, **control) if event["tick"] <= end]
    return [{"seed": SEED}, *events, {"tick": end, "end": True}]


def results(log):
    """The score and the best score at each death."""
    return [(int(a), int(b)) for a, b in re.findall(r"game over: score (\d+), best (\d+)", log)]


def shows(picture, name, x, y, source=None):
    """Whether the opaque part of an asset is in the picture, with its top left corner at x, y."""
    art = Image.open(ASSETS / name).crop(source)
    layer = Image.new("RGBA", (768, 1024))
    layer.paste(art, (round(x), round(y)))
    layer = layer.resize(picture.size, Image.Resampling.BILINEAR)
    opaque = layer.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    difference = ImageChops.difference(picture, layer.convert("RGB"))
    return max(ImageStat.Stat(difference, opaque).mean) < 12


def shows_score(picture, digit):
    return shows(picture, "digits.png", 336, 66, (96 * digit, 0, 96 * digit + 96, 128))


@pytest.mark.parametrize("seed", [*range(19), 2**64 - 1])
def test_the_autopilot_scores_and_then_dies_in_the_tick_that_the_model_predicts(flappy, seed):
    course = Course(seed)
    flaps = course.autopilot(10)
    crash = course.crash_tick(flaps)
    assert results(flappy.play(taps(flaps), seed=seed, frames=crash).log) == []
    assert results(flappy.play(taps(flaps), seed=seed, frames=crash + 1).log) == [(10, 10)]


def test_the_hash_follows_from_the_seed_and_the_input(flappy):
    events = script(600)
    expected = flappy.play(events).hash
    assert flappy.play(events).hash == expected
    assert flappy.play(events, seed=SEED + 1).hash != expected
    assert flappy.play(script(600, [*FLAPS, 595])).hash != expected


@pytest.mark.parametrize(
    "controls",
    [
        {"frame_ticks": "0,1,2,3"},
        {"frame_ticks": "3,0,0,1,3,2,0"},
        {"workers": 3},
        {"picture": True},
        {"diagnostics": 1},
    ],
    ids=str,
)
def test_the_hash_follows_from_nothing_else(flappy, controls):
    events = script(CRASH_TICK + 300, [*FLAPS, CRASH_TICK + 100, CRASH_TICK + 150])
    run = flappy.play(events, **controls)
    assert run.hash == flappy.play(events).hash
    assert "karat warning" not in run.log


@pytest.mark.parametrize(
    "control",
    [{"mouse": "left"}, {"touch": 0, "x": 9, "y": 9}, {"gamepad": 0, "button": "south"}],
    ids=str,
)
def test_every_device_flaps(flappy, control):
    assert flappy.play(script(600, **control)).hash == flappy.play(script(600)).hash


def test_the_title_waits_and_escape_quits(flappy):
    run = flappy.play(taps([500], key="escape"), frames=1000)
    assert (run.report["ticks"], results(run.log)) == (501, [])


def test_a_tap_restarts_once_the_panel_is_up_and_the_best_score_stays(flappy):
    def results_after(restart):
        return results(flappy.play(script(restart + 300, [*FLAPS, restart, restart + 20])).log)

    assert results_after(CRASH_TICK + 10) == [(12, 12)]
    assert results_after(CRASH_TICK + TICKS_TO_PANEL + 1) == [(12, 12), (0, 12)]


def test_the_title_is_shown_at_first_and_after_a_restart(flappy):
    first = flappy.play(script(START_TICK - 1), picture=True).picture
    assert shows(first, "title.png", 64, 150)
    assert shows(first, "ground.png", -4 * START_TICK, 880)
    restart = CRASH_TICK + 100
    again = flappy.play(script(restart, [*FLAPS, restart]), picture=True).picture
    assert shows(again, "title.png", 64, 150)
    assert not shows(again, "panel.png", 64, 190)


def test_the_demo_ends_in_flight_with_everything_where_the_model_has_it(flappy):
    demo = EXAMPLES / "flappy" / "demo.jsonl"
    run = flappy.play(picture=True, input=demo)
    assert (run.report["ticks"], results(run.log)) == (DEMO_TICKS, [])
    assert "simulation version" not in run.log
    assert run.report["renderer"].startswith("wgpu")

    tick = DEMO_TICKS - 1
    assert [digit for digit in range(10) if shows_score(run.picture, digit)] == [8]
    for index in (8, 9):
        x, y = COURSE.gap_x(index, tick) - 64, COURSE.gap_y(index) + HALF_GAP
        assert shows(run.picture, "pipe.png", x, y, (0, 0, 128, 100))
        assert not shows(run.picture, "pipe.png", x + 8, y, (0, 0, 128, 100))
    bird = COURSE.first_flap
    while bird.tick < tick:
        bird = bird.step(bird.tick + 1 in FLAPS)
    x, y = round(BIRD_X * PIXELS_PER_UNIT), round(bird.y * PIXELS_PER_UNIT)
    colors = run.picture.crop((x - 15, y - 15, x + 15, y + 15)).getcolors(900)
    feathers = {(255, 201, 60), (255, 234, 167)}
    assert sum(count for count, color in colors if color in feathers) > 200


def test_death_flashes_and_then_shows_the_panel_with_a_medal(flappy):
    flash = flappy.play(script(CRASH_TICK), picture=True).picture
    assert min(darkest for darkest, _ in flash.getextrema()) > 235
    over = flappy.play(script(CRASH_TICK + 100), picture=True).picture
    assert shows(over, "panel.png", 64, 190, (0, 0, 640, 200))
    medals = [(160 * index, 0, 160 * index + 160, 160) for index in range(4)]
    shown = [shows(over, "medals.png", 170, 445, source) for source in medals]
    assert shown == [False, True, False, False]


@pytest.mark.parametrize(("renderer", "frame_ticks"), [("null", 1), ("wgpu", 25)])
def test_steady_frames_do_not_allocate(program, renderer, frame_ticks):
    """Runs of two lengths make the same number of allocations, though pipes come and go."""
    game = program("flappy_counted")
    events = script(6000, COURSE.autopilot(70))

    def allocations(ticks):
        controls = {"frames": ticks // frame_ticks, "frame_ticks": frame_ticks}
        run = game.play(events, renderer=renderer, report="", **controls)
        assert results(run.log) == []
        return int(re.search(r"allocations: (\d+)", run.log)[1])

    # Queues grow to their busiest tick: the 3072nd, in which all of the scenery wraps around.
    assert allocations(25) < allocations(3100) == allocations(6000)


def test_a_run_in_a_real_window_replays_headless(flappy, desktop):
    with flappy.start(desktop.variables, record="run.jsonl", report="report.json") as process:
        desktop.focus("Flappy")
        log = ""
        # One tap leaves the title, and the bird then falls. A second death needs a restart.
        for _ in range(60):
            desktop.xdotool("key", "space")
            if select.select([process.stderr], [], [], 1.5)[0]:
                log += os.read(process.stderr.fileno(), 65536).decode()
            if len(results(log)) == 2:
                break
        desktop.xdotool("key", "Escape")
        log += flappy.finish(process)
    played = flappy.report()
    assert len(results(log)) >= 2
    assert played["renderer"].startswith("wgpu")

    replay = flappy.play(input="run.jsonl")
    assert results(replay.log) == results(log)
    assert (replay.report["ticks"], replay.hash) == (played["ticks"], played["hash"])


def test_without_a_graphics_driver_it_says_what_to_do(flappy):
    no_drivers = {"VK_DRIVER_FILES": "none.json", "__EGL_VENDOR_LIBRARY_FILENAMES": "none.json"}
    with flappy.start(no_drivers, headless=1, frames=1) as process:
        log = flappy.finish(process, status=1)
    assert "install a Vulkan or OpenGL driver" in log
    assert "KARAT_RENDERER=null" in log


def test_without_a_display_it_says_what_to_do(flappy):
    with flappy.start({"XDG_RUNTIME_DIR": str(flappy.folder)}, frames=1) as process:
        assert "KARAT_HEADLESS=1" in flappy.finish(process, status=1)
