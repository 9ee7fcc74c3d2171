"""Walking, talking, fighting and picking things up."""

import karat
from karat import Character2D, Entity, Rect, Vec2
from karat.math import angle_of, normalize

import dialogue
import monsters
import terrain
from engine import Collision, game, play, scenes, spawn, world
from state import Doorway, Facing, Harmful, Hero, Pickup, Speaker, progress, stage

SPEED, KNOCKBACK = 84, 360  # Pixels a second.
SWING_TICKS = 18
GRACE_TICKS = 70


def _near(position: Vec2, radius: float, layer: Collision) -> list[Entity]:
    probe = karat.Probe2D(shape="circle", radius=radius, position=position)
    return game.physics_2d.overlap_shape(probe, mask=layer, sensors=True)


def walk(dt: float) -> None:
    push = game.input.action_vector("left", "right", "up", "down")
    swinging = stage.hero.get(Hero).recovery > SWING_TICKS / 2
    if push != (0, 0) and not swinging:
        stage.hero.get(Facing).direction = normalize(push)
    body = stage.hero.get(Character2D)
    body.velocity += (push * (SPEED / 3 if swinging else SPEED) - body.velocity) * 0.3


def act(dt: float) -> None:
    """One button talks to what is ahead, or else swings at it."""
    hero = stage.hero.get(Hero)
    here, direction = stage.hero.position, stage.hero.get(Facing).direction
    hero.recovery = max(hero.recovery - 1, 0)
    hero.listener = _find_listener(here, direction)
    if hero.recovery or not game.input.action_pressed("act"):
        return
    if hero.listener:
        dialogue.begin(hero.listener.get(Speaker).topic)
        if hero.listener.has(Facing):
            hero.listener.get(Facing).direction = -direction
    elif progress.holds("sword"):
        hero.recovery = SWING_TICKS
        _swing(here, direction)


def _find_listener(here: Vec2, direction: Vec2) -> Entity:
    """There is no talking with a monster close by."""
    for speaker in _near(here + direction * 10, 8, Collision.SPEAKER):
        if dialogue.has_news(speaker.get(Speaker).topic) and not _near(here, 28, Collision.MONSTER):
            return speaker
    return Entity()


def _swing(here: Vec2, direction: Vec2) -> None:
    play("swing")
    spawn("slash", Vec2(0, -4), stage.hero).get(karat.Transform2D).rotation = angle_of(direction)
    target = here + direction * 13
    for monster in _near(target, 13, Collision.MONSTER):
        if monster.alive:
            monsters.strike(monster, 2 if progress.holds("keen edge") else 1, direction)
    for spot in terrain.smash(Rect(target.x - 7, target.y - 7, 14, 14)):
        if world.random.chance(0.55):
            spawn("heart" if world.random.chance(0.2) else "coin", spot)


def suffer(dt: float) -> None:
    hero, here = stage.hero.get(Hero), stage.hero.position
    if hero.grace:
        hero.grace -= 1
        stage.hero.get(karat.Sprite).visible = hero.grace % 8 < 5
    elif foes := _near(here, 4, Collision.HARM):
        play("hurt")
        hero.grace = GRACE_TICKS
        stage.shake = 3
        stage.hero.get(Character2D).velocity = normalize(here - foes[0].position) * KNOCKBACK
        progress.health = max(progress.health - foes[0].get(Harmful).damage, 0)
        if not progress.health:
            scenes.push("defeat")


def touch(dt: float) -> None:
    """Pickups and doorways are sensors that only the hero sets off."""
    for contact in world.events(karat.Contact2D):
        if contact.phase != karat.ContactPhase.ENTER or not contact.a.alive:
            continue
        if contact.a.has(Doorway):
            scenes.go_to("area", argument=contact.a.get(Doorway).destination, transition="fade")
        elif contact.a.has(Pickup):
            _collect(contact.a.get(Pickup).item)
            contact.a.despawn()


def _collect(item: str) -> None:
    if item == "ember":
        dialogue.begin("ember")
    elif item == "heart":
        play("heal")
        progress.heal(2)
    else:
        play("coin")
        progress.add(item, 1)
