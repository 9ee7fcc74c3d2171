"""Puts a map on the stage, with its inhabitants, its lighting and a camera."""

import karat
from karat import Camera2D, Character2D, Sprite, TileCollider, Transform2D, Vec2
from karat.math import clamp

from engine import HEIGHT, WIDTH, Collision, Layer, asset, game, maps, scenes, sheet, world
from state import Facing, Progress, stage
from terrain import place

light_map = game.graphics.create_render_target("light map", (WIDTH, HEIGHT))


def start_afresh() -> None:
    """Forgets all progress. A new level entity has no changed tiles."""
    world.set_resource(Progress())
    if stage.level:
        stage.level.despawn()
    stage.level = game.spawn(Transform2D(), karat.TileMap(), TileCollider(layers=Collision.TERRAIN))
    scenes.keep(stage.level)


def show_map(name: str, focus: str, ambient: karat.Color | None = None) -> None:
    stage.level.get(karat.TileMap).map = asset(f"{name}.tmx")
    stage.age = 0
    game.spawn(TileCollider(map=stage.level, class_name="wall", layers=Collision.WALL))
    game.scene_files.spawn_objects(stage.level, "prefabs")
    _add_camera(ambient or maps.map_property(stage.level, "ambient").color)
    aim_camera(place(focus), 1)


def _add_camera(ambient: karat.Color) -> None:
    """A second camera sees only the lights, and its picture is multiplied over the first one's."""
    stage.camera = game.spawn(Transform2D(), Camera2D(max_layer=Layer.LIGHTS - 1))
    sees_lights = Camera2D(target=light_map, background=ambient, min_layer=Layer.LIGHTS)
    darkness = Sprite(light_map, layer=Layer.DARKNESS, blend="multiply")
    for part in (sees_lights, darkness):
        game.spawn(Transform2D(), part).parent = stage.camera


def aim_camera(target: Vec2, eagerness: float) -> None:
    """Moves it part of the way there, and keeps its view inside the map."""
    bounds = maps.info(stage.level).bounds
    view = stage.camera.get(Transform2D)
    stage.shake = -0.8 * stage.shake if abs(stage.shake) > 0.2 else 0
    x = view.x + (target.x - view.x) * eagerness
    y = view.y + (target.y - view.y) * eagerness + stage.shake
    view.x = clamp(x, WIDTH / 2, bounds.width - WIDTH / 2)
    view.y = clamp(y, HEIGHT / 2, bounds.height - HEIGHT / 2)


def animate(dt: float) -> None:
    figures = game.each(karat.Entity, karat.read(Facing), karat.read(Character2D), Sprite)
    for entity, facing, body, sprite in figures:
        x, y = facing.direction
        side = "right" if abs(x) > abs(y) else "down" if y > 0 else "up"
        gait = "walk" if abs(body.moved.x) + abs(body.moved.y) > 0.1 else "stand"
        sprite.flip_x = x < 0 and side == "right"
        game.animation.play_tag(entity, sheet, f"{facing.look} {gait} {side}")
