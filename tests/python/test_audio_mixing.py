"""What the mixer does to samples."""

import numpy as np
import pytest
from sound_rig import RATE, approx, biggest_step, fit, rms, sine, wav

import karat
from karat import Transform2D

CHANNELS = ["music", "effects", "voice", "ambience", "interface"]
# A level of 0.5 that changes over 8 ms moves by 0.0013 a sample.
SMOOTH = 0.0025


def test_sounds_add_up_untouched_and_then_end(booth):
    noise = np.random.default_rng(1).uniform(-0.4, 0.4, (2, 4800, 2)).astype(np.float32)
    stereo = booth.audio.play(booth.make(noise[0]))
    booth.audio.play(booth.make(noise[1, :, 0]), volume=0.5)
    mix = booth.mix(0.2)
    assert np.array_equal(mix[:4800], noise[0] + noise[1, :, :1] / 2)
    assert not mix[4800:].any()
    assert booth.audio.state(stereo) == karat.VoiceState.ENDED


@pytest.mark.parametrize("channel", CHANNELS)
def test_a_voice_passes_through_its_channel_and_master_and_no_other(booth, channel):
    for other in CHANNELS:
        booth.audio.set_channel_volume(other, 0.5 if other == channel else 0)
    booth.audio.set_channel_volume("master", 0.25)
    booth.audio.play(booth.make(np.full(RATE, 0.5)), channel=channel, volume=0.8)
    assert booth.mix(0.01) == approx(0.5 * 0.8 * 0.5 * 0.25)
    assert booth.audio.channel_volume(channel) == 0.5


@pytest.mark.parametrize("channel", ["master", "effects"])
def test_a_muted_channel_plays_on_and_a_paused_one_waits(booth, channel):
    audio = booth.audio
    voice = audio.play(booth.steady())
    audio.set_channel_muted(channel, True)
    assert not booth.mix(0.5).any()
    assert audio.time(voice) == approx(0.5, abs=1e-3)
    audio.set_channel_muted(channel, False)
    audio.set_channel_paused(channel, True)
    assert not booth.mix(0.5)[1000:].any()
    assert audio.time(voice) == approx(0.5, abs=0.012)
    assert audio.state(voice) == karat.VoiceState.PAUSED
    audio.set_channel_paused(channel, False)
    assert booth.settled() == approx((0.5, 0.5))


@pytest.mark.parametrize(
    ("pan", "gains"), [(-1, (1, 0)), (0, (1, 1)), (0.5, (0.5**0.5, 1)), (1, (0, 1))]
)
def test_panning(booth, pan, gains):
    booth.audio.play(booth.steady(), pan=pan)
    assert np.divide(booth.settled(), 0.5) == approx(gains, abs=1e-5)


@pytest.mark.parametrize(
    "change",
    [
        lambda audio, voice: audio.stop(voice),
        lambda audio, voice: audio.pause(voice),
        lambda audio, voice: audio.set_volume(voice, 0),
        lambda audio, voice: audio.seek(voice, 100),
        lambda audio, voice: audio.place(voice, (1e6, 0)),
        lambda audio, voice: audio.stop_channel("master"),
        lambda audio, voice: audio.set_channel_volume("effects", 0),
        lambda audio, voice: audio.set_channel_muted("master", True),
        lambda audio, voice: audio.set_channel_paused("effects", True),
    ],
)
def test_falling_silent_does_not_click(booth, change):
    voice = booth.audio.play(booth.steady())
    before = booth.left(0.1)[-1:]
    change(booth.audio, voice)
    after = booth.left(0.05)
    assert after[-1] == 0
    assert biggest_step(np.concatenate([before, after])) < SMOOTH


def test_a_paused_voice_resumes_smoothly_where_it_was(booth):
    voice = booth.audio.play(booth.make(np.linspace(0.25, 0.75, RATE)))
    booth.mix(0.5)
    booth.audio.pause(voice)
    booth.mix(3)
    booth.audio.resume(voice)
    resumed = booth.left(0.1)
    assert resumed[0] == 0
    assert biggest_step(resumed) < SMOOTH
    assert resumed[-1] == approx(0.25 + 0.5 * 0.608, abs=0.002)


def test_fades_take_their_time(booth):
    audio = booth.audio
    voice = audio.play(booth.steady(), fade_in=1)
    assert booth.left(1)[[0, RATE // 2, -1]] == approx([0, 0.5 * 0.5**0.5, 0.5], abs=1e-3)
    audio.set_volume(voice, 0)
    audio.set_volume(voice, 2, 1)
    assert booth.left(1)[[RATE // 4, RATE // 2]] == approx([0.25, 0.5], abs=1e-3)
    audio.set_channel_volume("effects", 0.5, 1)
    assert booth.left(1)[RATE // 2] == approx(0.75, abs=1e-3)
    audio.stop(voice, 1)
    assert booth.left(0.5)[-1] == approx(0.5 * 0.5**0.5, abs=1e-3)
    assert audio.state(voice) == karat.VoiceState.STOPPING
    booth.mix(0.51)
    assert audio.state(voice) == karat.VoiceState.ENDED


@pytest.mark.parametrize("music", [False, True])
def test_a_crossfade_keeps_the_power_steady(booth, music):
    low, high = booth.make(sine(400, 1)), booth.make(sine(1000, 1))
    first = booth.audio.play_music(low) if music else booth.audio.play(low, looping=True)
    booth.mix(0.1)
    if music:
        booth.audio.play_music(high, fade=2)
    else:
        booth.audio.crossfade(first, high, 2, looping=True)
    pieces = booth.left(2.1).reshape(-1, 480)
    assert [rms(piece) for piece in pieces] == approx([0.5 / 2**0.5] * 210, rel=0.01)
    levels = [fit(pieces[at], hertz)[0] for at in (0, 100, 209) for hertz in (400, 1000)]
    assert levels == approx([0.5, 0, 0.354, 0.354, 0, 0.5], abs=0.005)
    assert booth.audio.stats.voices == 1


@pytest.mark.parametrize(
    ("rate", "pitch"), [(48000, 0.5), (44100, 1), (8000, 1), (96000, 1), (22050, 3.3), (48000, 16)]
)
def test_resampling_gives_a_pure_tone_of_the_right_length(booth, rate, pitch):
    booth.audio.play(booth.make(sine(700, 1, rate), rate), pitch=pitch)
    mix = booth.left(2.1)
    end = round(RATE / pitch)
    level, rest = fit(mix[200 : end - 200], 700 * float(np.float32(pitch)))
    assert level == approx(0.5, abs=0.002)
    assert rest < 0.5 * 10 ** (-70 / 20)
    assert mix[end - 20 : end].any()
    assert not mix[end + 128 :].any()


def test_a_high_tone_survives_resampling_and_one_pitched_out_of_range_does_not_fold_back(booth):
    sound = booth.make(sine(14000, 0.2, 44100), 44100)
    booth.audio.play(sound)
    level, rest = fit(booth.left(0.3)[100:9000], 14000)
    assert level == approx(0.5, abs=0.005)
    assert rest < 0.001
    booth.audio.play(sound, pitch=2.5)
    assert np.abs(booth.left(0.3)[100:3000]).max() < 0.001


def test_pitch_glides(booth):
    voice = booth.audio.play(booth.make(sine(200, 3)))
    booth.audio.set_pitch(voice, 2, 1)
    assert biggest_step(booth.left(1)) < 1.01 * biggest_step(sine(400, 1))
    assert booth.audio.time(voice) == approx(1.5, abs=0.002)
    assert fit(booth.left(0.1), 400)[1] < 0.001


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize(("rate", "pitch"), [(48000, 1), (44100, 1), (22050, 1.5)])
@pytest.mark.parametrize("seconds", [0.02, 1.6])
def test_a_loop_has_no_seam(booth, streamed, rate, pitch, seconds):
    # It meets itself at a crest, where a gap would show most.
    samples = np.roll(sine(250, seconds, rate), 21)
    booth.audio.play(booth.load("a.wav", wav(samples, rate), streamed), looping=True, pitch=pitch)
    level, rest = fit(booth.left(3.5)[100:], 250 * pitch)
    assert level == approx(0.5, abs=0.001)
    assert rest < 0.0003


@pytest.mark.parametrize("streamed", [False, True])
def test_a_loop_has_an_introduction_and_can_be_let_go(booth, streamed):
    samples = np.linspace(0, 1, RATE, dtype=np.float32)
    sound = booth.load("a.wav", wav(samples), streamed)
    voice = booth.audio.play(sound, looping=True, loop_start=0.25, loop_end=0.5)
    middle = samples[12000:24000]
    assert np.array_equal(booth.left(1.1), np.concatenate([samples[:12000], *[middle] * 4])[:52800])
    assert booth.audio.time(voice) == approx(0.35)
    booth.audio.set_looping(voice, False)
    assert booth.left(0.65) == approx(samples[16800:], abs=1e-5)
    assert booth.audio.state(voice) == karat.VoiceState.ENDED


@pytest.mark.parametrize("streamed", [False, True])
def test_seeking_and_starting_late(booth, streamed):
    samples = np.linspace(-0.25, 0.25, 4 * RATE, dtype=np.float32)
    voice = booth.audio.play(booth.load("a.wav", wav(samples), streamed), start=3)
    first = booth.left(0.1)
    booth.audio.seek(voice, 1)
    assert booth.audio.time(voice) == 1
    second = booth.left(0.1)
    assert np.array_equal(first[500:], samples[3 * RATE :][500:4800])
    assert np.array_equal(second[500:], samples[RATE:][500:4800])
    assert biggest_step(np.concatenate([[0], first, second])) < SMOOTH


def test_a_delay_is_exact_to_the_sample(booth):
    booth.audio.play(booth.make([0.5] * 10), delay=1001 / RATE)
    assert np.flatnonzero(booth.left(0.1)).tolist() == list(range(1001, 1011))


def test_past_full_scale_the_mix_is_turned_down_and_not_clipped(booth):
    tone = booth.make(sine(200, 0.5))
    for _ in range(8):
        booth.audio.play(tone)
    booth.audio.play(booth.steady(0.1), delay=0.5)
    loud = booth.left(0.5)
    assert np.abs(loud).max() <= 1
    level, rest = fit(loud[1000:], 200)
    assert level == approx(1, abs=0.01)
    assert rest < 0.01
    after = booth.left(0.5)
    assert after[[100, -1]] == approx([0.025, 0.1])
    assert biggest_step(after[100:]) < 1e-4


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44100, 2), (192000, 6)])
def test_the_config_sets_the_format(booths, rate, channels):
    booth = booths(sample_rate=rate, audio_channels=channels)
    booth.audio.play(booth.make(sine(500, 1)), pan=-1)
    mix = booth.mix(0.5)
    assert mix.shape == (rate // 2, channels)
    assert fit(mix[:, 0], 500, rate)[0] == approx(0.25 if channels == 1 else 0.5, abs=0.002)
    assert not mix[:, 1:].any()


@pytest.mark.parametrize(
    ("falloff", "gains"),
    [
        ("natural", [1, 1, 0.5, 0.25, 0.1 / 0.9 * 4 / 9, 0]),
        ("linear", [1, 1, 8 / 9, 6 / 9, 1 / 9, 0]),
        ("none", [1] * 6),
    ],
)
def test_distance_makes_a_sound_quieter(booth, falloff, gains):
    booth.audio.place_listener((0, 0))
    voice = booth.audio.play_at(booth.steady(), (0, 0), falloff=falloff, min_distance=100)
    for distance, gain in zip([0, 100, 200, 400, 900, 1000], gains, strict=True):
        booth.audio.place(voice, (0, distance))
        assert booth.settled() == approx((gain / 2, gain / 2), abs=1e-4)


def test_a_sound_follows_its_entity_from_side_to_side_and_a_loop_ends_with_it(booth):
    car = booth.game.spawn(Transform2D(0, 300))
    horn = booth.game.spawn(Transform2D(100, 0))
    horn.parent = car
    voice = booth.audio.play_on(booth.steady(), horn, looping=True)
    left, right = booth.settled()
    assert left == approx(0.5 * 200 / 300, abs=1e-4)
    assert right < left / 2
    booth.audio.set_capturing(True)
    for _ in range(30):
        car.get(Transform2D).x += 20
        booth.game.step()
    assert biggest_step(np.reshape(booth.audio.take_capture(), (-1, 2))) < 1e-4
    assert booth.settled() == approx((right, left), abs=1e-4)
    shot = booth.audio.play_on(booth.steady(), horn)
    car.despawn()
    assert booth.settled() == approx((right, left), abs=1e-4)
    assert booth.audio.state(voice) == karat.VoiceState.ENDED
    assert booth.audio.state(shot) == karat.VoiceState.PLAYING


def test_the_listener_is_the_camera_unless_it_is_an_entity(booth):
    booth.audio.play_at(booth.steady(), (5000, 0))
    assert booth.settled() == (0, 0)
    camera = booth.game.spawn(Transform2D(4800, 0), karat.Camera2D())
    left, right = booth.settled()
    assert right == approx(0.5)
    assert left < 0.3
    camera.get(Transform2D).rotation = np.pi
    assert booth.settled() == approx((right, left), abs=1e-4)
    player = booth.game.spawn(Transform2D(5000, 400))
    booth.audio.set_listener(player)
    assert booth.settled() == approx((0.25, 0.25), abs=1e-4)
    player.despawn()
    assert booth.settled() == approx((right, left), abs=1e-4)


def test_a_stereo_sound_in_the_world_is_mixed_to_mono(booth):
    booth.audio.place_listener((0, 0))
    voice = booth.audio.play(booth.make(np.tile([0.5, 0], (RATE, 1))))
    before = booth.mix(0.1)[-1:]
    booth.audio.place(voice, (0, 0))
    after = booth.mix(0.1)
    assert after[-1] == approx([0.25, 0.25])
    assert biggest_step(np.concatenate([before, after])) < SMOOTH
    booth.audio.place(voice, (150, 0))
    assert booth.settled() == approx((0.25 * 0.4**0.5, 0.25), abs=1e-4)
