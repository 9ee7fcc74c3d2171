"""Voices in a running game: their limit, ticks, reloads and mistakes."""

import numpy as np
import pytest
from sound_rig import RATE, approx, biggest_step, sine, wav

import karat
from karat import VoiceState


def test_at_the_limit_the_least_important_voice_gives_way(booths):
    booth = booths(max_voices=3)
    audio, sound = booth.audio, booth.steady(0.1)
    speech = audio.play(sound, priority=5, volume=0.1)
    old, quiet = audio.play(sound), audio.play(sound, volume=0.5)
    before = booth.left(0.1)[-1:]
    assert not audio.play(sound, priority=-1)

    def live(*voices):
        return [audio.state(voice) != VoiceState.ENDED for voice in voices]

    new = audio.play(sound, fade_in=0.1)
    assert live(speech, old, quiet, new) == [True, True, False, True]
    assert biggest_step(np.concatenate([before, booth.left(0.1)])) < 0.001
    audio.play(sound)
    assert live(speech, old, new) == [True, False, True]
    audio.stop(speech, 10)
    assert audio.play(sound, priority=-1)
    stats = audio.stats
    assert (stats.voices, stats.stolen, stats.refused) == (3, 3, 1)


def test_a_flood_of_sounds_leaves_the_limit_playing_and_the_music_alone(booth):
    music = booth.audio.play_music(booth.steady(0.1))
    sound = booth.steady(0.01)
    for _ in range(1000):
        booth.audio.play(sound, priority=100)
    assert booth.settled() == approx((0.73, 0.73), abs=1e-4)
    assert booth.audio.state(music) == VoiceState.PLAYING


def test_frames_move_sound_on_by_game_time_whether_or_not_it_is_kept(booths):
    captures = []
    for keep_from in (0, 0, 30):
        booth = booths(sample_rate=22050)
        voice = booth.audio.play(booth.make(sine(440, 1)), pitch=0.9)
        for frame in range(60):
            booth.audio.set_capturing(frame >= keep_from)
            booth.game.step()
        assert booth.audio.time(voice) == approx(0.9, abs=1e-4)
        captures.append(np.asarray(booth.audio.take_capture()))
    assert len(captures[0]) == 2 * 22050
    assert captures[0].any()
    assert np.array_equal(captures[0], captures[1])
    assert np.array_equal(captures[0][22050:], captures[2])


def test_a_voice_that_has_ended_takes_every_call(booth):
    audio = booth.audio
    ended = audio.play(booth.make([0.5]))
    booth.mix(0.1)
    later = audio.play(booth.steady())
    for voice in (ended, None):
        for change in (audio.stop, audio.pause, audio.resume):
            change(voice)
        for change in (audio.seek, audio.set_volume, audio.set_pitch, audio.set_pan):
            change(voice, 0.5)
        assert (audio.state(voice), audio.time(voice)) == (VoiceState.ENDED, 0)
    assert booth.settled() == approx((0.5, 0.5))
    assert audio.state(later) == VoiceState.PLAYING


def test_a_voice_outlives_its_sound(booth):
    sound = booth.steady()
    booth.audio.play(sound, looping=True)
    booth.game.assets.release(sound)
    booth.game.step()
    booth.game.step()
    assert booth.settled() == approx((0.5, 0.5))


def test_a_tick_plays_once_and_neither_asks_nor_changes_the_hash(booths):
    booth, silent = booths(), booths()
    sound = booth.steady(0.1)

    @booth.game.fixed_update
    def play(dt):
        voice = booth.audio.play(sound)
        with pytest.raises(karat.Error, match="a tick cannot ask about sound"):
            booth.audio.state(voice)
        if booth.game.world.resimulating:
            booth.audio.stop_channel("master")
            booth.audio.set_channel_muted("master", True)

    for game in (booth.game, silent.game):
        game.step()
        game.schedule.run_tick(1 / 60, True)
    assert booth.settled() == approx((0.1, 0.1))
    assert booth.game.world.hash == silent.game.world.hash


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"volume": -1}, "the volume is -1"),
        ({"pitch": 0}, "the pitch is 0"),
        ({"pan": 2}, "from -1 to 1"),
        ({"fade_in": float("inf")}, "the fade is inf"),
        ({"loop_start": 2, "loop_end": 1}, "above the loop_start"),
        ({"min_distance": 2, "max_distance": 1}, "above the min_distance"),
    ],
)
def test_bad_options_are_named(booth, options, message):
    with pytest.raises(karat.Error, match=message):
        booth.audio.play(booth.steady(), **options)


def test_other_mistakes_are_named(booth, booths):
    with pytest.raises(karat.Error, match="no Transform2D"):
        booth.audio.play_on(booth.steady(), booth.game.spawn())
    with pytest.raises(karat.Error, match="pairs of left and right"):
        booth.audio.create("odd", [0, 0, 0], channels=2)
    with pytest.raises(karat.Error, match="sample_rate is 5"):
        booths(sample_rate=5)


class Script:
    """A top level that can be run again."""

    def __init__(self, booths, monkeypatch, run):
        monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
        self.booth = booths(run_controls=True)
        self.run = run
        self.booth.game.reloader.set_callback(lambda: self.run(self.booth))
        run(self.booth)
        self.booth.game.step()

    def reload(self):
        self.booth.game.reloader.request_reload()
        self.booth.game.step()
        return self.booth.settled()[0]


def level(booth, value):
    return booth.audio.create(f"level {value}", np.full(4 * RATE, value, np.float32))


def test_a_reload_doubles_nothing_and_takes_edits(booths, monkeypatch):
    script_text = {"music": 0.1, "wind": 1}

    def run(booth):
        booth.audio.play_music(level(booth, script_text["music"]))
        booth.audio.play(level(booth, 0.001))
        if script_text["wind"]:
            booth.audio.play(level(booth, 0.01), looping=True, volume=script_text["wind"])

    script = Script(booths, monkeypatch, run)
    audio = script.booth.audio
    music = audio.music
    script.booth.mix(1)
    assert script.reload() == approx(0.111)
    assert audio.music == music
    assert audio.time(music) > 1
    script_text["wind"] = 2
    assert script.reload() == approx(0.121)
    script_text |= {"wind": 0, "music": 0.2}
    assert script.reload() == approx(0.201)
    audio.play_music(level(script.booth, 0.3))
    assert script.reload() == approx(0.301)


def test_a_system_takes_over_the_loop_that_it_started_before_a_reload(booths, monkeypatch):
    def run(booth):
        voices = []

        @booth.game.update
        def hum(dt):
            if not voices:
                voices.append(booth.audio.play(level(booth, 0.1), looping=True))

    assert Script(booths, monkeypatch, run).reload() == approx(0.1)


@pytest.mark.parametrize("streamed", [False, True])
def test_a_loop_changes_to_its_reloaded_file_and_keeps_its_place(booth, streamed):
    sound = booth.load("hum.wav", wav([0.25] * 3 * RATE), streamed)
    voice = booth.audio.play(sound, looping=True)
    booth.mix(1)
    (booth.folder / "hum.wav").write_bytes(wav([[0.5, 0.1]] * 3 * 8000, 8000))
    booth.game.assets.reload(sound)
    assert booth.settled() == approx((0.5, 0.1))
    assert booth.audio.time(voice) == approx(1.05, abs=0.001)
