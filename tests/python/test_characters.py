"""Characters and bodies on tile maps. tests/characters has the controllers among colliders."""

import random

import pytest
from tile_rig import CHUNK, SIDE, Level

import karat
from karat import Body2D, TileCollider, Transform2D

EXACT = 0.1
SHAPED = pytest.mark.parametrize("level", ["box2d"], indirect=True)


@pytest.fixture(params=["box2d", "simple"])
def level(request, folder):
    level = Level(folder, physics_2d=request.param)
    with level.game:
        yield level
    assert level.errors == []


def at(x, y, within=EXACT):
    return pytest.approx((x, y), abs=within)


@pytest.mark.parametrize("shape", ["box", "capsule"])
def test_a_character_keeps_its_speed_over_every_kind_of_join(level, shape):
    level.build([" ", "#b#i--#" * 10])
    level.stand(8, SIDE, shape, step_height=0)
    for speed in (360, -360):
        for state in level.walking(speed, 180):
            assert state.floor == level.map
            assert not state.on_wall
            assert tuple(state.moved) == at(speed / 60, 0, 0.01)


def test_a_character_falls_freely_down_a_wall_that_it_presses_on(level):
    level.build([" #", " b", " i"] * 14)
    level.stand(SIDE - 5, 20)
    assert all(state.on_wall and not state.on_floor for state in level.walking(200, 65))
    assert level.feet == at(SIDE - 5, 20 + 490 * 1.1**2)
    assert level.feet[1] > CHUNK


@pytest.mark.parametrize("shape", ["box", "circle"])
@pytest.mark.parametrize("speed", [25, 400, -400])
@pytest.mark.parametrize("joins", ["#b#i", "##--"])
def test_a_body_keeps_its_speed_over_joins(level, shape, speed, joins):
    level.build([" ", joins * 17])
    crate = level.drop(CHUNK - speed, SIDE, shape, friction=0)
    level.run(10)
    body = crate.get(Body2D)
    body.velocity = (speed, 0)
    for _ in range(120):
        level.run(1)
        assert tuple(body.velocity) == at(speed, 0, 1)
    assert crate.get(Transform2D).y == pytest.approx(SIDE - 6, abs=0.5)


def hill():
    """It is six tiles high, and its left side crosses from one chunk to the next."""
    rows = [" " * (34 - row) + "/" + "#" * (2 * row + 1) + "\\" for row in range(6)]
    return [*rows, "#" * 48]


@SHAPED
@pytest.mark.parametrize("shape", ["box", "capsule"])
def test_a_character_crosses_a_hill_of_slopes_without_a_hop(level, shape):
    level.build(hill())
    level.stand(27 * SIDE, 6 * SIDE, shape)
    for speed in (120, -480):
        heights = []
        for state in level.walking(speed, 120 * 140 // abs(speed)):
            assert state.on_floor
            assert not state.on_wall
            assert state.moved.x == pytest.approx(speed / 60, abs=0.05)
            heights.append(level.feet[1])
        assert (min(heights), heights[-1]) == at(0, 6 * SIDE)


@SHAPED
def test_a_ball_slides_down_a_slope_of_tiles_as_mechanics_says(level):
    level.build(hill())
    ball = level.drop(34.5 * SIDE, 8 + 6 - 6 * 2**0.5, "circle", friction=0)
    level.run(33)
    assert tuple(ball.get(Body2D).velocity) == at(-490 * 0.55, 490 * 0.55, 2)
    assert ball.get(Transform2D).x < CHUNK - SIDE


def test_a_character_steps_onto_a_half_tile_only_if_it_may(level):
    level.build(["  __#", "#####"])
    level.stand(8, SIDE)
    level.walk(90, 40)
    assert level.feet == at(27, SIDE)
    level.state.step_height = 8
    level.walk(90, 30)
    assert level.feet == at(72, 0)


def test_one_way_tiles_are_jumped_through_and_dropped_through(level):
    level.build([" ", "--", "--", "##"])
    level.stand(SIDE, 3 * SIDE)
    level.state.velocity = (0, -270)
    assert not any(state.on_ceiling for state in level.walking(0, 40))
    for row in (1, 2, 3, 3):
        assert level.state.on_floor
        assert level.feet == at(SIDE, row * SIDE)
        level.state.drop_through = True
        level.run(20)

    level.world.despawn(level.hero)
    crate = level.drop(SIDE, 3 * SIDE, velocity=(0, -290))
    level.run(60)
    assert crate.get(Transform2D).y == pytest.approx(SIDE - 6, abs=0.5)


def test_a_character_finds_the_tile_that_it_hit_its_head_on(level):
    level.build(["###", " ", " ", "###"])
    level.stand(24, 3 * SIDE)
    level.state.velocity = (0, -300)
    x, y = next(state.ceiling_point for state in level.walking(0, 20) if state.on_ceiling)
    assert y == pytest.approx(SIDE, abs=EXACT)
    head = (level.feet[0] - 5, y - 1, 10, 1)
    assert [tuple(each.cell) for each in level.maps.tiles_touching(level.map, head)] == [(1, 0)]
    assert 19 - EXACT < x < 29 + EXACT


def test_tiles_have_their_own_friction_and_bounce(level):
    level.build([" ", "#" * 8, " ", "i" * 8, " ", " ", "!"])
    rough, icy = (level.drop(8, row * SIDE, velocity=(100, 0)) for row in (1, 3))
    ball = level.drop(8, 6 * SIDE - 1, "circle", velocity=(0, 150))
    level.run(5)
    assert ball.get(Body2D).velocity.y < -70
    level.run(25)
    assert rough.get(Transform2D).x == pytest.approx(8 + 100**2 / 980, abs=1.5)
    assert icy.get(Body2D).velocity.x == pytest.approx(100)


def test_sensor_tiles_see_a_character_once_across_chunks(level):
    level.build([" " * 30 + "~~~~ ^", "#" * 40])
    water = level.game.spawn(TileCollider(map=level.map, class_name="water", sensor=True))
    spikes = level.game.spawn(TileCollider(map=level.map, sensor=True))
    heard = []

    @level.game.fixed_update
    def listen(dt):
        for contact in level.world.events(karat.Contact2D):
            if contact.sensor and contact.b == level.hero:
                heard.append((contact.a, contact.phase.name, level.feet[0]))

    level.stand(29 * SIDE + 0.5, SIDE)
    level.walk(60, 130)
    expected = [(water, "ENTER", 475.5), (water, "EXIT", 549.5)]
    expected += [(spikes, "ENTER", 557.5), (spikes, "EXIT", 579.5)]
    assert heard == [(*each[:2], pytest.approx(each[2], abs=EXACT)) for each in expected]


def test_an_edit_drops_what_stood_on_it_and_disturbs_nothing_else(level):
    level.build([" ", "#####", "#####", "#####"])
    level.stand(24, SIDE)
    crate, bystander = level.drop(56, SIDE), level.drop(72, SIDE)
    level.run(60)
    phases = []

    @level.game.fixed_update
    def listen(dt):
        for contact in level.world.events(karat.Contact2D):
            if bystander in (contact.a, contact.b):
                phases.append(contact.phase)

    level.set(1, 1, " ")
    level.set(3, 1, " ")
    level.run(30)
    assert level.feet == at(24, 2 * SIDE)
    heights = tuple(each.get(Transform2D).y + 6 for each in (crate, bystander))
    assert heights == at(2 * SIDE, SIDE, 0.5)
    assert phases == []


@pytest.mark.parametrize("shape", ["box", "capsule"])
def test_a_character_gets_out_of_tiles_by_the_nearest_way(level, shape):
    level.build(["    ##", "    ##", "######", "######", "######"])
    level.stand(22, 2 * SIDE + 20, shape)
    level.run(2)
    assert level.state.on_floor
    assert level.feet == at(22, 2 * SIDE)
    level.set(1, 1, "#")
    level.run(20)
    assert level.state.on_floor
    assert level.feet == at(SIDE - 5, 2 * SIDE)

    level.state.floating = True
    level.hero.add(Transform2D(x=4 * SIDE + 3, y=SIDE))
    level.run(2)
    assert level.feet == at(4 * SIDE - 5, SIDE + 7)


def test_a_floating_character_slides_along_walls_and_into_a_door(level):
    level.build(["#" * 34 + " " + "###", " ", " "])
    level.stand(30 * SIDE, SIDE + 14, floating=True, corner_slip=4)
    for velocity, ticks, end in [((60, -60), 66, (546, 30)), ((0, -60), 35, (549, -2))]:
        for _ in range(ticks):
            level.state.velocity = velocity
            level.run(1)
        assert level.feet == at(*end, 0.5)


def digging(level):
    """A game in which the hero runs, jumps and digs at random, among crates."""
    level.build(
        ["#" + " " * 38 + "#"] * 6 + ["#" + "  -- /##\\ " * 3 + "    _   #"] + ["#" * 40] * 4
    )
    level.stand(CHUNK, 5 * SIDE)
    for crate in range(6):
        level.drop(CHUNK - 50 + 20 * crate, 3 * SIDE, ["box", "circle"][crate % 2])
    level.game.spawn(TileCollider(map=level.map, class_name="water", sensor=True))

    @level.game.fixed_update
    def play(dt):
        chance = level.world.random
        rise = -250 if level.state.on_floor and chance.integer(0, 9) == 0 else None
        level.state.velocity = (chance.integer(-200, 200), rise or level.state.velocity.y)
        if chance.integer(0, 3) == 0:
            level.set(chance.integer(28, 35), chance.integer(7, 9), " ~#_"[chance.integer(0, 3)])


def hashes(level, ticks):
    return [(level.run(1), level.world.hash)[1] for _ in range(ticks)]


def test_a_game_of_digging_replays_from_any_tick(level):
    digging(level)
    snapshots, first = [karat.Snapshot() for _ in range(150)], []
    for snapshot in snapshots:
        level.world.save(snapshot)
        first += hashes(level, 1)
    for tick in random.Random(4).sample(range(130), 12):
        level.world.restore(snapshots[tick])
        level.ground_at(CHUNK)  # A query changes nothing.
        assert hashes(level, 20) == first[tick : tick + 20], tick


def test_a_saved_game_of_digging_goes_on_the_same_after_each_load(level):
    digging(level)
    level.run(80)
    saved = level.world.hash, level.feet
    assert level.game.saves.save("mine", "")
    runs = []
    for detour in (0, 50):
        level.run(detour)
        assert level.game.saves.load("mine")
        level.run(1)
        assert (level.world.hash, level.feet) == saved
        runs.append(hashes(level, 60))
    assert runs[0] == runs[1]


def test_a_character_walks_up_a_step_in_3d(game):
    game.spawn(karat.Transform3D(y=-0.5), karat.Collider3D(width=20, depth=20))
    step = game.spawn(karat.Transform3D(x=3, y=-0.25), karat.Collider3D(width=4))
    body = karat.Collider3D(shape="capsule", height=1.8, radius=0.3)
    hero = game.spawn(karat.Transform3D(y=0.9), body, karat.Character3D(velocity=(3, 0, 0)))
    for _ in range(60):
        game.step()
    place = hero.get(karat.Transform3D)
    assert hero.get(karat.Character3D).floor == step
    assert (place.x, place.y) == at(3, 1.15, 0.02)
