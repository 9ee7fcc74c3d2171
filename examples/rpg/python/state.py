"""All that the game remembers. It is in the world, so saves and rewinding need no code."""

from dataclasses import field

import karat
from karat import Color, Entity, Vec2, f32, i32

from engine import world


class Progress(karat.Component):
    """A resource: what the hero has, and has done."""

    health: i32 = 6  # Halves of hearts.
    max_health: i32 = 6
    bag: dict[str, int] = field(default_factory=dict)
    deeds: list[str] = field(default_factory=list)
    ticks: i32 = 0  # Of play, outside menus and dialogue.
    slain: i32 = 0

    def holds(self, name: str) -> bool:
        """Whether an item is in the bag, or a deed is done."""
        return name in self.bag or name in self.deeds

    def add(self, item: str, count: int) -> None:
        self.bag[item] = self.bag.get(item, 0) + count
        if self.bag[item] <= 0:
            del self.bag[item]

    def heal(self, halves: int) -> None:
        self.health = min(self.health + halves, self.max_health)


class Stage(karat.Component):
    """A resource: the entities that most systems need."""

    level: Entity = Entity()  # It shows each map in turn, and so keeps the changes to them all.
    camera: Entity = Entity()
    hero: Entity = Entity()
    age: i32 = 0  # Ticks since the map was entered.
    shake: f32 = 0  # Pixels.


class Talk(karat.Component):
    """A resource: the latest conversation."""

    name: str = ""
    face: str = ""
    lines: list[str] = field(default_factory=list)  # The first is showing.
    typed: i32 = 0  # How many of its characters.
    choices: list[str] = field(default_factory=list)
    topics: list[str] = field(default_factory=list)  # Where each choice leads.
    then: str = ""  # A scene to go to afterwards, and its argument.


class Hero(karat.Component):
    recovery: i32 = 0  # Ticks until the next swing.
    grace: i32 = 0  # Ticks in which nothing hurts.
    listener: Entity = Entity()  # The speaker that is ahead, and has something to say.


class Facing(karat.Component):
    """Chooses the tag to play from where its entity is going."""

    look: str = ""
    direction: Vec2 = Vec2(0, 1)


class Speaker(karat.Component):
    topic: str = ""


class Stroller(karat.Component):
    speed: f32 = 30  # Pixels a second.
    stops: str = ""  # Places of the map, with spaces between them.
    leg: i32 = 0  # The stop that it is bound for.
    rest: i32 = 0  # Ticks until it moves on.


class Monster(karat.Component):
    health: i32 = 1
    speed: f32 = 30  # Pixels a second.
    agility: f32 = 0.12  # How much of the way to its wanted velocity it gets in a tick.
    heading: Vec2 = Vec2(0, 0)
    halt: i32 = 0  # Ticks until it hunts again.
    color: Color = Color(255, 255, 255, 255)


class Lunger(karat.Component):
    """It gives a warning, and then throws itself at where the hero was."""

    clock: i32 = 0  # Ticks since the warning, or 0 while it waits for a chance.
    aim: Vec2 = Vec2(0, 0)


class King(karat.Component):
    awake: bool = False
    clock: i32 = 0  # Ticks since he woke.


class Flying(karat.Component):
    """Only walls are in its way."""


class Orb(karat.Component):
    """The king's missile."""


class Harmful(karat.Component):
    damage: i32 = 1  # Halves of hearts.


class Pickup(karat.Component):
    item: str = ""


class Doorway(karat.Component):
    destination: str = ""  # A map and one of its places, as in "town/start".


progress = world.set_resource(Progress())
stage = world.set_resource(Stage())
talk = world.set_resource(Talk())
