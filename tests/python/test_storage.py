"""Scene files, saved games and settings in a whole game. tests/storage has the formats."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from conftest import python

import karat

API = Path(__file__).parents[2] / "bindings/api.json"

MAP = """<map width="4" height="4" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="2" columns="2">
    <image source="tiles.png" width="16" height="8"/>
  </tileset>
  <layer id="1" name="Floor" width="4" height="4">
    <data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data>
  </layer>
  <objectgroup id="2" name="Things">
    <object id="1" name="Inn" type="Gate" gid="2" x="8" y="16" width="8" height="8">
      <properties>
        <property name="Gate.price" type="int" value="5"/>
        <property name="Gate.leads_to" type="object" value="3"/>
        <property name="Sprite.blend" value="add"/>
        <property name="note.text" value="no component"/>
      </properties>
    </object>
    <object id="2" type="Trigger" x="1" y="1"/>
    <object id="3" type="Gate" x="3" y="4"><point/></object>
  </objectgroup>
</map>"""

# Everything is made in ticks, so a fresh process has none of it until it loads.
GAME = """
import sys
import karat

class Purse(karat.Component):
    coins: list[int]

game = karat.Game()
world, maps, saves = game.world, game.tile_maps, game.saves

@game.fixed_update
def rules(dt):
    if world.tick == 2:
        game.spawn(karat.Transform2D(), karat.TileMap(map=game.assets.load("town.tmx")))
        hero = game.spawn(karat.Transform2D(), Purse(coins=[1]), karat.Timer(seconds=0.1, repeat=True))
        game.animation.tween(hero, "Transform2D.x", [100], seconds=5)
    for town in game.entities(karat.TileMap):
        cell = (world.random.integer(0, 3), world.random.integer(0, 3))
        maps.set_tile(town, 1, cell, 3 - maps.tile(town, 1, cell))
        maps.set_layer_tint(town, 1, (world.tick, 0, 0, 255))
    for fired in world.events(karat.TimerFired):
        fired.entity.get(Purse).coins += [world.tick]
    if game.input.pressed("s"):
        saves.save("quick", "in a tick")

@game.update
def menu(dt):
    if game.input.pressed("l"):
        saves.load("quick")
    for event in world.events(karat.SaveEvent):
        print(event.outcome.name, world.tick, world.hash())

game.run()
print("END", world.tick, world.hash())
"""


class Gate(karat.Component):
    price: karat.i32 = 1
    leads_to: karat.Entity


@pytest.fixture
def town(folder):
    (folder / "town.tmx").write_text(MAP)
    karat.save_png(np.full((8, 16, 4), 255, np.uint8), folder / "tiles.png")
    with karat.Game(
        window="headless",
        renderer="null",
        run_controls=False,
        asset_folder=str(folder),
        user_folder=str(folder / "user"),
    ) as game:
        yield game


def add_json(game, path, *entities):
    game.assets.files.add_text_file(path, json.dumps({"entities": entities}))


def test_a_maps_objects_become_prefabs(town):
    add_json(town, "prefabs/Gate.prefab.json", {"components": {"Gate": {}}, "children": [{}]})
    place = town.spawn(karat.Transform2D(x=100), karat.TileMap(map=town.assets.load("town.tmx")))
    inn, other = town.scene_files.spawn_objects(place, "prefabs")
    assert (inn.id, other.id, town.world.entity_count) == ("Inn", "", 5)
    get = town.world.get
    assert get(inn.entity, Gate) == Gate(price=5, leads_to=other.entity)
    assert get(other.entity, Gate).price == 1
    assert get(inn.entity, karat.Transform2D) == karat.Transform2D(x=112, y=12)
    assert get(other.entity, karat.Transform2D) == karat.Transform2D(x=103, y=4)
    assert get(inn.entity, karat.Sprite).blend == karat.BlendMode.ADD
    assert [each.visible for each in town.tile_maps.objects(place)] == [False, True, True]


def test_textures_go_by_path_or_by_name(town):
    made = town.graphics.create_render_target("mirror", (4, 4))
    loaded = town.load_texture("tiles.png")
    for texture in (made, loaded):
        town.spawn(karat.Sprite(texture=texture))
    town.scene_files.write(town.world, "levels/a.scene.json")
    written = json.loads(town.assets.files.read_text("levels/a.scene.json"))["entities"]
    textures = [entity["components"]["Sprite"]["texture"] for entity in written]
    assert textures == [{"asset": "mirror"}, "../tiles.png"]
    town.graphics.destroy_texture(loaded)
    with karat.World() as other:
        town.scene_files.instantiate(other, "levels/a.scene.json")
        assert other.hash() == town.world.hash()
    assert town.graphics.texture_size(loaded) == (16, 8)


def test_the_engines_enums_have_their_names(game):
    api = json.loads(API.read_text())
    enums = {each["name"]: [value["text"] for value in each["values"]] for each in api["enums"]}
    events = ("Event", "Contact2D", "Contact3D")
    fields = [
        (struct["name"], field["name"], enums[field["type"]["name"]])
        for struct in api["structs"]
        if struct["component"] and not struct["name"].endswith(events)
        for field in struct["fields"]
        if field["type"]["kind"] == "enum"
    ]
    assert len(fields) > 8
    for component, field, names in fields:
        add_json(game, component + field, *({"components": {component: {field: n}}} for n in names))
        spawned = game.scene_files.instantiate(game.world, component + field)
        kind = getattr(karat, component)
        values = [getattr(game.world.get(each.entity, kind), field) for each in spawned]
        assert values == list(range(len(names)))


def script(path, key, tick, end):
    lines = [{"tick": tick, "key": key, "down": True}, {"tick": end, "end": True}]
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def test_a_save_goes_on_in_a_fresh_process_and_a_recording_needs_no_slot(town, folder):
    (folder / "main.py").write_text(GAME)
    user = folder / "user"

    def play(**controls):
        return python("main.py", cwd=folder, **controls).stdout.splitlines()

    saved, end = play(input=script(folder / "save.jsonl", "s", 19, 49), user_folder=user, seed=1)
    assert saved.startswith("SAVED 20 ")
    assert end.startswith("END 50 ")
    load = script(folder / "load.jsonl", "l", 0, 31)
    expected = [saved.replace("SAVED", "LOADED"), end]
    assert play(input=load, user_folder=user, record=folder / "run.jsonl") == expected
    shutil.rmtree(user)
    assert play(input=folder / "run.jsonl") == expected


def test_a_failed_load_is_reported_and_the_tick_runs(town, folder):
    outcomes = []
    town.engine_log.set_listener(lambda level, text: None)

    @town.update
    def listen(dt):
        outcomes.extend((e.outcome.name, e.problem) for e in town.world.events(karat.SaveEvent))

    town.saves.save("a")
    file = folder / "user/saves/a.save"
    file.write_bytes(file.read_bytes()[:-1])
    assert "checksum" in town.saves.info("a").problem
    assert not town.saves.load("a")
    town.input.send_command("karat.load", b"a")
    town.step()
    assert town.world.tick == 1
    assert [name for name, _ in outcomes] == ["SAVED", "LOAD_FAILED", "LOAD_FAILED"]
    assert "checksum" in outcomes[2][1]


def test_a_large_save_fits_in_the_input_and_ticks_that_run_again_leave_slots_alone(town):
    town.world.spawn_batch(10_000, karat.Transform2D(x=3))
    before = town.world.hash()
    town.saves.save("big")
    town.fixed_update(lambda dt: town.saves.remove("big"))
    town.schedule.run_tick(1 / 60, resimulating=True)
    assert town.saves.load("big")
    town.step()
    assert town.world.hash() == before
    assert town.saves.exists("big")
    town.step()
    assert not town.saves.exists("big")


def test_the_user_folder_is_named_after_the_game(folder, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    with karat.Game(title="Up/Down: 2", window="headless", renderer="null") as game:
        game.settings.set_text("name", "Ann")
    settings = json.loads((folder / "Up_Down_ 2/settings.json").read_text())
    assert settings == {"version": 1, "settings": {"name": "Ann"}}
