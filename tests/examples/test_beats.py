"""Plays the step sequencer, and listens to it."""

import json
from pathlib import Path

import numpy as np
import pytest
from playing import await_log, wait_until
from test_sounds import RATE, TICK, read_wav

REST = "." * 16
# At 180 beats a minute a step is 5 ticks long, and a bar 80.
STEP, BAR = 5, 80


def pattern(tempo=180, kick=REST, block=REST, bell=REST):
    return f"{tempo} {kick} {REST} {REST} {block} {REST} {bell}"


BLOCKS = pattern(block="1.......1.......")


def key(tick, name):
    return [{"tick": tick + later, "key": name, "down": not later} for later in (0, 1)]


def click(tick, x, y, to=None):
    press = {"tick": tick, "mouse": "left", "down": True, "x": x, "y": y}
    x, y = to or (x, y)
    move = {"tick": tick + 1, "mouse": "move", "x": x, "y": y}
    return [press, move, {"tick": tick + 2, "mouse": "left", "down": False}]


def onsets(samples):
    """The ticks at which a sound follows silence."""
    loud = np.abs(samples[: len(samples) // TICK * TICK]).reshape(-1, 2 * TICK).max(axis=1) > 0.01
    return np.flatnonzero(loud & ~np.append(False, loud[:-1])).tolist()


class Beats:
    def __init__(self, program):
        self.program = program
        self.user = program.folder / "user"
        self.user.mkdir()

    def start_with(self, text):
        content = {"version": 1, "settings": {"pattern": text}}
        (self.user / "settings.json").write_text(json.dumps(content))

    def settings(self):
        return json.loads((self.user / "settings.json").read_text())["settings"]

    def play(self, events, ticks, **controls):
        events = [*events, {"tick": ticks, "end": True}]
        return self.program.play(events, user_folder=self.user, **controls)

    def listen(self, events, ticks):
        self.play(events, ticks, save_sound="heard.wav")
        return read_wav(self.program.folder / "heard.wav")[0]


@pytest.fixture
def beats(program):
    beats = Beats(program("beats", "lua"))
    beats.start_with(BLOCKS)
    return beats


def test_the_bar_loops_and_a_new_note_joins_it_without_losing_the_place(beats):
    fifth_block = click(10, 130, 105)
    assert onsets(beats.listen(fifth_block, 110)) == [0, 4 * STEP, 8 * STEP, BAR, BAR + 4 * STEP]
    assert beats.settings()["pattern"] == pattern(block="1...1...1.......")


def test_it_pauses_seeks_and_ends_with_the_bar(beats):
    # A voice plays on for half a tick as it fades into its pause.
    assert onsets(beats.listen([*key(10, "space"), *key(25, "space")], 60)) == [0, 54]
    eighth_step = click(10, 170, 34)
    assert onsets(beats.listen(eighth_step, 30)) == [0, 10 + STEP]
    assert onsets(beats.listen([*key(10, "l"), *key(95, "space")], 100)) == [0, 40, 95]


def test_a_slower_tempo_goes_on_from_the_same_step(beats):
    beats.start_with(pattern(65, block="1.1............."))
    # 13 ticks are most of a step at 65. At 60, the second note is then 16 ticks away.
    assert onsets(beats.listen(key(13, "minus"), 40)) == [0, 28]


def test_muted_drums_keep_time_and_leave_the_tune(beats):
    beats.start_with(pattern(block="1...1...1.......", bell="..........1....."))
    assert onsets(beats.listen([*key(10, "1"), *key(30, "1")], 45)) == [0, 40]
    assert onsets(beats.listen([*key(0, "1"), *key(0, "2"), *key(45, "2")], 55)) == [50]


def test_a_note_that_is_set_during_a_pause_is_heard_once(beats):
    pad = [
        {"tick": 20 + later, "gamepad": 0, "button": "south", "down": not later} for later in (0, 1)
    ]
    assert onsets(beats.listen([*key(10, "space"), *key(12, "right"), *pad], 50)) == [0, 20]
    assert beats.settings()["pattern"].split()[1] == ".1.............."


def test_a_player_is_heard_from_where_it_stands_beside_the_listener(beats):
    def levels(events):
        return beats.listen(events, 45)[40 * TICK :].std(axis=0)

    left, right = levels([])
    assert right > 1.2 * left
    assert levels(click(5, 374, 112, to=(318, 84))) == pytest.approx([right, left], rel=0.01)
    assert levels(click(5, 346, 98, to=(374, 98))) == pytest.approx([right, right], rel=0.01)
    assert levels(click(5, 346, 98, to=(0, 0))).max() < right / 4


def test_the_drone_drifts_to_one_side_and_fades_out(beats):
    beats.start_with(pattern())
    heard = beats.listen([*key(0, "3"), *key(100, "3")], 140)
    left, right = heard[90 * TICK : 100 * TICK].std(axis=0)
    assert left > 1.5 * right > 0.005
    assert heard[105 * TICK : 110 * TICK].any()
    assert not heard[132 * TICK :].any()


def test_patterns_go_through_the_clipboard_and_the_shelf(beats):
    beats.play([*key(0, "c"), *key(2, "backspace"), *key(4, "v"), *key(6, "k")], 8)
    assert beats.settings() == {"pattern": BLOCKS, f"kept {BLOCKS}": True}

    other = pattern(90, bell="12345...........")
    beats.play([{"tick": 0, "clipboard": f" {other}\r\n"}, *key(1, "v"), *key(3, "k")], 5)
    assert beats.settings()["pattern"] == other
    beats.play([*key(0, "n"), *key(2, "k")], 4)
    assert beats.settings() == {"pattern": BLOCKS, f"kept {other}": True}


def test_text_that_is_no_pattern_is_refused(beats):
    texts = ["", "hello", pattern(999), pattern(kick="2" * 16), pattern(bell="1"), BLOCKS + " 1"]
    events = []
    for index, text in enumerate(texts):
        events += [{"tick": 2 * index, "clipboard": text}, *key(2 * index, "v")]
    assert beats.play(events, 13).log.count("holds no pattern") == len(texts)
    assert beats.settings() == {"pattern": BLOCKS}


def test_a_groove_depends_only_on_its_number(beats):
    beats.play(key(0, "g"), 2)
    first = beats.settings()["pattern"]
    beats.play(key(0, "g"), 2)
    second = beats.settings()["pattern"]
    beats.start_with(BLOCKS)
    beats.play([*key(0, "g"), *key(2, "g")], 4, seed=9)
    assert beats.settings()["pattern"] == second != first


def assert_four_bars(path):
    samples, rate = read_wav(path)
    assert (rate, samples.shape) == (RATE, (4 * BAR * TICK, 2))
    assert onsets(samples) == list(range(0, 4 * BAR, BAR // 2))


def test_recording_writes_four_whole_bars_even_from_a_pause(beats):
    run = beats.play([*key(3, "l"), *key(5, "space"), *key(7, "r")], 40)
    assert "Wrote " in run.log
    assert_four_bars(beats.user / "beats.wav")


def test_a_recording_that_cannot_be_written_is_explained(beats):
    (beats.user / "beats.wav").mkdir()
    log = beats.play(key(0, "r"), 32).log
    assert "beats.wav" in log
    assert "Wrote " not in log


def test_the_picture_has_the_font_the_players_and_the_waveform(beats):
    beats.start_with(pattern(kick="1..............."))

    def count(picture, box, color):
        return (np.asarray(picture.crop([3 * side for side in box])) == color).all(axis=2).sum() / 9

    red, green = (0xFF, 0x6B, 0x6B), (0x5C, 0xF2, 0xD6)
    singing = beats.play([], 1, picture=True).picture
    resting = beats.play([], 39, picture=True, frame_ticks=20).picture
    # The texels of "KICK", and those of its player with a closed mouth and a wide one.
    assert count(resting, (24, 41, 60, 57), red) == 38
    assert count(resting, (8, 41, 22, 57), red) == 54
    assert count(singing, (8, 41, 22, 57), red) == 46
    assert count(resting, (8, 172, 392, 174), green) == 384 * 2
    assert (
        count(resting, (8, 158, 392, 166), green) == 0 < count(singing, (8, 158, 392, 166), green)
    )

    assert beats.play(key(0, "p"), 3, picture=True, frame_ticks=2).picture.size == (400, 225)


def test_the_help_line_names_a_gamepad_unless_no_font_has_its_letters(beats):
    def help_line(name):
        plug = {"tick": 0, "gamepad": 0, "connected": True, "name": name}
        return beats.play([plug], 1, picture=True).picture.crop((0, 630, 1200, 675)).tobytes()

    assert help_line("ゲーム") == help_line("Gamepad") != help_line("Stick")


def test_a_sound_device_is_lent_to_the_recording_and_a_window_behind_others_waits(beats, desktop):
    if not Path("/usr/share/alsa").exists():
        pytest.skip("this test needs ALSA")
    folder = beats.user.parent.parent
    opened = folder / "opened"
    sink = f"|touch {opened}; cat > /dev/null"
    (folder / "alsa.conf").write_text(
        f'pcm.default {{ type file; slave.pcm {{ type null }}; file "{sink}" }}'
    )
    variables = desktop.variables | {
        "KARAT_AUDIO": "miniaudio",
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "PULSE_SERVER": f"unix:{folder}/none",
    }

    def await_title(title):
        wait_until(lambda: desktop.xdotool("getwindowname", window).strip() == title)

    with beats.program.start(variables, renderer="null", user_folder=beats.user) as process:
        window = desktop.focus("Beats - ")
        await_title("Beats - 180 bpm, playing")
        wait_until(opened.exists)
        opened.unlink()
        desktop.xdotool("key", "r")
        await_log(process, "Wrote ")
        wait_until(opened.exists)
        desktop.xdotool("windowminimize", "--sync", window)
        await_title("Beats - 180 bpm, paused")
        desktop.xdotool("windowactivate", "--sync", window)
        await_title("Beats - 180 bpm, playing")
        desktop.xdotool("key", "Escape")
        assert "warning" not in beats.program.finish(process)
    assert_four_bars(beats.user / "beats.wav")
