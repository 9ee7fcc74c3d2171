// What all components have in common, whether the engine or a game defines them.
import { type Codec, describe, type Handle, handle, type Scope, writeSpan } from "./codecs.js";
import * as codecs from "./codecs.js";
import { KaratError } from "./errors.js";
import type { FieldDefInit } from "./generated/component.js";
import * as memory from "./memory.js";

declare const types: unique symbol;

/** A type of component, resource or event. `Value` has its fields. */
export interface Component<Value = unknown, Columns = unknown> {
  /** Its name in the engine, and so in scene files. */
  readonly name: string;
  readonly [types]: { value: Value; columns: Columns };
  /** @internal */
  readonly _layout: Layout;
}

/** A component that can be called to give a value, such as for `spawn`. */
export interface ComponentType<Value, Init, Columns> extends Component<Value, Columns> {
  /** A field that is left out has its default. */
  (fields?: Init): ComponentValue<Value>;
}

/** A copy of a component's fields. */
export type ValueOf<C extends Component> = C[typeof types]["value"];

/** A component where it is, in its world. Assigning to a field changes the world. */
export type Ref<C extends Component> = Writable<ValueOf<C>>;

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** @internal */
export interface Slot {
  readonly key: string;
  readonly offset: number;
  readonly codec: Codec<unknown, never>;
}

/** @internal */
export interface Layout {
  readonly codec: Codec<unknown, never>;
  readonly slots: readonly Slot[];
  /** The engine has declared its own components already. */
  readonly declaration: {
    readonly fields: readonly FieldDefInit[];
    readonly presentation: boolean;
    /** For each enum field, the words that scene files use. */
    readonly words: ReadonlyMap<string, readonly string[]>;
  } | null;
}

/** A component's type with values for its fields. It is in no world yet. */
export class ComponentValue<Value = unknown> {
  readonly component: Component<Value>;
  /** @internal */
  readonly _fields: object;

  /** @internal */
  constructor(component: Component<Value>, fields: object) {
    this.component = component;
    this._fields = fields;
  }
}

/** @internal */
export function makeType<Value, Init, Columns>(
  name: string,
  makeLayout: () => Layout,
): ComponentType<Value, Init, Columns> {
  let layout: Layout | undefined;
  const call = (fields: object = {}): ComponentValue<Value> => new ComponentValue(type, fields);
  const type = Object.defineProperties(call, {
    name: { value: name },
    _layout: { get: () => (layout ??= makeLayout()) },
  }) as unknown as ComponentType<Value, Init, Columns>;
  return type;
}

/** The slots come late, since their codecs are in modules that may not have run. @internal */
export function builtIn<Value, Init, Columns>(
  name: string,
  codec: Codec<Value, Init>,
  slots: () => Slot[],
): ComponentType<Value, Init, Columns> {
  return makeType(name, () => ({ codec, slots: slots(), declaration: null }));
}

/** @internal */
export function isComponent(value: unknown): value is Component {
  return typeof value === "function" && "_layout" in value;
}

/** A reload can give a name other fields, whose memory the old layout would overrun. @internal */
export function requireSize(component: Component, inEngine: number): void {
  if (inEngine !== component._layout.codec.size) {
    throw new KaratError("invalid_state", `a reload has given ${component.name} other fields`);
  }
}

/** Writes values side by side, with zeros between fields, and returns their start. @internal */
export function encode(component: Component, values: readonly object[], scope: Scope): number {
  const { codec } = component._layout;
  const length = values.length * codec.size;
  const start = memory.allocate(length);
  memory.bytes.fill(0, start, start + length);
  for (let index = 0; index < values.length; index++) {
    const at = memory.push(0);
    codec.write(start + index * codec.size, values[index] as never, scope);
    memory.pop(at);
  }
  return start;
}

/** As `encode`, to an array of its own. @internal */
export function toBytes(component: Component, values: readonly object[], scope: Scope): Uint8Array {
  const at = memory.push(0);
  try {
    const start = encode(component, values, scope);
    return memory.bytes.slice(start, start + values.length * component._layout.codec.size);
  } finally {
    memory.pop(at);
  }
}

/** A component, resource or event type in one world. */
export type ComponentId = Handle<"ComponentId">;
/** A component, or its id. */
export type ComponentIdInit = Component | ComponentId | null;

/** A component's id with the bytes of its value, laid out as `world.componentInfo` says. */
export interface ComponentData {
  readonly component: ComponentId | null;
  /** Empty means its defaults. */
  readonly bytes: Uint8Array;
}
/** A value such as `Transform2D({ x: 10 })`, or the same as bytes. */
export type ComponentDataInit = ComponentValue | ComponentData;

const idCodec = handle<ComponentId>();

/** @internal */
export const ComponentIdCodec: Codec<ComponentId | null, ComponentIdInit> = {
  ...idCodec,
  write(at, value, scope) {
    idCodec.write(at, isComponent(value) ? scope._world.idOf(value) : value, scope);
  },
};

/** @internal */
export const ComponentDataCodec: Codec<ComponentData, ComponentDataInit> = {
  size: idCodec.size + codecs.bytes.size,
  read: (at, scope) => ({
    component: idCodec.read(at, scope),
    bytes: codecs.bytes.read(at + idCodec.size, scope),
  }),
  write(at, data, scope) {
    if (isComponent(data)) {
      throw new TypeError(`${data.name} is a type: call it for a value, as in ${data.name}()`);
    }
    if (typeof data !== "object" || !("component" in data)) {
      throw new TypeError(`${describe(data)} is not a value such as Transform2D({ x: 10 })`);
    }
    ComponentIdCodec.write(at, data.component, scope);
    if (data instanceof ComponentValue) {
      const start = encode(data.component, [data._fields], scope);
      writeSpan(at + idCodec.size, start, data.component._layout.codec.size);
    } else {
      codecs.bytes.write(at + idCodec.size, data.bytes, scope);
    }
  },
};
