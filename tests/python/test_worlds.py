"""Side worlds, and scene files in scenes and in them."""

import enum
import json

from conftest import python

import karat
from karat import Collider2D, Transform2D


class Purse(karat.Component):
    owner: str = ""
    coins: int = 0


class Metal(enum.IntEnum):
    TIN = enum.auto()
    WHITE_GOLD = enum.auto()


class Ingot(karat.Component):
    metal: Metal = Metal.TIN


RELOADING_GAME = """\
import karat

game = karat.Game()
is_edited = game.reloader.reloading
Purse = game.component("Purse", coins=int, **({"gems": (int, 7)} if is_edited else {}))
town = game.worlds.add(name="town")
stall = town.spawn(Purse)

@town.fixed_update
def earn(dt):
    stall.get(Purse).coins += 10 if is_edited else 1
    if town.world.tick == 1:
        game.reloader.request_reload()
    print(stall.get(Purse))

game.run()
"""


def test_a_side_world_ticks_with_the_game_and_its_entities_know_it(game):
    town = game.worlds.add(name="town")
    stall = town.spawn(Purse, Transform2D(x=50), Collider2D)

    @town.fixed_update
    def earn(dt):
        for purses in town.query(Purse):
            purses.coins += 1

    hero = karat.move_entity(town.world, game.world, game.spawn(Purse("Ada", 5)))
    game.step()
    assert hero.world is town.world
    hero = karat.move_entity(source=town.world, target=game.world, entity=hero)
    game.step()
    assert (hero.get(Purse), stall.get(Purse)) == (Purse("Ada", 6), Purse("", 2))
    assert town.physics_2d.cast_ray((0, 0), (100, 0)).entity.get(Purse).coins == 2


def test_a_reload_replaces_its_systems_and_changes_its_types(folder):
    (folder / "main.py").write_text(RELOADING_GAME)
    lines = python("main.py", cwd=folder, frames=3, hot_reload=1).stdout.splitlines()
    assert lines == ["Purse(coins=1)", "Purse(coins=2)", "Purse(coins=12, gems=7)"]


def test_a_scene_file_fills_a_scene_or_a_side_world(game):
    entities = [{"id": "stall", "components": {"Purse": {"owner": "Ada"}}}]
    text = json.dumps({"version": 1, "entities": entities})
    game.assets.files.add_text_file("market.scene.json", text)
    game.world.id_of(Purse)
    town = game.worlds.add(name="town")
    (stall,) = game.scene_files.instantiate(town.world, "market.scene.json")
    assert stall.entity.get(Purse).owner == "Ada"

    found = []
    game.scene("empty")
    market = game.scene("market", file="market.scene.json")
    market.on_enter(lambda: found.extend(game.each(karat.Entity, having=Purse)))
    game.scenes.go_to("empty")
    game.scenes.load("market")
    game.step()
    assert [game.scenes.scene_of(entity) for entity in found] == ["market"]
    game.scenes.unload("market")
    game.step()
    assert game.world.entity_count == 0


def test_a_scenes_file_gives_enums_by_name_and_is_unloaded_with_it(game):
    entities = [{"components": {"Ingot": {"metal": "white_gold"}}}]
    game.assets.files.add_text_file("mint.scene.json", json.dumps({"entities": entities}))
    game.scene("mint", file="mint.scene.json", unload_assets=True)
    before = len(game.assets.loaded)
    game.scenes.push("mint")
    game.step()
    assert [ingot.metal for ingot in game.each(Ingot)] == [Metal.WHITE_GOLD]
    assert len(game.assets.loaded) == before + 1
    game.scenes.pop()
    game.step()
    assert len(game.assets.loaded) == before
