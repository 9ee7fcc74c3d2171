"""The calls that a game has as short forms of its world's."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, Unpack, overload

from karat import _component
from karat._component import Component
from karat._entity import Entity
from karat._query import Filters, Term, filter_terms

if TYPE_CHECKING:
    from karat._world import World

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
Asked: TypeAlias = type[A] | Term[A]


class ShortForms:
    """What Game, SideWorld and World share."""

    @property
    def _target(self) -> "World":
        raise NotImplementedError

    def component(self, name: str, /, *, presentation: bool = False, **fields: object) -> type[Any]:
        """Declares a component, resource or event, and returns its class.

        Each field is a type, or a type and its default. Deriving from `karat.Component` does the
        same, and tells type checkers about the fields.

            Health = game.component("Health", points=(karat.i32, 100), owner=karat.Entity)
        """
        kind = _component.define(name, fields, presentation)
        self._target.id_of(kind)
        return kind

    def spawn(self, *components: Component | type[Component]) -> Entity:
        """Makes an entity with these components. A class stands for its defaults."""
        return self._target._spawn(components)

    def query(self, *terms: Asked[Any], **filters: Unpack[Filters]) -> Iterator[Any]:
        """Goes through the entities that have these components, a table at a time.

        It gives `Columns` for each component, and an array of ids for `Entity`; several terms make
        a tuple. Spawns, despawns and added or removed components wait until the loop ends.

            for transform, velocity in game.query(karat.Transform2D, Velocity, without=Frozen):
                transform.x += velocity.x * dt
        """
        return self._target._plan(terms, filter_terms(filters)).batches()

    @overload
    def each(self, a: Asked[A], /, **filters: Unpack[Filters]) -> Iterator[A]: ...
    @overload
    def each(
        self, a: Asked[A], b: Asked[B], /, **filters: Unpack[Filters]
    ) -> Iterator[tuple[A, B]]: ...
    @overload
    def each(
        self, a: Asked[A], b: Asked[B], c: Asked[C], /, **filters: Unpack[Filters]
    ) -> Iterator[tuple[A, B, C]]: ...
    @overload
    def each(
        self, a: Asked[A], b: Asked[B], c: Asked[C], d: Asked[D], /, **filters: Unpack[Filters]
    ) -> Iterator[tuple[A, B, C, D]]: ...
    @overload
    def each(self, *terms: Asked[Any], **filters: Unpack[Filters]) -> Iterator[Any]: ...
    def each(self, *terms: Asked[Any], **filters: Unpack[Filters]) -> Iterator[Any]:
        """As `query`, but an entity at a time.

        for entity, health in game.each(karat.Entity, Health):
            if health.points <= 0:
                entity.despawn()
        """
        return self._target._plan(terms, filter_terms(filters)).rows()
