"""Queries: their terms, and the two ways through their results."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypedDict, TypeVar

import numpy as np

from karat import _native
from karat._api import QueryRun, QueryTerm, TermKind
from karat._columns import Columns
from karat._component import Component
from karat._entity import Entity

if TYPE_CHECKING:
    from karat._world import World

C = TypeVar("C", bound=Component)
T_co = TypeVar("T_co", covariant=True)

Kinds: TypeAlias = type[Component] | Iterable[type[Component]]


@dataclass(frozen=True, slots=True)
class Term(Generic[T_co]):
    """How a query asks for a component. A class by itself asks to read and write it."""

    component: type[Any]
    kind: TermKind


class Filters(TypedDict, total=False):
    """Conditions that give no values. Each is one class or several."""

    having: Kinds
    without: Kinds
    changed: Kinds
    added: Kinds


_FILTER_KINDS = {
    "having": TermKind.WITH,
    "without": TermKind.WITHOUT,
    "changed": TermKind.CHANGED,
    "added": TermKind.ADDED,
}


def read(kind: type[C]) -> Term[C]:
    """Asks only to read a component, so that it is not marked as changed."""
    return Term(kind, TermKind.READ)


def optional(term: type[C] | Term[C]) -> Term[C | None]:
    """Also matches entities that lack the component, and gives None for them."""
    required = _as_term(term)
    reads = required.kind in (TermKind.READ, TermKind.OPTIONAL_READ)
    return Term(required.component, TermKind.OPTIONAL_READ if reads else TermKind.OPTIONAL_WRITE)


def _as_term(term: object) -> Term[Any]:
    if isinstance(term, Term):
        return term
    if not isinstance(term, type) or not issubclass(term, Component | Entity):
        raise TypeError(f"a query takes component classes and Entity, not {term!r}")
    return Term(term, TermKind.WRITE)


def filter_terms(filters: Filters) -> tuple[Term[Any], ...]:
    terms: list[Term[Any]] = []
    for name, given in filters.items():
        if name not in _FILTER_KINDS:
            raise TypeError(f"a query has no filter {name!r}; it has {', '.join(_FILTER_KINDS)}")
        kinds = given if isinstance(given, Iterable) else [given]
        terms += [Term(_as_term(kind).component, _FILTER_KINDS[name]) for kind in kinds]
    return tuple(terms)


class _Output(NamedTuple):
    """One of the values that a query gives. Index -1 is the entity."""

    kind: type[Any]
    index: int  # type: ignore[assignment]
    component_id: int


class Plan:
    """A query of one world, and where to find each value that it gives."""

    def __init__(
        self, world: "World", terms: tuple[object, ...], filters: tuple[Term[Any], ...]
    ) -> None:
        self._world = world
        self._outputs: list[_Output] = []
        asked: list[QueryTerm] = []
        for term in map(_as_term, terms):
            component = term.component
            if component is Entity:
                self._outputs.append(_Output(Entity, -1, 0))
                continue
            id_ = world.id_of(component)
            if not component._slots:
                name = component.__name__
                raise TypeError(f"{name} is a tag, and has no values; ask for having={name}")
            self._outputs.append(_Output(component, len(asked), id_.id))
            asked.append(QueryTerm(id_, term.kind))
        asked += [QueryTerm(world.id_of(term.component), term.kind) for term in filters]
        self.query = world.make_query(asked)

    def batches(self) -> Iterator[Any]:
        with QueryRun(self._world, self.query) as run:
            while run.next():
                values = tuple([_batch_value(run, output) for output in self._outputs])
                yield values[0] if len(values) == 1 else values

    def rows(self) -> Iterator[Any]:
        with QueryRun(self._world, self.query) as run:
            while run.next():
                yield from self._rows_of_batch(run)

    def _rows_of_batch(self, run: QueryRun) -> Iterator[Any]:
        entities = _native.column(run, -1)
        assert entities is not None
        iterators: list[Iterator[Any]] = []
        closers: list[Callable[[], None]] = []
        for kind, index, component_id in self._outputs:
            if index < 0:
                iterators.append(_native.Rows(self._world, entities))
            elif (memory := _native.column(run, index)) is None:
                iterators.append(repeat(None, len(entities)))
            else:
                rows = _native.Rows(self._world, entities, memory, kind, component_id)
                iterators.append(rows)
                closers.append(rows.close)
        try:
            yield from iterators[0] if len(iterators) == 1 else zip(*iterators, strict=True)
        finally:
            # From here on, a reference that the script has kept looks its component up.
            for close in closers:
                close()


def _batch_value(run: QueryRun, output: _Output) -> object:
    memory = _native.column(run, output.index)
    if memory is None:
        return None
    if output.index < 0:
        return np.ndarray(len(memory), np.uint64, memory)
    return Columns._over(output.kind, len(memory), memory)
