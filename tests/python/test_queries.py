"""Columns, and one entity at a time."""

import gc

import numpy as np
import pytest
from conftest import python

import karat
from karat import Columns, Entity, Sprite, Transform2D, optional, read


class Velocity(karat.Component):
    x: karat.f32 = 0
    y: karat.f32 = 0


class Frozen(karat.Component):
    pass


def test_the_example_in_the_design(game):
    # fmt: off
    Velocity = game.component("Velocity", x=karat.f32, y=karat.f32)  # noqa: N806

    @game.fixed_update
    def move(dt: float) -> None:
        for transform, velocity in game.query(karat.Transform2D, Velocity):  # NumPy views
            transform.x += velocity.x * dt
    # fmt: on

    plain = game.spawn(Transform2D, Velocity(x=60))
    drawn = game.spawn(Transform2D(x=5), Velocity(x=-120), Sprite)
    game.step()
    assert [each.get(Transform2D).x for each in (plain, drawn)] == pytest.approx([1, 3])


def test_columns_are_the_worlds_own_memory(world):
    entities = world.spawn_batch(4, Columns(Transform2D, 4, x=np.arange(4), y=7), Sprite(layer=2))
    for ids, places, sprites in world.query(Entity, Transform2D, Sprite):
        assert (len(places), places.x.dtype, sprites.tint.shape) == (4, np.float32, (4, 4))
        assert [world.entity(id_) for id_ in ids] == entities
        entities[1].get(Transform2D).y = 8
        assert (places.y.tolist(), places.scale_x[0]) == ([7, 8, 7, 7], 1)
        sprites.tint[2] = (1, 2, 3, 4)
        sprites.visible = places.x > 2
        karat.columns.add_scaled(places.x, places.y, 2)
        world.despawn_batch(ids[karat.columns.rows_outside(places.x, 15, 99)])
        assert entities[0].alive, "it waits for the loop to end"
    assert not entities[0].alive
    assert entities[2].get(Sprite) == Sprite(layer=2, tint=(1, 2, 3, 4), visible=False)
    assert entities[3].get(Transform2D).x == 17


def test_a_column_takes_whatever_its_field_does(game):
    texture = game.graphics.create_texture("dot", np.zeros((1, 1, 4), np.uint8))
    sprites = Columns(Sprite, 2, texture=texture, tint="#102030", blend="add")
    last = game.world.spawn_batch(2, sprites)[1].get(Sprite)
    assert last == Sprite(texture, tint=0x102030, blend="add")
    for sprites in game.query(Sprite):
        sprites.tint, sprites.texture = (1, 2, 3), None
    assert last == Sprite(tint=0x010203, blend="add")
    for sprites in game.query(Sprite):
        sprites.blend = 200
    with pytest.raises(ValueError, match="200 is not a valid BlendMode"):
        repr(last)


def test_what_is_read_cannot_be_written(world):
    world.spawn(Transform2D)
    for ids, places in world.query(Entity, read(Transform2D)):
        for array in (ids, places.x):
            with pytest.raises(ValueError, match="read-only"):
                array += 1
            with pytest.raises(ValueError, match="WRITEABLE"):
                array.flags.writeable = True
        with pytest.raises(karat.Error, match="read-only"):
            karat.columns.fill(places.x, 1)
    with pytest.raises(karat.Error, match="read-only"):
        next(world.each(read(Transform2D))).x = 1


def test_filters_and_optional_terms(world):
    moving = world.spawn(Transform2D, Velocity(x=3))
    frozen = world.spawn(Transform2D, Frozen)
    assert list(world.each(Entity, having=Frozen)) == [frozen]
    assert list(world.each(Entity, having=Transform2D, without=[Frozen, Sprite])) == [moving]
    found = dict(world.each(Entity, optional(Velocity), having=Transform2D))
    assert found == {moving: Velocity(x=3), frozen: None}
    batches = world.query(optional(read(Velocity)), having=Transform2D)
    assert sorted(each is None for each in batches) == [False, True]
    assert (world.count(Transform2D), world.count(Frozen), world.count(Velocity, Frozen)) == (
        2,
        1,
        0,
    )


def test_added_and_changed(game):
    seen = []

    @game.fixed_update
    def watch(dt):
        seen.append(
            [list(game.each(Entity, added=Velocity)), list(game.each(Entity, changed=Velocity))]
        )

    entity = game.spawn(Velocity)
    game.step()
    assert entity.get(Velocity).x == 0
    game.step()
    entity.get(Velocity).x = 1
    game.step()
    assert seen == [[[entity], [entity]], [[], []], [[], [entity]]]


def test_leaving_a_loop_early_applies_its_changes(world):
    world.spawn_batch(3, Transform2D)
    for entity in world.each(Entity, having=Transform2D):
        entity.despawn()
        break
    assert world.entity_count == 2


def test_a_reference_kept_from_a_loop_stays_right(game):
    entities = game.world.spawn_batch(3, Columns(Transform2D, 3, x=[0, 1, 2]))
    kept = list(game.each(Transform2D))
    unfinished = []

    @game.system(stage="startup")
    def abandon_a_loop(dt):
        unfinished.append(game.each(Transform2D))
        kept.append(next(unfinished[0]))

    game.step()
    entities[0].add(Frozen)
    assert [place.x for place in kept] == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("terms", "filters", "text"),
    [
        ((), {}, "at least one"),
        ((Frozen,), {}, "ask for having=Frozen"),
        ((Velocity(),), {}, "takes component classes"),
        ((Velocity,), {"with_": Frozen}, "no filter 'with_'"),
    ],
)
def test_a_bad_query_is_explained(world, terms, filters, text):
    with pytest.raises(TypeError, match=text):
        world.query(*terms, **filters)


def test_a_batch_of_the_wrong_length_is_refused(world):
    with pytest.raises(karat.Error, match="Velocity"):
        world.spawn_batch(5, Columns(Velocity, 4))
    assert world.spawn_batch(0, Columns(Velocity, 0, y=1)) == []


def test_a_kept_array_keeps_its_values_after_the_game(game):
    game.world.spawn_batch(1000, Velocity(x=5))
    (kept,) = (velocity.x for velocity in game.query(Velocity))
    game.close()
    gc.collect()
    assert kept.sum() == 5000


KEPT_ARRAYS = """
import gc, sys
import numpy as np
import karat

# Large enough for the allocator to unmap a column that is freed, so that touching it crashes.
COUNT = 300_000
game = karat.Game()
world = game.world
Mass = game.component("Mass", kg=karat.f64)
Other = game.component("Other", kg=karat.f64)
empty = karat.Snapshot()
world.save(empty)
entities = world.spawn_batch(COUNT, Mass(1))
((ids, masses),) = game.query(karat.Entity, Mass)
kept = masses.kg[::2]
del masses

match sys.argv[1]:
    case "spawn":
        world.spawn_batch(4 * COUNT, Mass(1))
    case "despawn":
        world.despawn_batch(entities)
    case "restore":
        world.restore(empty)
    case "end":
        game.close()
        del game, world, entities, empty
gc.collect()

with karat.World() as bystander:
    bystander.spawn_batch(COUNT, Other(2))
    before = bystander.hash
    kept[:] = np.nan
    assert np.isnan(kept).all() and len(np.unique(ids)) > 0
    assert bystander.hash == before
if sys.argv[1] != "end":
    entity = game.spawn(Mass(3))
    assert game.step() and entity.get(Mass).kg == 3
"""


@pytest.mark.parametrize("event", ["spawn", "despawn", "restore", "end"])
def test_a_kept_array_cannot_corrupt_memory(tmp_path, event, monkeypatch):
    monkeypatch.setenv("MALLOC_MMAP_THRESHOLD_", "65536")
    python("-c", KEPT_ARRAYS, event, cwd=tmp_path)
