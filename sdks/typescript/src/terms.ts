// What a query asks for, and the types of what it then gives.
import type { EntityColumn, ReadonlyColumns } from "./column.js";
import { type Component, isComponent, type Writable } from "./component.js";
import type { Entity } from "./entity.js";
import type { TermKind } from "./generated/query.js";

/** A condition on one component. */
export interface Term<Kind extends TermKind = TermKind, C extends Component = Component> {
  readonly kind: Kind;
  readonly component: C;
}

/** A component alone is read and written. `Entity` gives the entity itself. */
export type Asked = Component | Term | typeof Entity;

const known = new WeakMap<Component, Partial<Record<TermKind, Term>>>();

/** The same term is always the same object, by which a world finds its query again. */
function term<Kind extends TermKind, C extends Component>(kind: Kind, component: C): Term<Kind, C> {
  if (!isComponent(component)) {
    throw new TypeError("a term needs a component");
  }
  let terms = known.get(component);
  if (!terms) {
    terms = {};
    known.set(component, terms);
  }
  return (terms[kind] ??= { kind, component }) as Term<Kind, C>;
}

/** Only reads the component, so that it is not marked as changed. */
export function read<C extends Component>(component: C): Term<"read", C> {
  return term("read", component);
}

/** Gives null where the component is absent. */
export function optional<C extends Component>(component: C): Term<"optional_write", C>;
export function optional<C extends Component>(term: Term<"read", C>): Term<"optional_read", C>;
export function optional(asked: Component | Term<"read">): Term {
  return isComponent(asked)
    ? term("optional_write", asked)
    : term("optional_read", asked.component);
}

/** Matches entities that have the component, and gives nothing for it. */
export function having(component: Component): Term<"with"> {
  return term("with", component);
}

/** Matches entities that lack the component. */
export function without(component: Component): Term<"without"> {
  return term("without", component);
}

/**
 * Matches entities whose component may have changed since this system last ran the query. Changes
 * are tracked for chunks of 256 entities, so unchanged neighbours match too.
 */
export function changed(component: Component): Term<"changed"> {
  return term("changed", component);
}

/** Matches entities that gained the component since this system last ran the query. */
export function added(component: Component): Term<"added"> {
  return term("added", component);
}

type Given<Kind, ToRead, ToWrite> = Kind extends "read"
  ? [ToRead]
  : Kind extends "optional_read"
    ? [ToRead | null]
    : Kind extends "optional_write"
      ? [ToWrite | null]
      : [];

type RowPart<A> =
  A extends Component<infer Value>
    ? [Writable<Value>]
    : A extends Term<infer Kind, Component<infer Value>>
      ? Given<Kind, Value, Writable<Value>>
      : [Entity];

type BatchPart<A> =
  A extends Component<unknown, infer Columns>
    ? [Columns]
    : A extends Term<infer Kind, Component<unknown, infer Columns>>
      ? Given<Kind, ReadonlyColumns<Columns>, Columns>
      : [EntityColumn];

/** What `each` gives for one entity. Filters give nothing. */
export type Row<Terms> = Terms extends readonly [infer First, ...infer Rest]
  ? [...RowPart<First>, ...Row<Rest>]
  : [];

/** What `query` gives for one batch. Filters give nothing. */
export type Batch<Terms> = Terms extends readonly [infer First, ...infer Rest]
  ? [...BatchPart<First>, ...Batch<Rest>]
  : [];
