// A game's own components, whose types are inferred from their declarations.
import * as codecs from "./codecs.js";
import type { Column } from "./column.js";
import { type ComponentType, type Layout, makeType } from "./component.js";
import { type FieldDefInit, type FieldType, layOut } from "./generated/component.js";
import { snakeCase } from "./names.js";
import { storedText } from "./stored.js";

declare const types: unique symbol;

/** One field of a component, from a function of `field`. */
export class Field<Value, Init = Value, Columns = never> {
  declare readonly [types]: { value: Value; columns: Columns; take(init: Init): void };
  /** @internal */
  readonly _def: FieldDefInit & { readonly type: FieldType };
  /** @internal */
  readonly _codec: codecs.Codec<Value, Init>;
  /** @internal */
  readonly _default: unknown;
  /** @internal */
  readonly _names: readonly string[] | undefined;

  /** @internal */
  constructor(
    def: FieldDefInit & { readonly type: FieldType },
    codec: codecs.Codec<Value, Init>,
    value: Init,
    names?: readonly string[],
  ) {
    this._def = def;
    this._codec = codec;
    this._default = value;
    this._names = names;
  }
}

type AnyField = Field<unknown, never, unknown>;

/** Fields by name. A number, a boolean or a string is the default of a field of that type. */
export type Schema = Readonly<Record<string, AnyField | number | boolean | string>>;

type FieldOf<Entry> = Entry extends AnyField
  ? Entry
  : Entry extends number
    ? Field<number, number, Column<Float64Array>>
    : Entry extends boolean
      ? Field<boolean, boolean, Column<Uint8Array>>
      : Field<string>;

type TypesOf<Entry> = FieldOf<Entry>[typeof types];

type ValuesOf<S extends Schema> = { readonly [Key in keyof S]: TypesOf<S[Key]>["value"] };

type InitOf<S extends Schema> = {
  readonly [Key in keyof S]?: Parameters<TypesOf<S[Key]>["take"]>[0] | undefined;
};

type ColumnsOf<S extends Schema> = {
  readonly [Key in keyof S as [TypesOf<S[Key]>["columns"]] extends [never] ? never : Key]: TypesOf<
    S[Key]
  >["columns"];
};

export interface ComponentOptions {
  /**
   * Keeps a resource or an event out of the simulation: it is not in snapshots or the hash, and
   * frame code may change it.
   */
  readonly presentation?: boolean;
}

function fieldOf(entry: Schema[string]): AnyField {
  switch (typeof entry) {
    case "number":
      return new Field({ type: "f64" }, codecs.f64, entry);
    case "boolean":
      return new Field({ type: "bool" }, codecs.bool, entry);
    case "string":
      return new Field({ type: "string" }, storedText, entry);
  }
  if (!(entry instanceof Field)) {
    throw new TypeError(`${codecs.describe(entry)} is not a field such as field.f32(0)`);
  }
  return entry;
}

/** The engine checks the declaration and places the fields. */
function layoutOf(name: string, schema: Schema, presentation: boolean): Layout {
  const entries = Object.entries(schema).map(([key, entry]) => ({ key, field: fieldOf(entry) }));
  const fields = entries.map(({ key, field }) => ({ ...field._def, name: snakeCase(key) }));
  const { offsets, size } = layOut({ name, fields, presentation });
  const slots = entries.map(({ key, field }, index) => ({
    key,
    offset: offsets[index],
    codec: field._codec,
    usual: field._default,
  }));
  const words = new Map(
    entries.flatMap(({ key, field }) =>
      field._names ? [[snakeCase(key), field._names.map(snakeCase)] as const] : [],
    ),
  );
  const codec: codecs.Codec<object, Record<string, unknown>> = {
    size,
    read(at, scope) {
      const value: Record<string, unknown> = {};
      for (const slot of slots) {
        value[slot.key] = slot.codec.read(at + slot.offset, scope);
      }
      return value;
    },
    write(at, init, scope) {
      for (const slot of slots) {
        slot.codec.write(at + slot.offset, (init[slot.key] ?? slot.usual) as never, scope);
      }
    },
  };
  return { codec, slots, declaration: { fields, presentation, words } };
}

/**
 * Defines a type of component, resource or event. Without fields, it is a tag. The engine, and so
 * scene files, know the fields by their names in snake_case.
 *
 * @example
 * const Hero = component("Hero", { speed: 80, lives: field.i32(3), target: field.entity() });
 * const hero = game.spawn(Hero({ lives: 5 }));
 * hero.get(Hero).lives -= 1;
 */
export function component<S extends Schema = Record<string, never>>(
  name: string,
  schema: S = {} as S,
  options: ComponentOptions = {},
): ComponentType<ValuesOf<S>, InitOf<S>, ColumnsOf<S>> {
  const layout = layoutOf(name, schema, options.presentation ?? false);
  return makeType(name, () => layout);
}
