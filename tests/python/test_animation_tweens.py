import math

import pytest
from conftest import python
from karat.math import cubic_bezier, ease

import karat
from karat import Sprite, Transform2D, Transform3D, Tween, TweenFinished


class Gauge(karat.Component):
    level: float = 0
    small: karat.u8 = 0
    place: karat.Vec3 = karat.Vec3()
    label: str = ""


def bounce(t):
    arcs = ((1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (9, 2.625, 0.984375))
    _, middle, top = next(arc for arc in arcs if t < arc[0] / 2.75)
    return 7.5625 * (t - middle / 2.75) ** 2 + top


def elastic_in_out(t):
    wave = math.sin((20 * t - 11.125) * math.tau / 4.5)
    return -(2 ** (20 * t - 10)) * wave / 2 if t < 0.5 else 2 ** (10 - 20 * t) * wave / 2 + 1


def back_in_out(t):
    c = 1.70158 * 1.525
    if t < 0.5:
        return (2 * t) ** 2 * ((c + 1) * 2 * t - c) / 2
    return ((2 * t - 2) ** 2 * ((c + 1) * (2 * t - 2) + c) + 2) / 2


USUAL_FORMULAS = {
    "in_out_sine": lambda t: (1 - math.cos(math.pi * t)) / 2,
    "out_sine": lambda t: math.sin(math.pi * t / 2),
    "in_quad": lambda t: t**2,
    "out_cubic": lambda t: 1 - (1 - t) ** 3,
    "in_out_quart": lambda t: 8 * t**4 if t < 0.5 else 1 - (2 - 2 * t) ** 4 / 2,
    "in_quint": lambda t: t**5,
    "out_expo": lambda t: 1 - 2 ** (-10 * t),
    "out_circ": lambda t: math.sqrt(1 - (t - 1) ** 2),
    "in_back": lambda t: 2.70158 * t**3 - 1.70158 * t**2,
    "in_out_back": back_in_out,
    "out_elastic": lambda t: 2 ** (-10 * t) * math.sin((10 * t - 0.75) * math.tau / 3) + 1,
    "in_out_elastic": elastic_in_out,
    "out_bounce": bounce,
    "in_bounce": lambda t: 1 - bounce(1 - t),
    "step": lambda t: 0,
}


@pytest.mark.parametrize("name", USUAL_FORMULAS)
def test_easings_follow_the_usual_formulas(name):
    times = [step / 97 for step in range(1, 97)]
    assert [ease(name, t) for t in times] == pytest.approx(list(map(USUAL_FORMULAS[name], times)))


def test_every_easing_starts_and_ends_exactly():
    for shape in karat.Ease:
        assert [ease(shape, t) for t in (-1, 0, 1, 2)] == [0, 0, 1, 1]
        assert math.isnan(ease(shape, math.nan))


@pytest.mark.parametrize(
    "points", [(0.25, 0.1, 0.25, 1), (1, 0, 0, 1), (0, -2, 1, 3), (0, 0, 0, 0)]
)
def test_a_bezier_passes_through_its_own_points(points):
    def at(s, first, second):
        return 3 * (1 - s) ** 2 * s * first + 3 * (1 - s) * s**2 * second + s**3

    for s in (step / 51 for step in range(52)):
        assert cubic_bezier(*points, at(s, *points[::2])) == pytest.approx(
            at(s, *points[1::2]), abs=1e-8
        )


def test_a_tween_waits_moves_finishes_and_goes(stage):
    box = stage.spawn(Transform2D(x=1))
    finished = stage.listen(TweenFinished, lambda event: (event.tween, event.target, event.tag))
    tween = stage.animation.tween(
        box, "Transform2D.x", 70, seconds=1, delay=0.5, ease="in_quad", tag=7
    )
    stage.run(10)
    box.get(Transform2D).x = 10
    stage.run(50)
    assert box.get(Transform2D).x == 25
    stage.run(40)
    assert box.get(Transform2D).x == 70
    assert finished == [(90, (tween, box, 7))]
    assert stage.world.entity_count == 1


def test_every_kind_of_number_moves(stage):
    thing = stage.spawn(Gauge, Sprite, Transform2D, Transform3D)
    animation = stage.animation
    animation.tween(thing, "Gauge.level", 2**40 + 1)
    animation.tween(thing, "Gauge.small", 301)
    animation.tween_vec3(thing, "Gauge.place", (2, 4, 6))
    animation.tween(thing, "Transform2D.scale_x,scale_y", 3)
    animation.tween_vec2(thing, "Transform2D.x, y", (8, -8), ease="bezier", bezier=(0.5, 0, 0.5, 1))
    animation.tween_color(thing, "Sprite.tint", "#01FF55")
    animation.tween_vec4(thing, "Sprite.source", (2, 4, 6, 8))
    animation.tween(thing, "Sprite.origin.y", 1.5)
    # The long way round is written, and the short way is taken.
    animation.tween_quat(thing, "Transform3D.rotation", (0, -1, 0, -1))
    stage.run(30)
    gauge, sprite, place = thing.get(Gauge), thing.get(Sprite), thing.get(Transform2D)
    assert (gauge.level, gauge.small, gauge.place) == (2**39 + 0.5, 151, (1, 2, 3))
    assert (place.x, place.y, place.scale_x, place.scale_y) == (4, -4, 2, 2)
    assert (sprite.tint, sprite.source, sprite.origin) == (
        (128, 255, 170, 255),
        (1, 2, 3, 4),
        (0.5, 1),
    )
    eighth = math.pi / 8
    assert thing.get(Transform3D).rotation == pytest.approx(
        (0, math.sin(eighth), 0, math.cos(eighth))
    )
    stage.run(30)
    assert (gauge.level, gauge.small) == (2**40 + 1, 255)


def test_repeats_and_yoyo(stage):
    thing = stage.spawn(Gauge(level=10), Transform2D)
    finished = stage.listen(TweenFinished, lambda event: event.tag)
    stage.animation.tween(
        thing, "Gauge.level", 4, seconds=2 / 60, repeats=1, yoyo=True, relative=True
    )
    stage.animation.tween(thing, "Transform2D.x", 3, seconds=3 / 60, repeats=-1, tag=1)
    seen = stage.watch(lambda: (thing.get(Gauge).level, thing.get(Transform2D).x), 9)
    assert [level for level, _ in seen] == [12, 14, 12, 10, 12, 14, 12, 10, 10]
    assert [x for _, x in seen] == [1, 2, 0] * 3
    assert finished == [(8, 0)]


def test_a_sequence_loses_no_time_between_its_steps(stage):
    thing = stage.spawn(Gauge)
    finished = stage.listen(TweenFinished, lambda event: event.tag)
    last = None
    for step in range(100):
        options = {"seconds": 0.005, "relative": True, "tag": step, "despawn": step == 99}
        last = stage.animation.tween(thing, "Gauge.level", 1, after=last, **options)
    stage.run(1)
    assert thing.get(Gauge).level == pytest.approx(10 / 3)
    stage.run(29)
    assert [tag for _, tag in finished] == list(range(100))
    assert stage.world.entity_count == 0


def test_cancelling_stops_a_tween_and_what_follows_it(stage):
    box, other = stage.spawn(Transform2D), stage.spawn(Transform2D)
    finished = stage.listen(TweenFinished, lambda event: event.tag)
    tween = stage.animation.tween
    move = tween(box, "Transform2D.x,y", 60)
    tween(other, "Transform2D.y", 5, after=tween(other, "Transform2D.x", 5, after=move))
    tween(box, "Transform2D.rotation", 1, tag=1)
    paused = tween(other, "Transform2D.rotation", 1)
    doomed = stage.spawn(Transform2D)
    tween(doomed, "Transform2D.x", 1)
    paused.get(Tween).paused = True
    stage.run(10)
    stage.animation.cancel_tweens(box, "Transform2D.y")
    doomed.despawn()
    stage.run(200)
    assert (box.get(Transform2D).x, other.get(Transform2D)) == (10, Transform2D())
    assert finished == [(60, 1)]
    assert stage.world.entity_count == 3
    stage.animation.cancel_tweens(other)
    assert stage.world.entity_count == 2


def test_a_tween_can_start_on_what_a_query_has_spawned(stage):
    stage.spawn(Gauge)
    for _ in stage.game.each(Gauge):
        spark = stage.spawn(Transform2D)
        first = stage.animation.tween(spark, "Transform2D.x", 5, seconds=0)
        stage.animation.tween(spark, "Transform2D.y", 6, seconds=0, after=first)
    stage.run(1)
    assert spark.get(Transform2D) == Transform2D(5, 6)


@pytest.mark.parametrize(
    ("field", "options", "words"),
    [
        ("x", {}, "'x' does not name a field"),
        ("Nothing.x", {}, "no component named Nothing"),
        ("Transform2D.z", {}, "it has: x, y, rotation"),
        ("Gauge.place.w", {}, "has no part 'w'"),
        ("Gauge.place,level,small", {}, "at most four numbers"),
        ("Gauge.label", {}, "does not hold numbers"),
        ("Parent.entity", {}, "Parent"),
        ("Sprite.layer", {}, "the entity has no Sprite"),
        ("Transform3D.rotation", {}, "use tween_quat"),
        ("Gauge.level", {"seconds": -1}, "`seconds` is -1"),
        ("Gauge.level", {"repeats": -2}, "`repeats`"),
        ("Gauge.level", {"ease": "bezier", "bezier": (2, 0, 1, 1)}, "from 0 to 1"),
    ],
)
def test_a_mistake_is_named(stage, field, options, words):
    thing = stage.spawn(Gauge, Transform2D)
    with pytest.raises(karat.Error, match=words):
        stage.animation.tween(thing, field, 1, **options)
    assert stage.world.entity_count == 1


RELOADING = """
import karat

game = karat.Game()
moved = {"first": float} if game.reloader.reloading else {}
Door = game.component("Door", **moved, angle=karat.f32, creak=karat.f32)
door = game.spawn(Door)
game.animation.tween(door, "Door.angle", 60)
keys = [karat.Keyframe(0, [0]), karat.Keyframe(1, [600 if moved else 60])]
clip = game.animation.create_clip("creak", tracks=[karat.ClipTrack("Door.creak", keys)])
machine = game.animation.create_machine("door", states=[karat.MachineState("on", clip)])
door.add(karat.Animator(machine))


@game.fixed_update
def watch(dt):
    if game.world.tick == 10:
        game.reloader.request_reload()
    if game.world.tick == 20:
        print(door.get(Door), game.world.entity_count)


game.run()
"""


def test_animation_carries_on_when_a_reload_moves_its_fields(folder):
    (folder / "main.py").write_text(RELOADING)
    result = python("main.py", cwd=folder, hot_reload=1, frames=30)
    assert result.stdout == "Door(first=0.0, angle=20.0, creak=190.0) 2\n", result.stderr
