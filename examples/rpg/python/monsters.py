"""Monsters, who hunt by flow fields, and their king."""

import math

import karat
import numpy as np
from karat import Character2D, Entity, Transform2D, Vec2
from karat.math import distance, normalize

import dialogue
from engine import game, play, scatter, sheet, spawn, world
from state import Facing, Flying, King, Lunger, Monster, Orb, progress, stage

SCENT = 7  # How many cells away they notice the hero.
POUNCE = 24  # Within so many pixels they go straight for the hero.
LUNGE_REACH = 46  # Pixels.
KNOCKBACK, LUNGE_SPEED, ORB_SPEED = 190, 340, 64  # Pixels a second.
LUNGE_CYCLE, LUNGE_WARNING = 130, 32  # Ticks.
ORB_COLOR = karat.Color(201, 107, 255)
KING_HEALTH = 20
KING_CYCLE, KING_CROUCH = 200, 40  # Ticks.


def hunt(dt: float) -> None:
    hero = stage.hero.position
    game.profiler.begin_zone("flow fields")
    on_foot = game.paths.flow_to(stage.level, [hero], max_cost=SCENT, cost_property="")
    by_air = game.paths.flow_to(stage.level, [hero], max_cost=SCENT, solid_property="tall")
    game.profiler.end_zone()
    terms = (karat.read(Transform2D), Monster, Character2D)
    for batch in game.query(*terms, without=Flying):
        _steer(on_foot, hero, *batch)
    for batch in game.query(*terms, having=Flying):
        _steer(by_air, hero, *batch)
    for monster, facing in game.each(karat.read(Monster), Facing):
        if monster.heading != (0, 0) and not monster.halt:
            facing.direction = monster.heading


def _steer(
    field: karat.FlowField,
    hero: Vec2,
    places: karat.Columns,
    monsters: karat.Columns,
    bodies: karat.Columns,
) -> None:
    """A whole table of monsters at once. They gain speed gradually, so a blow throws them back."""
    heading = monsters.heading
    field.steer(places.x, places.y, heading[:, 0], heading[:, 1])
    offset = np.column_stack((hero.x - places.x, hero.y - places.y))
    gap = np.sqrt((offset * offset).sum(axis=1, keepdims=True))
    np.divide(offset, gap + 0.01, out=heading, where=gap < POUNCE)
    monsters.halt = np.maximum(monsters.halt - 1, 0)
    wanted = heading * np.where(monsters.halt, 0, monsters.speed)[:, None]
    bodies.velocity += (wanted - bodies.velocity) * monsters.agility[:, None]


def lunge(dt: float) -> None:
    hero = stage.hero.position
    for entity, lunger, monster in game.each(Entity, Lunger, Monster):
        if lunger.clock:
            lunger.clock = (lunger.clock + 1) % LUNGE_CYCLE
            if lunger.clock == LUNGE_WARNING:
                play("swing")
                entity.get(Character2D).velocity = lunger.aim * LUNGE_SPEED
        elif distance(entity.position, hero) < LUNGE_REACH and game.paths.sees_between(
            stage.level, entity.position, hero
        ):
            lunger.clock = 1
            lunger.aim = normalize(hero - entity.position)
            monster.halt = 2 * LUNGE_WARNING
            spawn("alarm", Vec2(0, -20), entity)


def rule(dt: float) -> None:
    """The king crouches as a warning, and then spits a ring of orbs. Wounded, he calls for help."""
    for entity, king, monster in list(game.each(Entity, King, Monster)):
        here = entity.position
        if not king.awake:
            if distance(here, stage.hero.position) < 72:
                king.awake = True
                dialogue.begin("king")
            continue
        king.clock += 1
        cycle, moment = divmod(king.clock, KING_CYCLE)
        furious = monster.health <= KING_HEALTH / 2
        crouching = moment >= KING_CYCLE - KING_CROUCH
        monster.speed = 0 if crouching else 36 if furious else 24
        game.animation.play_tag(entity, sheet, "king crouch" if crouching else "king")
        if moment == 0:
            _spit(here, 12 if furious else 8, cycle / 2)
            if furious and cycle % 2:
                spawn("slime", here)


def burst_orbs(dt: float) -> None:
    for entity, body in game.each(Entity, karat.read(Character2D), having=Orb):
        if body.on_wall:
            scatter(entity.position, ORB_COLOR, 4)
            entity.despawn()


def _spit(origin: Vec2, count: int, twist: float) -> None:
    play("spit")
    stage.shake = 2
    for index in range(count):
        angle = (index + twist) * math.tau / count
        spawn("orb", origin).get(Character2D).velocity = karat.math.rotate((ORB_SPEED, 0), angle)


def strike(entity: Entity, damage: int, direction: Vec2) -> None:
    monster, here = entity.get(Monster), entity.position
    monster.health -= damage
    scatter(here, monster.color, 8 if monster.health > 0 else 26)
    if monster.health > 0:
        play("hit")
        monster.halt = max(monster.halt, 10)
        entity.get(Character2D).velocity = direction * KNOCKBACK
        entity.get(karat.Sprite).tint = "#ff4040"
        game.animation.tween_color(entity, "Sprite.tint", "#ffffff", seconds=0.25)
        return
    play("slay")
    progress.slain += 1
    if entity.has(King):
        _dethrone(here)
    else:
        entity.despawn()
        spawn("heart" if world.random.chance(0.3) else "coin", here)


def _dethrone(throne: Vec2) -> None:
    """The gloom lifts, and takes every monster along."""
    play("rumble")
    stage.shake = 8
    progress.deeds.append("king slain")
    for entity, monster in game.each(Entity, karat.read(Monster)):
        scatter(entity.position, monster.color, 90 if entity.has(King) else 20)
        entity.despawn()
    for entity in game.each(Entity, having=Orb):
        entity.despawn()
    spawn("ember", throne)
