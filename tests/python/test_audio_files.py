"""Sound files, most of them written by other programs."""

import json
import random
import struct
import subprocess
import zipfile

import numpy as np
import pytest
from conftest import python
from sound_rig import RATE, approx, biggest_step, chunk, encode, fit, rms, sine, wav

import karat

KINDS = ["wav", "flac", "ogg", "mp3"]
# How far a sample may be from the one that was encoded.
ERRORS = {"wav": 0, "flac": 1e-4, "ogg": 0.03, "mp3": 0.03}
ID3 = b"ID3\x04\x00\x00\x00\x00\x27\x08" + b"\xff\xfb\x90\x00" * 1250


def sweep(seconds, rate=RATE):
    """No two parts of it are alike, so a slip of one sample shows."""
    t = np.arange(round(seconds * rate)) / rate
    ends = np.minimum(np.minimum(t, t[::-1]) * 50, 1)
    sides = [np.sin(2 * np.pi * (start * t + 150 * t * t)) for start in (900, 1300)]
    return (0.4 * ends * np.stack(sides)).T.astype(np.float32)


def heard(booth, sound, **options):
    booth.audio.play(sound, **options)
    return booth.mix(booth.audio.info(sound).seconds - options.get("start", 0))


@pytest.mark.parametrize(
    ("name", "options", "error"),
    [
        ("a.wav", "-pcmu8", 0.01),
        ("a.wav", "-pcm16", 1e-4),
        ("a.wav", "-pcm24", 1e-6),
        ("a.wav", "-pcm32", 1e-6),
        ("a.wav", "-float64", 1e-6),
        ("a.wav", "-alaw", 0.01),
        ("a.wav", "-ulaw", 0.01),
        ("a.wav", "-endian=big -pcm24", 1e-6),
        ("a.wav", "-endian=big -float32", 1e-6),
        ("a.wavex", "-pcm24", 1e-6),
        ("a.rf64", "-pcm16", 1e-4),
    ],
)
def test_every_form_of_wav(booth, name, options, error):
    encode(booth.folder / name, sweep(0.1), *options.split())
    sound = booth.game.assets.load_as(name, "sound")
    assert np.abs(heard(booth, sound) - sweep(0.1)).max() < error


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_its_exact_length_and_seeks_to_the_sample(booth, kind, streamed):
    samples = sweep(3.0123)
    encode(booth.folder / f"a.{kind}", samples)
    # The contents decide, and tags are passed over.
    tagged = ID3 + (booth.folder / f"a.{kind}").read_bytes() + b"TAG".ljust(128)
    sound = booth.load("Été.WAV", tagged, streamed)
    info = booth.audio.info(sound)
    assert (info.frames, info.channels, info.streamed) == (len(samples), 2, streamed)
    whole = heard(booth, sound)
    assert np.abs(whole - samples).max() <= ERRORS[kind]
    assert heard(booth, sound, start=2.5)[500:] == approx(whole[120_500:], abs=1e-5)
    assert booth.log == []


@pytest.mark.parametrize(("kind", "option"), [("ogg", "-vorbis"), ("mp3", "-b256")])
def test_a_compressed_stream_loops_with_no_gap(booth, kind, option):
    encode(booth.folder / f"a.{kind}", sine(200, 1), option)
    booth.audio.play(booth.load(f"a.{kind}", streamed=True), looping=True)
    mix = booth.left(3.5)
    assert fit(mix, 200)[0] == approx(0.5, abs=0.01)
    assert biggest_step(mix) < 2 * biggest_step(sine(200, 1))


@pytest.mark.parametrize(
    ("rate", "options"), [(8000, "-b 32"), (22050, "-V 2"), (44100, "-p -b 320")]
)
def test_other_forms_of_mp3(booths, rate, options):
    booth = booths(sample_rate=rate)
    samples = sweep(1, rate)[:, 0]
    encode(booth.folder / "a.mp3", samples, *options.split(), rate=rate)
    assert np.abs(heard(booth, booth.load("a.mp3"))[:, 0] - samples).max() < 0.05


def test_files_that_do_not_state_their_length_are_counted(booth):
    encode(booth.folder / "a.mp3", sweep(1), "-t")
    assert booth.audio.info(booth.load("a.mp3", streamed=True)).frames == 43 * 1152
    encode(booth.folder / "a.flac", sweep(1))
    flac = bytearray((booth.folder / "a.flac").read_bytes())
    flac[22:26] = bytes(4)
    late = heard(booth, booth.load("b.flac", flac, streamed=True), start=0.5)
    assert late[500:] == approx(sweep(1)[24_500:], abs=1e-4)
    endless = wav(sweep(1)).replace(b"data" + struct.pack("<I", 8 * RATE), b"data\xff\xff\xff\xff")
    assert booth.audio.info(booth.load("a.wav", endless)).frames == RATE
    assert booth.log == []


@pytest.mark.parametrize(
    ("kind", "order"),
    [("wav", "L R C Bass Ls Rs"), ("flac", "L R C Bass Ls Rs"), ("ogg", "L C R Ls Rs Bass")],
)
def test_surround_sound_is_mixed_down(booth, kind, order):
    tones = {"L": 300, "R": 500, "C": 700, "Ls": 900, "Rs": 1100, "Bass": 60}
    samples = np.stack([sine(tones[name], 0.5, level=0.2) for name in order.split()], axis=1)
    encode(booth.folder / f"a.{kind}", samples)
    left, right = heard(booth, booth.load(f"a.{kind}")).T
    assert [fit(left, hertz)[0] for hertz in tones.values()] == approx(
        [0.2, 0, 0.141, 0.141, 0, 0], abs=0.01
    )
    assert [fit(right, hertz)[0] for hertz in tones.values()] == approx(
        [0, 0.2, 0.141, 0, 0.141, 0], abs=0.01
    )


def test_a_wav_may_mark_its_loop_among_odd_chunks(booth):
    samples = np.linspace(0, 1, 100, dtype=np.float32)
    marks = chunk(b"smpl", struct.pack("<15I", *[0] * 7, 1, 0, 0, 0, 20, 49, 0, 0))
    unpadded = chunk(b"note", b"x")[:-1]
    sound = booth.load("a.wav", wav(samples, before=chunk(b"junk", b"abc") + unpadded, after=marks))
    booth.audio.play(sound, looping=True)
    assert np.array_equal(booth.left(80 / RATE), [*samples[:50], *samples[20:50]])


def test_an_ogg_may_mark_its_loop(booth):
    encode(booth.folder / "plain.ogg", sweep(1))
    ogg = (booth.folder / "plain.ogg").read_bytes()
    info = booth.audio.info(booth.load("a.ogg", with_loop_tags(ogg)))
    assert (info.loop_start, info.loop_end) == (0.25, 0.75)


def with_loop_tags(ogg):
    """Puts tags in place of the encoder's name and comment, and mends that page's checksum."""
    start = ogg.index(b"\x03vorbis") + 7
    end = ogg.index(b"\x01\x05vorbis")
    tags = [b"LOOPSTART=12000", b"LoopLength=24000"]
    listed = struct.pack("<I", 2) + b"".join(struct.pack("<I", len(tag)) + tag for tag in tags)
    spare = end - start - len(listed) - 4
    edited = bytearray(ogg[:start] + struct.pack("<I", spare) + b" " * spare + listed + ogg[end:])
    page, after = ogg.rindex(b"OggS", 0, start), ogg.index(b"OggS", end)
    edited[page + 22 : page + 26] = bytes(4)
    checksum = 0
    for byte in edited[page:after]:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    edited[page + 22 : page + 26] = struct.pack("<I", checksum)
    return edited


def test_samples_that_are_not_numbers_do_not_spoil_the_mix(booth):
    mix = heard(booth, booth.load("a.wav", wav([np.nan, 0.5, np.inf, -np.inf] * 100, 44100)))
    assert np.abs(mix).max() <= 1


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (None, "no such file"),
        (b"", "holds no sound"),
        (b"Some text" * 500, "not a WAV, Ogg Vorbis, FLAC or MP3"),
        (wav([0])[:30], "cut short"),
        (wav([0])[:44], "none of it can be read"),
        (wav([0], 0), "sample rate is 0"),
        (wav([[0] * 65]), "65 channels"),
        (wav([0]).replace(b"\x03\x00\x01", b"\x02\x00\x01"), "holds ADPCM"),
        (wav([0]).replace(b"\x03\x00\x01", b"\x11\x00\x01"), "holds ADPCM"),
        (wav([0]).replace(b"\x03\x00\x01", b"\x31\x00\x01"), "encoding 49"),
        (b"fLaC" + bytes(20), "header is damaged"),
        (b"OggS" + bytes(24) + b"OpusHead", "holds Opus"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_logged_once_and_silent_unless_the_game_is_strict(booths, contents, message):
    booth = booths()
    for _ in range(2):
        booth.audio.play(booth.load("bad.wav", contents), looping=True)
        assert not booth.mix(0.1).any()
    assert len(booth.log) == 1
    assert "bad.wav" in booth.log[0]
    assert message in booth.log[0]
    with pytest.raises(karat.Error, match=message):
        booths(strict=True).load("bad.wav")


@pytest.mark.parametrize("streamed", [False, True])
def test_a_file_that_is_cut_short_plays_what_it_has_and_says_so(booth, streamed):
    booth.audio.play(booth.load("cut.wav", wav([0.5] * 4800)[:-400], streamed))
    assert np.count_nonzero(booth.left(0.2)) == 4700
    booth.game.step()
    booth.game.step()
    assert len(booth.log) == 1
    assert "cut.wav: the sound is damaged or cut short" in booth.log[0]


def encoded(booth, kind, samples, rate=RATE):
    # At its default bit rate, LAME turns a sound down.
    options = ["-b256"] if kind == "mp3" else []
    encode(booth.folder / f"whole.{kind}", samples, *options, rate=rate)
    return (booth.folder / f"whole.{kind}").read_bytes()


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize("kind", ["flac", "ogg", "mp3"])
def test_a_damaged_stream_loops_what_it_has(booth, kind, cut):
    whole = encoded(booth, kind, np.random.default_rng(1).uniform(-0.4, 0.4, 2 * RATE))
    at = len(whole) * 3 // 4
    damaged = whole[:at] if cut else whole[:at] + bytes(600) + whole[at + 600 :]
    booth.audio.play(booth.load("a.wav", damaged, streamed=True), looping=True)
    assert min(rms(second) for second in booth.left(7).reshape(7, -1)) > 0.15
    booth.game.step()
    assert any("a.wav: the sound is damaged or cut short" in line for line in booth.log)
    assert len(booth.log) <= 2


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("kind", ["ogg", "mp3"])
def test_joined_files_play_in_turn(booth, kind, streamed):
    joined = b"".join(encoded(booth, kind, sine(hertz, 1)) for hertz in (300, 900))
    left = heard(booth, booth.load("a.wav", joined, streamed))[:, 0]
    assert len(left) == approx(2 * RATE, abs=0 if kind == "ogg" else 4000)
    assert fit(left[:40_000], 300)[0] == approx(0.5, abs=0.02)
    assert fit(left[-40_000:], 900)[0] == approx(0.5, abs=0.02)
    assert booth.log == []


@pytest.mark.parametrize("kind", ["ogg", "mp3"])
def test_a_joined_file_of_another_format_is_left_out_with_a_warning(booth, kind):
    joined = encoded(booth, kind, sine(300, 1)) + encoded(booth, kind, sine(900, 1), rate=32000)
    left = heard(booth, booth.load("a.wav", joined))[:, 0]
    assert (len(left), fit(left, 300)[0]) == (RATE, approx(0.5, abs=0.02))
    assert len(booth.log) == 1
    assert "a.wav: the file joins sounds of different formats" in booth.log[0]


@pytest.mark.parametrize("ending", [b"", bytes(100)], ids=["cut", "damaged"])
def test_an_ogg_that_has_lost_its_only_page_of_sound_says_so(booth, ending):
    booth.audio.play(booth.load("a.ogg", encoded(booth, "ogg", sine(300, 0.5))[:-100] + ending))
    assert not booth.mix(0.1).any()
    assert "none of it can be read" in booth.log[0]


def test_a_32_bit_flac_is_refused_by_name(booth):
    flac = bytearray(encoded(booth, "flac", sine(300, 0.1)))
    # The five bits that hold the width, less one.
    flac[20] |= 0x01
    flac[21] |= 0xF0
    booth.audio.play(booth.load("a.flac", flac))
    assert not booth.mix(0.1).any()
    assert "32-bit FLAC cannot be read" in booth.log[0]


@pytest.mark.parametrize("size", [0x7FFF_F000, 0x8000_0000])
def test_a_wav_from_a_pipe_is_as_long_as_its_file(booth, size):
    stated = b"data" + struct.pack("<I", 8 * RATE)
    piped = wav(sweep(1)).replace(stated, b"data" + struct.pack("<I", size))
    sound = booth.load("a.wav", piped)
    assert booth.audio.info(sound).frames == RATE
    assert np.array_equal(heard(booth, sound), sweep(1))
    assert booth.log == []


@pytest.mark.parametrize("kind", KINDS)
def test_damaged_files_never_crash_or_hang(booths, kind):
    booth = booths(sample_rate=8000)
    noise = np.random.default_rng(1).uniform(-0.5, 0.5, (16_000, 2))
    encode(booth.folder / f"a.{kind}", noise, rate=8000)
    whole = (booth.folder / f"a.{kind}").read_bytes()
    dice = random.Random(kind)
    played = 0
    for trial in range(200):
        damaged = bytearray(whole[: dice.randrange(1, len(whole))] if trial % 5 == 0 else whole)
        places = range(len(damaged))
        places = dice.choice([places[:64], places[:400], places, places[-1000:]])
        for _ in range(dice.randrange(1, 6)):
            damaged[dice.choice(places)] = dice.choice([0, 255, dice.randrange(256)])
        sound = booth.load(f"{trial}.wav", damaged, streamed=trial % 2 == 1)
        booth.audio.play(sound, looping=True, start=dice.random(), loop_start=dice.random())
        mix = booth.mix(1)
        assert np.abs(mix).max() <= 1
        played += bool(mix.any())
        booth.audio.stop_channel("master")
        booth.mix(0.05)
    assert played > 20
    assert booth.log


def test_a_stream_plays_on_from_memory_or_a_zip_that_has_gone(booth):
    samples = sweep(3)
    with zipfile.ZipFile(booth.folder / "mod.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("zipped.wav", wav(samples))
    files = booth.game.assets.files
    files.mount("mod.zip")
    files.add_file("kept.wav", wav(samples))
    for name in ("zipped.wav", "kept.wav"):
        sound = booth.load(name, streamed=True)
        booth.audio.play(sound, looping=True)
    booth.mix(1)
    files.unmount("mod.zip")
    files.remove_file("kept.wav")
    assert np.array_equal(booth.mix(5)[2 * RATE :], 2 * samples)
    assert not booth.log
    booth.audio.play(sound)
    booth.mix(0.1)
    assert "kept.wav: there is no such file" in booth.log[0]


MEASURE_MEMORY = """\
import re, sys
from pathlib import Path
import numpy as np
import karat

def peak_kib():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])

with karat.Game(asset_folder=sys.argv[1], sample_rate=44100) as game:
    game.audio.play(game.audio.create("warm up", [0.1]))
    game.audio.mix(1)
    before = peak_kib()
    game.audio.play(game.assets.load(sys.argv[2]))
    seconds = sum(np.abs(game.audio.mix(1)).max() > 0.4 for _ in range(130))
    print([int(seconds), peak_kib() - before])
"""


def test_a_long_file_takes_little_memory_from_a_folder_or_a_pack(folder):
    """Two minutes of stereo would take 41,000 KiB, and the file has 20,000."""
    (folder / "game").mkdir()
    second = np.random.default_rng(1).integers(-16000, 16000, 2 * 44100, dtype="<i2")
    layout = ["--endian=little", "--sign=signed", "--channels=2", "--bps=16", "--sample-rate=44100"]
    command = ["flac", "-s0", "--force-raw-format", *layout, "-o", "game/a.flac", "-"]
    subprocess.run(command, input=second.tobytes() * 120, cwd=folder, check=True)
    karat.write_pack(folder / "game", folder / "game.pack")
    (folder / "main.py").write_text(MEASURE_MEMORY)
    for source in ("game", "game.pack"):
        seconds, grown = json.loads(python("main.py", source, "a.flac", cwd=folder).stdout)
        assert seconds == 120
        assert grown < 4000
