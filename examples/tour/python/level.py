"""The scene in which the game is played. Its argument is the prefab of a level."""

from karat.math import clamp, lerp
from player import Player, position_of
from tour import HEIGHT, WIDTH, Hero, Kind, Level, Patrol, State, Touch, game, journey, travel

import karat
from karat import Transform2D

CHEER_TICKS = 150
SHAKE_TICKS = 16
GROUND_LAYER = 1

level = game.scene("level")
gem = game.sheets.sprite(game.assets.load("art/gem.json"), 0)


def follow(fraction: float) -> None:
    """Moves the camera a fraction of the way to a point ahead of the hero."""
    hero, body = journey.hero.get(Hero), journey.hero.get(karat.Character2D)
    place, camera = journey.hero.position, journey.level.get(Level).camera
    x, y = camera.position
    if hero.state is State.HURT:
        x += max(SHAKE_TICKS - hero.state_ticks, 0) * (hero.state_ticks % 4 - 1.5) / 8
    else:
        # Small jumps do not lift it.
        height = place.y - 28 if body.on_floor else clamp(y, place.y - 40, place.y + 20)
        x = lerp(x, place.x + body.velocity.x * 0.45, fraction)
        y = max(lerp(y, height, fraction), place.y - 64)
    grid = game.tile_maps.info(journey.level).grid
    camera.position = (
        clamp(x, WIDTH / 2, grid.width * grid.tile_width - WIDTH / 2),
        min(y, grid.height * grid.tile_height - HEIGHT / 2),
    )


@level.on_enter
def spawn_level(prefab: str) -> None:
    journey.level = game.scene_files.spawn(prefab)
    for spawned in game.scene_files.spawn_objects(journey.level, "prefabs"):
        thing = spawned.entity
        if thing.has(Hero):
            journey.hero = thing
            thing.get(Hero).checkpoint = position_of(thing)
        elif thing.has(Touch) and thing.get(Touch).kind is Kind.GEM:
            journey.all_gems += 1
    follow(1)


@level.on_show
def play_music() -> None:
    game.audio.play_music(journey.level.get(Level).music, fade=1)


@level.fixed_update
def hero(dt: float) -> None:
    Player(journey.hero).tick(dt)


@level.fixed_update
def patrol(dt: float) -> None:
    for place, sprite, walk in game.each(Transform2D, karat.Sprite, Patrol, having=Touch):
        # The ray finds nothing over an edge, or from inside a wall.
        ahead = karat.Vec2(place.x + (-9 if walk.speed < 0 else 9), place.y)
        below = (ahead.x, ahead.y + 10)
        if not game.physics_2d.cast_ray(ahead, below, mask=GROUND_LAYER).found:
            walk.speed = -walk.speed
        place.x += walk.speed * dt
        sprite.flip_x = walk.speed < 0


@level.fixed_update
def camera(dt: float) -> None:
    follow(0.07)


@level.fixed_update
def progress(dt: float) -> None:
    hero = journey.hero.get(Hero)
    if hero.state is not State.CHEERING:
        journey.ticks += 1
    if hero.state is State.CHEERING and hero.state_ticks == CHEER_TICKS:
        travel("ending")
    elif game.input.action_pressed("pause"):
        game.scenes.push("options", argument="Paused")


@level.render
def tally(draw: karat.Draw) -> None:
    draw.set_space("screen")
    draw.sprite(gem, Transform2D(13, 13))
    draw.text(f"{journey.gems} / {journey.all_gems}", (23, 8), size=9)
    draw.text(journey.clock, (WIDTH - 8, 8), size=9, align="right")
