import io
import itertools
import json
import math
import random
import re
from pathlib import Path

import pytest
from animation_rig import Stage
from PIL import Image
from studio import Studio

import karat
from karat import ClipEvent, ClipFinished, ClipPlayer, Sprite, Transform2D

SCENE = Path(__file__).parents[1] / "animation" / "scene"
EVENTS = """
seconds = 0.5
events = [{ name = "end", time = 0.5 }, { name = "start", time = 0 }, { name = "step", time = 0.1 }]
"""


def load_sheet(stage, durations=(50, 100, 150, 50), **tag):
    """As Aseprite exports it."""
    image = io.BytesIO()
    Image.new("RGBA", (8, 2), "white").save(image, "png")
    stage.game.assets.files.add_file("hero.png", image.getvalue())
    frames = [
        {"filename": str(index), "frame": {"x": 2 * index, "y": 0, "w": 2, "h": 2}, "duration": ms}
        for index, ms in enumerate(durations)
    ]
    tags = [{"name": "act", "from": 1, "to": 3, "direction": "forward"} | tag]
    sheet = {"frames": frames, "meta": {"image": "hero.png", "frameTags": tags}}
    return stage.load("hero.json", json.dumps(sheet))


def shown(stage, entity, ticks):
    """Each frame that the sprite shows, and for how many ticks."""
    frames = stage.watch(lambda: entity.get(Sprite).source.x // 2, ticks)
    return [(frame, len(list(run))) for frame, run in itertools.groupby(frames)]


@pytest.mark.parametrize(
    ("tag", "options", "expected"),
    [
        ({}, {}, [(1, 6), (2, 9), (3, 3), (1, 6), (2, 9), (3, 3), (1, 4)]),
        ({}, {"speed": -1}, [(3, 3), (2, 9), (1, 6), (3, 3), (2, 9), (1, 6), (3, 3), (2, 1)]),
        ({}, {"loop": "once", "speed": 3}, [(1, 2), (2, 3), (3, 35)]),
        ({"direction": "reverse", "repeat": "1"}, {}, [(3, 3), (2, 9), (1, 28)]),
        ({"direction": "pingpong"}, {}, [(1, 6), (2, 9), (3, 3), (2, 9), (1, 6), (2, 7)]),
        (
            {"direction": "pingpong_reverse", "repeat": "2"},
            {},
            [(3, 3), (2, 9), (1, 6), (2, 9), (3, 13)],
        ),
        ({"direction": "pingpong", "to": 1}, {}, [(1, 40)]),
    ],
)
def test_a_tag_plays_with_its_durations_and_direction(stage, tag, options, expected):
    hero = stage.spawn(Sprite)
    stage.animation.play_tag(hero, load_sheet(stage, **tag), "act", **options)
    assert shown(stage, hero, 40) == expected


def test_a_frame_list_plays_with_events_on_its_frames(stage):
    hero = stage.spawn(Sprite)
    heard = stage.listen(ClipEvent, lambda event: hero.get(ClipPlayer).frame)
    options = {
        "frames": [3, 0, 2],
        "frame_seconds": 1 / 12,
        "events": [karat.ClipCue("hit", frame=2)],
    }
    stage.animation.play(
        hero, stage.animation.create_clip("jab", sheet=load_sheet(stage), **options)
    )
    assert shown(stage, hero, 30) == [(3, 5), (0, 5), (2, 5)] * 2
    assert heard == [(11, 2), (26, 2)]


def test_playing_again_carries_on_unless_it_has_finished(stage):
    hero, sheet = stage.spawn(Sprite), load_sheet(stage, repeat="1")
    finished = stage.listen(ClipFinished, lambda event: (event.entity, event.clip, event.tag))
    stage.game.fixed_update(lambda dt: stage.animation.play_tag(hero, sheet, "act"))
    assert shown(stage, hero, 21) == [(1, 6), (2, 9), (3, 4), (1, 2)]
    assert finished == [(19, (hero, sheet, "act"))]
    assert stage.animation.seconds(sheet, "act") == 0.3
    with pytest.raises(karat.Error, match=r"(?s)'hero.json' has no tag 'fly'.*it has: act"):
        stage.animation.play_tag(hero, sheet, "fly")


def test_a_saved_sheet_changes_what_plays(stage):
    sheet = load_sheet(stage)
    clip = stage.load("act.clip.toml", 'sheet = "hero.json"\ntag = "act"')
    heroes = [
        stage.spawn(Sprite, player) for player in (ClipPlayer(sheet, "act"), ClipPlayer(clip))
    ]
    stage.run()
    stage.game.assets.reload(load_sheet(stage, **{"from": 0, "to": 0}))
    stage.run()
    assert [hero.get(ClipPlayer).frame for hero in heroes] == [0, 0]


def test_keys_move_any_field_of_the_entity_and_its_named_descendants(stage):
    stage.game.assets.files.add_text_file("loot.json", "{}")
    clip = stage.load(
        "all.clip.toml",
        """
        [[tracks]]
        field = "Lamp.power"
        keys = [{ time = 0.25, value = 2, ease = "in_quad" }, { time = 0.75, value = 10 }]
        [[tracks]]
        field = "Lamp.lit"
        keys = [{ time = 0, value = false }, { time = 0.6, value = true }]
        [[tracks]]
        field = "Lamp.label"
        keys = [{ time = 0, text = "" }, { time = 0.5, text = "été" }]
        [[tracks]]
        field = "Lamp.loot"
        keys = [{ time = 0, asset = "loot.json" }]
        [[tracks]]
        target = "bulb"
        field = "Sprite.tint"
        keys = [{ time = 0, value = "#000000" }, { time = 1, value = [200, 100, 50, 255] }]
        [[tracks]]
        target = "bulb"
        field = "Transform3D.rotation"
        keys = [{ time = 0, value = [0, 0, 0, 1] }, { time = 1, value = [0, 0, 1, 0] }]
        [[tracks]]
        target = "stem"
        field = "Transform2D.x,y"
        ease = "step"
        keys = [{ time = 0, value = [1, 2] }, { time = 0.51, value = 9 }]
        """,
    )
    # Declared after the clip has loaded.
    lamp_type = stage.game.component("Lamp", power=karat.f32, lit=bool, label=str, loot=karat.Asset)
    lamp = stage.spawn(lamp_type, ClipPlayer(clip))
    stem = stage.child(lamp, "stem", Transform2D)
    bulb = stage.child(stem, "bulb", Sprite, karat.Transform3D)
    stage.run(1)
    assert (lamp.get(lamp_type).power, lamp.get(lamp_type).label) == (2, "")
    stage.run(30)
    assert lamp.get(lamp_type) == lamp_type(4, False, "été", stage.game.assets.load("loot.json"))
    assert bulb.get(Sprite).tint == (100, 50, 25, 255)
    assert bulb.get(karat.Transform3D).rotation == pytest.approx(
        (0, 0, math.sqrt(0.5), math.sqrt(0.5))
    )
    assert stem.get(Transform2D) == Transform2D(1, 2)
    stage.run(30)
    assert (lamp.get(lamp_type).lit, stem.get(Transform2D)) == (True, Transform2D(9, 9))
    # A finished clip lets go.
    stem.get(Transform2D).x = 0
    stage.run(1)
    assert stem.get(Transform2D).x == 0


@pytest.mark.parametrize(
    ("options", "ticks", "expected"),
    [
        ({}, 99, {1: "start", 7: "step", 31: "end"}),
        ({"speed": -1}, 99, {1: "end", 25: "step", 31: "start"}),
        ({"loop": "loop"}, 37, {1: "start", 7: "step", 31: "end start", 37: "step"}),
        ({"loop": "loop", "speed": -1}, 31, {1: "end", 25: "step", 31: "start end"}),
        ({"loop": "ping_pong"}, 61, {1: "start", 7: "step", 31: "end", 55: "step", 61: "start"}),
        ({"loop": "loop", "speed": 66}, 2, {1: "start", 2: "step end start step end start step"}),
    ],
)
def test_an_event_comes_once_for_each_crossing(stage, options, ticks, expected):
    heard = stage.listen(ClipEvent, lambda event: event.name)
    stage.animation.play(stage.spawn(), stage.load("beat.clip.toml", EVENTS), **options)
    stage.run(ticks)
    assert heard == [(tick, name) for tick, names in expected.items() for name in names.split()]


def test_pausing_scrubbing_reversing_and_despawning(stage):
    clip = stage.ramp("slide", "Transform2D.x", 0, 60, events=[karat.ClipCue("half", 0.5)])
    heard = stage.listen(ClipEvent, lambda event: event.name)
    box = stage.spawn(Transform2D, ClipPlayer(clip, paused=True, time=0.75))
    player = box.get(ClipPlayer)
    assert stage.watch(lambda: box.get(Transform2D).x, 2) == [45, 45]
    player.paused = False
    stage.run(30)
    assert (player.finished, box.get(Transform2D).x, heard) == (True, 60, [])
    player.speed, player.despawn = -2, True
    stage.run(29)
    assert (box.get(Transform2D).x, heard) == (2, [(47, "half")])
    stage.run(1)
    assert stage.world.entity_count == 0


def test_numbers_that_make_no_sense_do_no_harm(stage):
    clip = stage.load("beat.clip.toml", "loop = true" + EVENTS)
    values = (math.nan, math.inf, -math.inf, 3e38, 0)
    for time, speed in itertools.product(values, values):
        stage.spawn(ClipPlayer(clip))
        for players in stage.game.query(ClipPlayer):
            players.time[-1], players.speed[-1] = time, speed
    stage.run(3)
    for players in stage.game.query(ClipPlayer):
        assert ((players.time >= 0) & (players.time < 0.5)).all()


def test_what_a_clip_cannot_reach_is_logged_once_and_the_rest_plays(lenient, capfd):
    keys = [karat.Keyframe(0, [1, 2])]
    fields = [
        ("Transform2D.x,y", ""),
        ("Transform2D.x,y", "tail"),
        ("Sprite.size", ""),
        ("Transform2D.rotation", ""),
        ("Ghost.x,y", ""),
    ]
    tracks = [karat.ClipTrack(field, keys, target) for field, target in fields]
    clip = lenient.animation.create_clip("odd", tracks=tracks, seconds=1)
    box = lenient.spawn(Transform2D, ClipPlayer(clip))
    lenient.spawn(ClipPlayer(lenient.game.assets.load("missing.clip.toml")))
    lenient.spawn(ClipPlayer(lenient.load("plain.json", "{}")))
    lenient.run(5)
    assert box.get(Transform2D) == Transform2D(1, 2)
    log = capfd.readouterr().err
    assert log.count(" error: ") == 6
    for words in (
        "'tail'",
        "Sprite on its entity",
        "each key needs 1",
        "Ghost",
        "missing.clip",
        "plain.json",
    ):
        assert words in log


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("clip", "version = 2", "version 2"),
        ("clip", "lop = true", "lop"),
        ("clip", "tag = 'run'", "needs a `sheet`"),
        ("clip", "seconds = 1\nevents = [{ name = 'late', time = 2 }]", "'late' comes after"),
        ("clip", "tracks = [{ field = 'A.b', keys = [] }]", "track for 'A.b': it has no keys"),
        ("clip", "tracks = [{ field = 'A.b', keys = [{ time = 0 }] }]", r"keys\[0\].value"),
        ("clip", "tracks = [{ field = 'A.b', keys = [{ time = 1e300, value = 1 }] }]", "a million"),
        ("machine", "", "no states"),
        ("machine", "states = [{ name = 'a' }, { name = 'a' }]", "a name of its own"),
        ("machine", "states = [{ name = 'a', clip = 'gone.clip.toml' }]", "gone.clip.toml"),
        ("machine", "states = [{ name = 'a', clip = 'bad.machine.toml' }]", "machine"),
        ("machine", "states = [{ name = 'a' }]\ntransitions = [{ to = 'b' }]", "no state 'b'"),
        (
            "machine",
            "parameters = [{ name = 'p' }]\nstates = [{ name = 'a' }]\n"
            "transitions = [{ to = 'a', when = 'p = 1' }]",
            "not a condition",
        ),
        (
            "skin",
            "bones = [{ name = 'a', joint = [0, 0] }]\ngrid = [0, 0, 1e5, 1e5]",
            "the limit is",
        ),
        ("skin", "bones = [{ name = 'a', joint = [0, 0], parent = 'a' }]", "no bone before it"),
        (
            "skin",
            "bones = [{ name = 'a', joint = [0, 0] }]\nvertices = [{ position = [0, 0] }]\n"
            "triangles = [0, 0, 1]",
            "triangle 0 has vertex 1",
        ),
    ],
)
def test_a_bad_file_is_named_with_its_fault(stage, name, text, words):
    with pytest.raises(karat.Error, match=words) as caught:
        stage.load(f"bad.{name}.toml", text)
    assert f"bad.{name}.toml" in str(caught.value)


def build_scene(stage):
    """As tests/animation/simulation_test.cpp does."""
    game, animation = stage.game, stage.animation
    texture = game.graphics.create_render_target("picture", (8, 2))
    sheet = game.sheets.create_grid("frames", texture, frame_size=(2, 2))
    game.sheets.add_tag(sheet, karat.SheetTag("flinch", [1, 2, 3], "ping_pong", 2))

    actor = game.spawn(Transform2D, Sprite, karat.Animator(game.assets.load("actor.machine.toml")))
    animation.attach_skin(actor, game.assets.load("arm.skin.toml"))
    prop = game.spawn(Transform2D, Sprite, karat.Transform3D)
    animation.play(prop, sheet, speed=-0.75)
    slide = animation.tween_vec2(prop, "Transform2D.x,y", (40, 9), seconds=0.7, ease="out_bounce")
    spin = {"seconds": 0.3, "repeats": -1, "yoyo": True, "after": slide}
    animation.tween_quat(prop, "Transform3D.rotation", (0, 1, 0, 1), **spin)
    return actor


def test_the_shared_scene_replays_and_reaches_the_hash_of_the_other_languages():
    scene = Stage(asset_folder=str(SCENE), strict=True)
    with scene.game as game:
        actor = build_scene(scene)

        @game.fixed_update
        def steer(dt):
            game.animation.set_number(actor, "pace", game.world.tick % 64 / 64)
            if game.world.tick % 50 == 20:
                game.animation.trigger(actor, "startle")

        snapshot = karat.Snapshot()
        scene.run(23)
        game.world.save(snapshot)
        for _ in range(2):
            scene.run(177)
            assert game.world.hash == int((SCENE / "hash.txt").read_text(), 16)
            game.world.restore(snapshot)


def test_damaged_files_are_saved_over_a_running_scene():
    scene = Stage(asset_folder=str(SCENE))
    dice = random.Random(1)
    outcomes = set()
    with scene.game as game:
        game.engine_log.level = "off"
        build_scene(scene)
        for path in sorted(SCENE.glob("*.toml")) * 150:
            text = path.read_text()
            digits = [index for index, letter in enumerate(text) if letter.isdigit()]
            at = dice.choice(digits) if dice.random() < 0.6 else dice.randrange(len(text))
            patch = dice.choice(["", "0", "-1", "1e30", "1e-30", "99999", "nan", "x", "[]"])
            scene.save(path.name, text[:at] + patch + text[at + 1 :] * (dice.random() < 0.9))
            outcomes.add(bool(game.assets.info(game.assets.load(path.name)).error.message))
            scene.run(2)
    assert outcomes == {False, True}


def test_a_tick_waits_for_a_clip_that_is_still_loading(stage):
    stage.game.assets.set_background(True)
    load_sheet(stage)
    clip = stage.load("act.clip.toml", '\ufeffsheet = "hero.json"\r\ntag = "act"\r\n')
    hero = stage.spawn(Sprite, ClipPlayer(clip))
    stage.game.schedule.run_tick(1 / 60)
    assert hero.get(ClipPlayer).frame == 1


def test_a_tag_can_be_played_once_it_has_been_added_and_follows_its_replacement(stage):
    hero, sheet = stage.spawn(Sprite), load_sheet(stage)
    with pytest.raises(karat.Error, match="no tag 'nap'"):
        stage.animation.play_tag(hero, sheet, "nap")
    stage.game.sheets.add_tag(sheet, karat.SheetTag("nap", [2]))
    stage.animation.play_tag(hero, sheet, "nap")
    assert shown(stage, hero, 2) == [(2, 2)]
    twin = stage.spawn(Sprite, ClipPlayer(stage.animation.create_clip("z", sheet=sheet, tag="nap")))
    stage.game.sheets.add_tag(sheet, karat.SheetTag("nap", [3]))
    assert shown(stage, hero, 2) == shown(stage, twin, 2) == [(3, 2)]


def test_the_files_in_the_manual_load(stage):
    manual = (Path(__file__).parents[2] / "docs" / "animation.md").read_text(encoding="utf-8")
    clip, machine, skin = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    sheet = load_sheet(stage)
    for tag in ("walk", "run", "fall"):
        stage.game.sheets.add_tag(sheet, karat.SheetTag(tag, [0]))
    files = {"hurt.clip": clip, "hero.machine": machine, "worm.skin": skin.replace("worm", "hero")}
    facts = [stage.game.assets.describe(stage.load(f"{name}.toml", files[name])) for name in files]
    clip, machine, skin = map(json.loads, facts)
    assert (clip["seconds"], machine["transitions"], skin["vertices"]) == (0.5, 4, 17 * 5)


def test_a_playing_clip_follows_its_saved_file(tmp_path, monkeypatch):
    def save(x):
        keys = f"[{{ time = 0, value = {x} }}, {{ time = 60, value = {x} }}]"
        studio.write("still.clip.toml", f'[[tracks]]\nfield = "Transform2D.x"\nkeys = {keys}')

    monkeypatch.setenv("KARAT_HOT_RELOAD", "1")
    with Studio(tmp_path, run_controls=True) as studio:
        save(1)
        clip = studio.game.assets.load("still.clip.toml")
        actor = studio.game.spawn(Transform2D(), ClipPlayer(clip))
        studio.shoot()
        assert actor.get(Transform2D).x == 1
        save(25)
        studio.shoot(3)
        assert actor.get(Transform2D).x == 25
