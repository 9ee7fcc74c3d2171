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
    assert not audio.play(sound, priority=-1)
    assert audio.play(sound, priority=5)
    assert live(speech, new) == [True, False]
    stats = audio.stats
    assert (stats.voices, stats.stolen, stats.refused) == (3, 3, 2)


def test_a_flood_of_sounds_leaves_the_limit_playing_and_the_music_alone(booth):
    music = booth.audio.play_music(booth.steady(0.1))
    sound = booth.steady(0.01)
    for _ in range(1000):
        booth.audio.play(sound, priority=100)
    assert booth.settled() == approx((0.73, 0.73), abs=1e-4)
    assert booth.audio.state(music) == VoiceState.PLAYING


def test_at_the_limit_fading_music_outlasts_effects(booths):
    booth = booths(max_voices=4)
    booth.audio.play_music(booth.steady())
    booth.mix(0.1)
    booth.audio.stop_music(100)
    for _ in range(5):
        booth.audio.play(booth.steady(), volume=0)
    assert booth.settled() == approx((0.5, 0.5), abs=0.001)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("times", [(10, 0.2), (0.2, 10)])
def test_of_two_stops_the_earlier_end_wins(booth, times, started):
    voice = booth.audio.play(booth.steady())
    if started:
        booth.mix(0.1)
    booth.audio.stop(voice, times[0])
    booth.audio.stop_channel("master", times[1])
    assert booth.left(0.1)[-1] == approx(0.5 * 0.5**0.5, abs=0.002)
    booth.audio.stop(voice, 0.2)
    assert not booth.left(0.2)[5000:].any()


@pytest.mark.parametrize("replaced", [False, True])
def test_ending_the_music_ends_what_is_still_fading_out(booth, replaced):
    for _ in range(2):
        booth.audio.play_music(booth.steady(), fade=5)
        booth.mix(2)
    if replaced:
        booth.audio.play_music(booth.steady(0.1))
    else:
        booth.audio.stop_music()
    assert booth.settled()[0] == approx(0.1 if replaced else 0)


def test_a_crossfade_stays_on_its_channel_and_takes_over_as_the_music(booth):
    audio = booth.audio
    audio.set_channel_volume("effects", 0)
    music = audio.crossfade(audio.play_music(booth.steady()), booth.steady(0.2), 0.5)
    audio.crossfade(audio.play(booth.steady(), channel="voice"), booth.steady(0.1), 0.5)
    assert booth.left(1)[-1] == approx(0.3)
    assert audio.music == music
    audio.stop_music()
    assert booth.settled()[0] == approx(0.1)


@pytest.mark.parametrize("looping", [False, True])
def test_asking_for_the_music_again_sets_whether_it_loops(booth, looping):
    sound = booth.make(np.full(RATE, 0.5))
    booth.audio.play_music(sound, looping=not looping)
    booth.mix(0.5)
    booth.audio.play_music(sound, looping=looping)
    assert booth.left(0.6)[-1] == (0.5 if looping else 0)


def test_what_is_stopped_while_paused_is_not_heard_again(booth):
    booth.audio.play(booth.steady())
    booth.mix(0.1)
    booth.audio.set_channel_paused("effects", True)
    booth.mix(0.1)
    booth.audio.stop_channel("effects")
    booth.audio.set_channel_paused("effects", False)
    assert not booth.mix(0.1).any()


def test_a_seek_across_a_pause_plays_nothing_of_the_other_position(booth):
    audio = booth.audio
    voice = audio.play(booth.make(np.repeat([0, 0.5], RATE)))
    booth.mix(0.1)
    audio.pause(voice)
    audio.seek(voice, 1.5)
    assert not booth.mix(0.1).any()
    audio.resume(voice)
    assert booth.settled() == (0.5, 0.5)
    audio.pause(voice)
    booth.mix(0.1)
    audio.seek(voice, 0)
    audio.resume(voice)
    assert not booth.mix(0.1).any()


def test_a_sound_is_made_from_rows_of_floats(booth):
    rows = np.tile([0.5, 0.25], (RATE, 1))
    booth.audio.play(booth.audio.create("rows", rows))
    assert booth.settled() == (0.5, 0.25)
    with pytest.raises(ValueError, match=r"shape \(2, 48000\)"):
        booth.audio.create("columns", rows.T)
    with pytest.raises(TypeError, match="not int16"):
        booth.audio.create("integers", np.zeros(4, np.int16))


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


def test_a_streamed_loop_waits_while_its_file_is_empty(booth):
    sound = booth.load("hum.wav", wav([0.25] * 4 * RATE), streamed=True)
    booth.audio.play_music(sound)
    booth.mix(0.5)
    (booth.folder / "hum.wav").write_bytes(b"")
    fading = booth.left(3)
    assert fading[-1] == 0
    assert biggest_step(fading) < 0.003
    booth.game.assets.reload(sound)
    assert booth.settled() == (0, 0)
    (booth.folder / "hum.wav").write_bytes(wav([0.5] * 4 * RATE))
    booth.game.assets.reload(sound)
    assert np.allclose(booth.left(5)[1000:], 0.5)


def test_a_stream_that_does_not_loop_ends_smoothly_when_its_file_is_reloaded(booth):
    sound = booth.load("speech.wav", wav([0.25] * 4 * RATE), streamed=True)
    booth.audio.play(sound)
    before = booth.left(0.5)[-1:]
    (booth.folder / "speech.wav").write_bytes(wav([-0.5] * 4 * RATE))
    booth.game.assets.reload(sound)
    after = booth.left(3)
    assert not after[1000:].any()
    assert biggest_step(np.concatenate([before, after])) < 0.002
