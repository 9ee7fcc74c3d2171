"""Components, resources and events that Python declares."""

import copy
import enum
from dataclasses import field

import pytest

import karat
from karat import Entity, FieldType, Transform2D


class Mood(enum.IntEnum):
    CALM = 1
    ANGRY = 2


class Stats(karat.Component):
    flag: bool = True
    small: karat.i8 = -3
    big: karat.u64 = 2**63
    ratio: karat.f32 = 0.1
    precise: float = 0.1
    mood: Mood = Mood.CALM
    home: karat.Vec2 = karat.Vec2(1, 2)
    target: Entity = Entity()


class Bag(karat.Component):
    name: str = "sack"
    items: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=lambda: {"gold": 1})
    friends: list[Entity] = field(default_factory=list)
    moods: dict[Entity, Mood] = field(default_factory=dict)


class Frozen(karat.Component):
    pass


def test_fields_keep_their_types_and_defaults(world):
    stats = world.spawn(Stats).get(Stats)
    assert (stats.flag, stats.small, stats.big, stats.precise) == (True, -3, 2**63, 0.1)
    assert stats.ratio == 0.10000000149011612
    assert stats.mood is Mood.CALM
    assert stats.home.y == 2
    assert not stats.target
    assert stats == Stats()
    assert stats != Stats(small=1)
    types = [each.type for each in world.component_info(Stats).def_.fields]
    assert types[3:6] == [FieldType.F32, FieldType.F64, FieldType.U8]


def test_both_ways_to_declare_give_the_same_world():
    class Health(karat.Component):
        points: karat.i32 = 7
        label: str = "ok"

    with karat.World() as first, karat.World() as second:
        first.spawn(Health)
        second.spawn(second.component("Health", points=(karat.i32, 7), label=(str, "ok")))
        assert first.hash == second.hash != karat.World().hash


def test_a_reference_follows_its_entity(world):
    first, second = world.spawn(Transform2D(x=1)), world.spawn(Transform2D(x=2))
    place = second.get(Transform2D)
    before = copy.copy(place)
    first.despawn()
    second.add(Frozen, Stats(target=second))
    place.x += 10
    assert (before.x, second.get(Stats).target.get(Transform2D).x) == (2, 12)
    second.remove(Transform2D)
    assert second.has(Frozen)
    with pytest.raises(karat.Error, match="Transform2D"):
        place.x = 0
    second.despawn()
    assert not second.alive
    with pytest.raises(karat.Error) as caught:
        second.get(Stats)
    assert caught.value.code is karat.ErrorCode.STALE_HANDLE


def test_hierarchy(world):
    parent, child = world.spawn(Transform2D(x=5)), world.spawn(Transform2D(x=1))
    child.parent = parent
    assert world.world_transform_2d(parent.clone().children[0]).position == (6, 0)
    child.parent = None
    assert parent.children == []


def test_text_lists_and_dicts_change_in_place(world):
    friend = world.spawn()
    value = Bag(items=["épée"])
    value.friends.append(friend)
    entity = world.spawn(value)
    bag = entity.get(Bag)
    bag.name += "!"
    bag.items += ["b", "c"]
    bag.items.insert(-1, "a")
    bag.items[1] = bag.items.pop().upper()
    bag.items.sort()
    bag.counts["gold"] += 4
    bag.counts["gems"] = bag.counts.get("gems", 0) + 1
    bag.moods[friend] = Mood.ANGRY
    twin = entity.clone().get(Bag)
    del bag.counts["gold"], bag.items[:1]

    assert twin == Bag("sack!", ["C", "a", "épée"], {"gold": 5, "gems": 1}, [friend], {friend: 2})
    assert (bag.items, bag.counts) == (["a", "épée"], {"gems": 1})
    assert bag.friends[0].alive
    assert bag.moods[friend] is Mood.ANGRY
    assert (value.items, Bag().friends) == (["épée"], [])
    with pytest.raises(KeyError):
        bag.counts["gold"]
    with pytest.raises(IndexError):
        bag.items[2]
    with pytest.raises(TypeError):
        bag.items.append(3)


def test_a_snapshot_brings_everything_back(game):
    bag = game.world.set_resource(Bag(items=["key"]))
    game.fixed_update(lambda dt: bag.items.append(str(game.world.random.bits())))
    snapshot = karat.Snapshot()
    game.world.save(snapshot)

    def play():
        for _ in range(5):
            game.step()
        return game.world.hash, list(bag.items)

    first = play()
    game.world.restore(snapshot)
    assert bag.items == ["key"]
    assert play() == first


def test_events_are_read_once_and_last_as_values(game):
    said = game.component("Said", who=Entity, words=list[str])
    speaker, heard = game.spawn(), []

    @game.fixed_update
    def speak(dt):
        if game.world.tick in (1, 2):
            game.world.send_event(said(speaker, [f"tick {game.world.tick}"]))
            game.world.send_event(Frozen)

    game.fixed_update(
        lambda dt: heard.extend([*game.world.events(said), *game.world.events(Frozen)])
    )
    for _ in range(200):
        game.step()
    assert heard == [said(speaker, ["tick 1"]), Frozen(), said(speaker, ["tick 2"]), Frozen()]
    assert heard[0].who.alive


def test_a_presentation_resource_is_outside_the_hash(world):
    class Shake(karat.Component, presentation=True):
        amount: float = 0

    before = world.hash
    world.set_resource(Shake).amount = 3
    assert (world.resource(Shake).amount, world.hash) == (3, before)
    world.remove_resource(Shake)
    with pytest.raises(karat.Error, match="Shake"):
        world.resource(Shake)


def test_a_class_may_extend_another(world):
    class Boss(Stats):
        small: karat.i8 = 9
        rage: int = 2

    assert (world.spawn(Boss).get(Boss).rage, Boss().small, Boss().flag) == (2, 9, True)


@pytest.mark.parametrize(
    ("mistake", "error", "text"),
    [
        (lambda w: w.component("A", x=complex), TypeError, "A.x: a field cannot be"),
        (lambda w: w.component("A", x=list[list[int]]), TypeError, "cannot hold lists"),
        (lambda w: w.component("A", x=dict[float, int]), karat.Error, "key"),
        (lambda w: w.component("A", x=(int, "1")), TypeError, "x must be an integer"),
        (lambda w: w.component("Transform2D", x=int), karat.Error, "Transform2D"),
        (lambda w: Stats(smal=1), TypeError, "no field 'smal'"),
        (lambda w: Stats(small=200), OverflowError, "small must be from -128 to 127"),
        (lambda w: Stats(mood=7), ValueError, "not a valid Mood"),
        (lambda w: Bag(items="abc"), TypeError, "items must be a list, not str"),
        (lambda w: setattr(Stats(), "smal", 1), AttributeError, "smal"),
        (lambda w: w.spawn().get(int), TypeError, "not a component class"),
    ],
)
def test_a_mistake_is_explained(world, mistake, error, text):
    with pytest.raises(error) as caught:
        mistake(world)
    assert text in str(caught.value)


def test_an_entitys_position_is_the_x_and_y_of_its_transform(game):
    entity = game.spawn(Transform2D(1, 2, rotation=3))
    entity.position += (10, 20)
    assert entity.position == karat.Vec2(11, 22)
    assert entity.get(Transform2D) == Transform2D(11, 22, rotation=3)
