"""The SDK's values behave as Python's own do: printed, copied, compared and used as containers."""

import copy
import enum
from dataclasses import field
from typing import Annotated

import numpy as np
import pytest

import karat
from karat import Entity, Transform2D, Vec2


class Mood(enum.IntEnum):
    CALM = 1
    ANGRY = 2


class Diary(karat.Component):
    title: str = "mine"
    days: list[int] = field(default_factory=lambda: [1, 2, 3])
    moods: list[Mood] = field(default_factory=list)
    counts: dict[Mood, int] = field(default_factory=lambda: {Mood.CALM: 4})


@pytest.fixture
def diary(world):
    return world.spawn(Diary).get(Diary)


def test_a_list_in_a_world_has_slices_and_the_methods_of_a_list(diary):
    days = diary.days
    days[1:] = [7, 8, 9]
    assert (days[::2], days[-1], days + [0]) == ([1, 8], 9, [1, 7, 8, 9, 0])  # noqa: RUF005
    kept = copy.copy(days)
    days.clear()
    assert (diary.days, kept) == ([], [1, 7, 8, 9])


def test_a_dict_in_a_world_has_the_methods_of_a_dict(diary):
    counts = diary.counts
    counts.update({Mood.ANGRY: 1})
    assert len(counts) == 2
    kept = copy.copy(counts)
    counts.clear()
    assert (diary.counts, kept) == ({}, {Mood.CALM: 4, Mood.ANGRY: 1})


def test_a_list_or_dict_of_an_enum_refuses_what_is_no_member(world, diary):
    for mistake in (
        lambda: diary.moods.append(7),
        lambda: diary.counts.update({7: 1}),
        lambda: world.spawn(Diary(moods=[7])),
    ):
        with pytest.raises(ValueError, match="7 is not a valid Mood"):
            mistake()
    assert diary == Diary()
    assert (1 in diary.counts, 7 in diary.counts) == (True, False)


def test_a_copy_of_a_component_has_its_own_lists(diary):
    for twin in (copy.copy(diary), copy.deepcopy(diary), karat.replace(diary, title="mine")):
        assert twin == diary
        twin.days.append(4)
        assert (twin.days, diary.days) == ([1, 2, 3, 4], [1, 2, 3])


def test_a_copy_of_a_handle_is_the_same_thing(world):
    entity = world.spawn()
    assert copy.copy(entity).alive
    assert copy.deepcopy([entity])[0].world is world


def test_values_print_what_they_hold(world, diary):
    expected = "Diary(title='mine', days=[1, 2, 3], moods=[], counts={<Mood.CALM: 1>: 4})"
    assert repr(diary) == repr(Diary()) == expected
    entity = world.spawn()
    assert (repr(Entity()), repr(entity)) == ("Entity()", f"Entity({entity.id:#x})")
    columns = karat.Columns(Transform2D, 3)
    assert repr(columns) == "<Columns of 3 Transform2D>"
    assert {"x", "rotation"} < set(dir(columns))


def test_values_of_different_types_are_unequal():
    assert Diary() != Transform2D()
    assert karat.GameConfig() != karat.SystemDef()


def test_structs_that_hold_arrays_are_compared_by_their_contents():
    def image(value):
        return karat.Image(2, 1, np.full(8, value, np.uint8))

    assert image(1) == image(1)
    assert image(1) != image(2)


def test_vectors_have_reflected_arithmetic():
    results = [(1, 1) + Vec2(1, 2), Vec2(1, 2) / 4, -Vec2(1, 2)]  # noqa: RUF005
    assert results == [(2, 3), (0.25, 0.5), (-1, -2)]
    assert set(map(type, results)) == {Vec2}


def test_a_field_may_have_annotations_of_other_tools(world):
    kind = world.component("Noted", plain=Annotated[int, "a note"], small=Annotated[karat.u8, 1])
    types = [each.type for each in world.component_info(kind).def_.fields]
    assert types == ["i64", "u8"]


def test_a_query_that_was_made_by_hand_can_be_counted(world):
    world.spawn_batch(3, Transform2D)
    query = world.make_query([karat.QueryTerm(world.id_of(Transform2D), "read")])
    assert world.count(query) == 3


def test_write_resource_changes_the_worlds_own(world):
    world.set_resource(Diary)
    world.write_resource(Diary).title = "ours"
    assert world.read_resource(Diary).title == "ours"


def test_samples_may_come_from_a_generator(game):
    sound = game.audio.create("hum", (0.5 for _ in range(4800)), sample_rate=48000)
    assert game.audio.info(sound).seconds == pytest.approx(0.1)


def test_a_scene_hears_of_the_one_above_it(game):
    heard = []
    cave = game.scene("cave")
    cave.on_suspend(lambda: heard.append("suspend"))
    cave.on_resume(lambda: heard.append("resume"))
    game.scene("map")
    for change in (lambda: game.scenes.go_to("cave"), lambda: game.scenes.push("map")):
        change()
        game.step()
    assert heard == ["suspend"]
    game.scenes.pop()
    game.step()
    assert heard == ["suspend", "resume"]


def test_a_built_in_function_is_given_a_callbacks_argument(game):
    doors = set()
    game.scene("cave").on_enter(doors.add)
    game.scenes.go_to("cave", argument="north")
    game.step()
    assert doors == {"north"}


def test_an_entity_gives_its_parent(world):
    parent, child = world.spawn(), world.spawn()
    assert not child.parent
    child.parent = parent
    assert child.parent == parent


@pytest.mark.parametrize(
    ("mistake", "error", "text"),
    [
        (lambda game: karat.Key(60_000), ValueError, "60000 is not a valid Key"),
        (lambda game: karat.Columns(Diary, 1).titel, AttributeError, "has no field 'titel'"),
        (lambda game: karat.Columns(Diary, 1)._days, AttributeError, "^_days$"),
        (lambda game: karat.Columns(Diary, 1).title, TypeError, "not made of numbers"),
        (lambda game: game.component("A", _x=int), TypeError, "cannot start with an underscore"),
        (lambda game: karat.replace({}, x=1), TypeError, "a struct or a component, not dict"),
        (lambda game: Entity(5).alive, ValueError, "did not come from a world"),
        (
            lambda game: game.graphics.create_texture("rgb", np.zeros((2, 2, 3), np.uint8)),
            ValueError,
            r"not uint8 of \(2, 2, 3\)",
        ),
    ],
)
def test_a_mistake_raises_pythons_usual_error(game, mistake, error, text):
    with pytest.raises(error, match=text):
        mistake(game)
