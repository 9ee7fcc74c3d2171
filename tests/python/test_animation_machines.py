import math

import pytest

import karat
from karat import Animator, ClipEvent, StateEntered, StateFinished, Transform2D

HERO = """
parameters = [
    { name = "speed" },
    { name = "grounded", type = "flag", value = true },
    { name = "hit", type = "trigger" },
]
states = [
    { name = "idle" },
    { name = "run", clip = "stride", loop = true },
    { name = "fall" },
    { name = "hurt", clip = "stride" },
]
transitions = [
    { to = "hurt", when = "hit" },
    { from = "hurt", to = "idle" },
    { from = ["idle", "run"], to = "fall", when = "not grounded" },
    { from = "idle", to = "run", when = ["grounded", "speed > 0.1"] },
    { from = "run", to = "idle", when = "speed<=0.1", exit_time = 0.5 },
]
"""


def animated(stage, text, *components):
    machine = stage.load("it.machine.toml", text)
    return stage.spawn(Animator(machine), *components or [Transform2D])


def holding(stage, **values):
    """A machine with a state for each value of x."""
    for name, value in values.items():
        stage.ramp(name, "Transform2D.x", value, value)
    return "".join(f"[[states]]\nname = '{name}'\nclip = '{name}'\n" for name in values)


@pytest.fixture
def hero(stage):
    stage.ramp("stride", "Transform2D.x", 0, 10, seconds=10 / 60)
    return animated(stage, HERO)


def test_conditions_and_exit_times_choose_the_state(stage, hero):
    entered = stage.listen(StateEntered, lambda event: f"{event.previous}>{event.state}")
    stage.animation.set_number(hero, "speed", 0.1)
    stage.run(2)
    stage.animation.set_number(hero, "speed", 5)
    stage.run(17)
    stage.animation.set_number(hero, "speed", 0)
    stage.run(20)
    stage.animation.set_flag(hero, "grounded", False)
    stage.run(1)
    # The run is left when it next comes to its middle.
    assert entered == [(1, ">idle"), (3, "idle>run"), (28, "run>idle"), (40, "idle>fall")]
    assert stage.animation.state(hero) == "fall"


def test_a_trigger_is_used_up_and_may_restart_its_state(stage, hero):
    entered = stage.listen(StateEntered, lambda event: event.state)
    finished = stage.listen(StateFinished, lambda event: event.state)
    for _ in range(2):
        stage.animation.trigger(hero, "hit")
        assert stage.animation.parameter(hero, "hit") == 1
        assert stage.watch(lambda: hero.get(Transform2D).x, 3) == [0, 1, 2]
        assert stage.animation.parameter(hero, "hit") == 0
    stage.run(20)
    assert entered == [(1, "idle"), (1, "hurt"), (4, "hurt"), (14, "idle")]
    assert (14, "hurt") in finished
    with pytest.raises(karat.Error, match="is not a trigger"):
        stage.animation.trigger(hero, "speed")


def test_parameters_can_be_set_in_a_query_before_the_first_tick(stage, hero):
    for entity, _ in stage.game.each(karat.Entity, Animator):
        stage.animation.set_number(entity, "speed", 3)
        stage.animation.set_flag(entity, "grounded", False)
        assert stage.animation.parameter(entity, "speed") == 3
    stage.run(1)
    assert (stage.animation.state(hero), stage.animation.parameter(hero, "speed")) == ("fall", 3)


def test_a_parameter_follows_a_field_and_sets_a_speed(stage):
    velocity = stage.game.component("Velocity", x=karat.f32, y=karat.f32)
    stage.ramp("slide", "Transform2D.x", 0, 60)
    text = """
        parameters = [{ name = "speed", field = "Velocity.x,y" }]
        states = [{ name = "go", clip = "slide", speed = -2, speed_parameter = "speed" }]
    """
    box = animated(stage, text, Transform2D, velocity(3, -4))
    assert stage.watch(lambda: box.get(Transform2D).x, 3) == [60, 50, 40]
    box.get(Animator).speed = 0.5
    assert stage.watch(lambda: box.get(Transform2D).x, 1) == [35]
    box.get(Animator).paused = True
    assert stage.watch(lambda: box.get(Transform2D).x, 1) == [35]


def test_a_fade_is_smooth_even_when_it_is_interrupted(stage):
    box = animated(stage, holding(stage, low=0, high=80, far=-40))
    stage.run(1)
    stage.animation.go_to(box, "high", 4 / 60)
    assert stage.watch(lambda: box.get(Transform2D).x, 3) == [0, 20, 40]
    stage.animation.go_to(box, "far", 4 / 60)
    assert stage.watch(lambda: box.get(Transform2D).x, 6) == [40, 20, 0, -20, -40, -40]


def test_a_field_that_no_playing_clip_moves_returns_to_rest(stage):
    stage.ramp("both", "Transform2D.x,y", 100, 100)
    box = animated(
        stage,
        holding(stage, both_=0) + "[[states]]\nname = 'both'\nclip = 'both'",
        Transform2D(y=20),
    )
    stage.animation.go_to(box, "both")
    stage.run(5)
    stage.animation.go_to(box, "both_", 2 / 60)
    seen = stage.watch(lambda: (box.get(Transform2D).x, box.get(Transform2D).y), 3)
    assert seen == [(100, 100), (50, 60), (0, 20)]


@pytest.mark.parametrize(
    ("speed", "ticks", "peak"), [(-5, 60, 10), (1, 60, 10), (2, 45, 20), (9, 30, 30)]
)
def test_a_blend_keeps_its_clips_in_step(stage, speed, ticks, peak):
    for name, end, seconds in (("walk", 10, 1), ("run", 30, 0.5)):
        cue = karat.ClipCue("foot", seconds)
        stage.ramp(name, "Transform2D.x", 0, end, seconds, loop="loop", events=[cue])
    text = """
        parameters = [{ name = "speed" }]
        [[states]]
        name = "move"
        blend = "speed"
        points = [{ at = 1, clip = "walk" }, { at = 3, clip = "run" }]
    """
    box = animated(stage, text)
    heard = stage.listen(ClipEvent, lambda event: event.name)
    stage.animation.set_number(box, "speed", speed)
    xs = stage.watch(lambda: box.get(Transform2D).x, 3 * ticks + 1)
    assert xs == pytest.approx([peak * (tick % ticks) / ticks for tick in range(3 * ticks + 1)])
    assert [tick - 1 for tick, _ in heard] == [ticks, 2 * ticks, 3 * ticks]


def test_layers_override_and_add_within_their_masks(stage):
    def pose(name, value):
        keys = [karat.Keyframe(0, [value])]
        tracks = [
            karat.ClipTrack("Transform2D.x", keys, part) for part in ("", "arm", "hand", "leg")
        ]
        return [karat.MachineState(name, stage.animation.create_clip(name, tracks=tracks))]

    layers = [
        karat.MachineLayer("aim", pose("aim", 50), weight=0.25, mask=["arm"]),
        karat.MachineLayer("shake", pose("shake", 4), mode="additive", mask=["hand", "leg"]),
    ]
    machine = stage.animation.create_machine("body", states=pose("stand", 10), layers=layers)
    body = stage.spawn(Transform2D, Animator(machine))
    arm = stage.child(body, "arm", Transform2D)
    parts = [
        body,
        arm,
        stage.child(arm, "hand", Transform2D),
        stage.child(body, "leg", Transform2D),
    ]

    def xs():
        return [part.get(Transform2D).x for part in parts]

    assert stage.watch(xs, 3) == [[10, 20, 24, 14]] * 3
    stage.animation.set_layer_weight(body, "aim", 1)
    stage.animation.set_layer_weight(body, "shake", 0.5)
    assert stage.watch(xs, 1) == [[10, 50, 52, 12]]
    assert stage.animation.state(body, "aim") == "aim"


def test_rotations_blend_the_short_way_and_add(stage):
    def turn(name, angle, sign=1):
        value = [0, 0, sign * math.sin(angle / 2), sign * math.cos(angle / 2)]
        track = karat.ClipTrack("Transform3D.rotation", [karat.Keyframe(0, value)])
        stage.animation.create_clip(name, tracks=[track])

    turn("left", 0.2)
    turn("right", 0.6, sign=-1)
    turn("nod", 1)
    text = """
        parameters = [{ name = "side", value = 0.5 }]
        [[states]]
        name = "look"
        blend = "side"
        points = [{ at = 0, clip = "left" }, { at = 1, clip = "right" }]
        [[layers]]
        name = "nod"
        mode = "additive"
        weight = 0.5
        states = [{ name = "on", clip = "nod" }]
    """
    head = animated(stage, text, karat.Transform3D)
    stage.run(3)
    assert head.get(karat.Transform3D).rotation == pytest.approx(
        (0, 0, math.sin(0.45), math.cos(0.45))
    )


def test_sprite_frames_switch_halfway_through_a_fade(stage):
    texture = stage.game.graphics.create_render_target("picture", (8, 2))
    sheet = stage.game.sheets.create_grid("frames", texture, frame_size=(2, 2))
    for tag, frame in (("sit", 1), ("stand", 3)):
        stage.game.sheets.add_tag(sheet, karat.SheetTag(tag, [frame]))
    text = """
        sheet = "frames"
        states = [{ name = "sit", tag = "sit" }, { name = "stand", tag = "stand" }]
        transitions = [{ from = "sit", to = "stand", fade = 0.05 }]
    """
    cat = animated(stage, text, karat.Sprite)
    seen = stage.watch(lambda: (cat.get(Animator).frame, cat.get(karat.Sprite).source.x), 10)
    assert seen == [(1, 2)] * 8 + [(3, 6)] * 2


def test_a_reload_keeps_the_state_and_the_parameters_by_name(lenient, capfd):
    lenient.ramp("stride", "Transform2D.x", 0, 10, seconds=10 / 60)
    hero = animated(lenient, HERO)
    lenient.animation.set_number(hero, "speed", 7)
    lenient.run(3)
    longer = HERO.replace("parameters = [", "parameters = [{ name = 'new', value = 2 },")
    lenient.save("it.machine.toml", longer.replace("states = [", "states = [{ name = 'first' },"))
    lenient.ramp("stride", "Transform2D.y", 0, 100, seconds=10 / 60)
    lenient.run(1)
    assert [lenient.animation.parameter(hero, name) for name in ("new", "speed")] == [2, 7]
    assert (lenient.animation.state(hero), hero.get(Transform2D).y) == ("run", 30)

    lenient.save("it.machine.toml", "states = [")
    assert lenient.watch(lambda: hero.get(Transform2D).y, 1) == [40]
    assert "it.machine.toml" in capfd.readouterr().err
    lenient.save("it.machine.toml", "states = [{ name = 'only' }]")
    lenient.run(1)
    assert lenient.animation.state(hero) == "only"


def test_a_missing_machine_gives_one_error(lenient, capfd):
    hero = lenient.spawn(Animator(lenient.game.assets.load("gone.machine.toml")))
    lenient.animation.set_number(hero, "speed", 1)
    lenient.run(3)
    assert lenient.animation.state(hero) == ""
    assert capfd.readouterr().err.count(" error: ") == 1


def test_a_clone_carries_on_and_a_removed_animator_leaves_nothing(stage, hero):
    stage.animation.set_number(hero, "speed", 1)
    stage.run(3)
    twin = hero.clone()
    hero.remove(Animator)
    stage.run(2)
    assert (hero.get(Transform2D).x, twin.get(Transform2D).x) == (2, 4)
    assert not hero.has(stage.world.find_component("AnimatorState"))
