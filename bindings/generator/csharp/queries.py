"""Typed queries, for each number of columns, since C# has no variadic generics."""

from collections.abc import Iterable, Iterator
from itertools import product

from generator import spelling
from generator.csharp.syntax import REFLECTED, block, summary

MOST_COLUMNS = 6
# `Each` has an overload for every mix of reading and writing.
MOST_EACH_COLUMNS = 4

_SPANS = {"Write": "Span", "Read": "ReadOnlySpan"}
_COLUMN_TERMS = (
    ("Write", "Write", "Span", "Adds a column to change. It is marked as changed."),
    ("Read", "Read", "ReadOnlySpan", "Adds a column to read."),
    ("WriteOptional", "OptionalWrite", "Span", "As `Write`, but empty where it is absent."),
    ("ReadOptional", "OptionalRead", "ReadOnlySpan", "As `Read`, but empty where it is absent."),
)
_FILTERS = {
    "With": "Keeps the entities that have this component.",
    "Without": "Keeps the entities that lack this component.",
    "Changed": "Keeps the chunks of 256 entities in which it may have changed since the last run.",
    "Added": "Keeps the entities that gained this component since the last run.",
}


def _generic(name: str, arguments: list[str]) -> str:
    return f"{name}<{', '.join(arguments)}>" if arguments else name


def _query_type(columns: list[str]) -> str:
    return _generic("Query", columns) if columns else "EntityQuery"


def _head(declaration: str, columns: list[str]) -> list[str]:
    return [declaration, *(f"    where {each} : allows ref struct" for each in columns)]


def _term(result: str, name: str, kind: str, doc: str) -> list[str]:
    return [
        *summary(doc, 1),
        f"public {result} {name}<{REFLECTED} T>()",
        f"    where T : unmanaged => new(Plan.Then<T>(TermKind.{kind}));",
    ]


def _enumerator(batch: str) -> Iterator[str]:
    members = [
        ["private QueryPass _pass;"],
        ["internal Enumerator(QueryPlan plan) => _pass = new QueryPass(plan);"],
        [*summary("The batch."), f"public readonly {batch} Current => new(_pass);"],
        [*summary("Goes to the next batch."), "public readonly bool MoveNext() => _pass.Next();"],
        [*summary("Ends the pass."), "public void Dispose() => _pass.Dispose();"],
    ]
    yield from summary(
        "One pass. Spawns, despawns and other structural changes wait for its end.", 1
    )
    yield from block("public ref struct Enumerator", spelling.spaced(members))


def _query_members(columns: list[str]) -> Iterator[Iterable[str]]:
    yield [f"internal {'Query' if columns else 'EntityQuery'}(QueryPlan plan) => Plan = plan;"]
    yield ["internal QueryPlan Plan { get; }"]
    if len(columns) < MOST_COLUMNS:
        for name, kind, span, doc in _COLUMN_TERMS:
            yield _term(_query_type([*columns, f"{span}<T>"]), name, kind, doc)
    yield from (_term(_query_type(columns), name, name, doc) for name, doc in _FILTERS.items())
    yield [
        *summary("How many entities match, leaving `Changed` and `Added` aside.", 1),
        "public int Count() => Plan.Count();",
    ]
    yield [*summary("Starts a pass."), "public Enumerator GetEnumerator() => new(Plan);"]
    yield _enumerator(_generic("QueryBatch", columns))


def _deconstruct(parts: dict[str, str], doc: str) -> list[str]:
    parameters = ", ".join(f"out {type_} {name.lower()}" for name, type_ in parts.items())
    stores = (f"{name.lower()} = {name};" for name in parts)
    return [*summary(doc), *block(f"public void Deconstruct({parameters})", stores)]


def _batch_members(columns: list[str]) -> Iterator[Iterable[str]]:
    parts = {f"Column{number + 1}": each for number, each in enumerate(columns)}
    loads = (f"{name} = pass.Column<{parts[name]}>({index});" for index, name in enumerate(parts))
    yield block("internal QueryBatch(QueryPass pass)", ["Entities = pass.Entities();", *loads])
    yield [*summary("The entity of each row."), "public ReadOnlySpan<Entity> Entities { get; }"]
    for name, type_ in parts.items():
        yield [*summary("A column, in the query's order."), f"public {type_} {name} {{ get; }}"]
    if len(columns) == 1:
        yield [
            *summary("Gives the column."),
            "public static implicit operator T1(QueryBatch<T1> batch) => batch.Column1;",
        ]
    elif columns:
        yield _deconstruct(parts, "Gives the columns.")
    if columns:
        everything = {"Entities": "ReadOnlySpan<Entity>"} | parts
        yield _deconstruct(everything, "Gives the entities and the columns.")


def types() -> Iterator[Iterable[str]]:
    for count in range(MOST_COLUMNS + 1):
        columns = [f"T{number + 1}" for number in range(count)]
        head = _head(f"public readonly struct {_query_type(columns)}", columns)
        yield [
            *summary("The entities that match some terms. `foreach` gives them a batch at a time."),
            *block(head, spelling.spaced(_query_members(columns))),
        ]
        head = _head(f"public readonly ref struct {_generic('QueryBatch', columns)}", columns)
        yield [
            *summary("Entities that lie side by side, with a span over each of their columns."),
            *block(head, spelling.spaced(_batch_members(columns))),
        ]


def _each_form(uses: tuple[str, ...], with_entity: bool) -> tuple[list[str], list[str]]:
    """A delegate, and the overload that takes it."""
    components = [f"T{number + 1}" for number in range(len(uses))]
    modifiers = ["ref" if use == "Write" else "in" for use in uses]
    parameters = [f"{how} T{n + 1} component{n + 1}" for n, how in enumerate(modifiers)]
    passed = [f"{how} column{n + 1}[row]" for n, how in enumerate(modifiers)]
    if with_entity:
        parameters.insert(0, "EntityRef entity")
        passed.insert(0, "new EntityRef(query.Plan.World, entities[row])")
    action = _generic("Entity" * with_entity + "".join(uses), components)
    spans = [f"{_SPANS[use]}<{each}>" for use, each in zip(uses, components, strict=True)]
    batch = [
        "var entities = batch.Entities;",
        *(f"var column{n + 1} = batch.Column{n + 1};" for n in range(len(uses))),
        *block(
            "for (var row = 0; row < entities.Length; row++)", [f"action({', '.join(passed)});"]
        ),
    ]
    body = [
        "using var loan = query.Plan.BeginEach();",
        *block("foreach (var batch in query)", batch),
    ]
    head = [
        f"public static void {_generic('Each', components)}(",
        f"    this {_query_type(spans)} query,",
        f"    RowAction.{action} action)",
    ]
    return (
        [*summary("Takes one row."), f"public delegate void {action}({', '.join(parameters)});"],
        [*summary("Calls `action` for each entity.", 1, ["action"]), *block(head, body)],
    )


def each() -> Iterator[Iterable[str]]:
    forms = [
        _each_form(uses, with_entity)
        for count in range(MOST_EACH_COLUMNS + 1)
        for uses in product(_SPANS, repeat=count)
        for with_entity in (False, True)
        if uses or with_entity
    ]
    yield [
        *summary("What `Each` calls: a written component is `ref`, and one that is read is `in`."),
        *block("public static class RowAction", spelling.spaced(form[0] for form in forms)),
    ]
    yield [
        *summary("Goes through a query one entity at a time."),
        *block("public static class QueryExtensions", spelling.spaced(form[1] for form in forms)),
    ]
