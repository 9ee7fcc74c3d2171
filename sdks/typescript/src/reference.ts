// Objects whose properties are a component's fields, in the engine's memory.
import type { Codec, ScalarCodec } from "./codecs.js";
import { type Component, type ComponentId, requireSize, type Slot } from "./component.js";
import { KaratError } from "./errors.js";
import * as raw from "./generated/raw.js";
import type { Block } from "./host.js";
import * as memory from "./memory.js";
import type { World } from "./world.js";

/** Finds a component wherever it is now. */
export interface Place {
  readonly world: World;
  /** To write is to mark the component as changed. */
  address(toWrite: boolean): number;
}

export class EntityPlace implements Place {
  readonly #id: ComponentId;

  constructor(
    readonly world: World,
    private readonly entity: bigint,
    private readonly component: Component,
  ) {
    this.#id = world.idOf(component);
  }

  address(toWrite: boolean): number {
    const find = toWrite ? raw.worldWriteComponent : raw.worldReadComponent;
    const { address, count } = find(this.world._id, this.entity, this.#id);
    requireSize(this.component, count);
    return address;
  }
}

export class ResourcePlace implements Place {
  readonly #id: ComponentId;

  constructor(
    readonly world: World,
    private readonly resource: Component,
  ) {
    this.#id = world.idOf(resource);
  }

  address(toWrite: boolean): number {
    const find = toWrite ? raw.worldWriteResource : raw.worldReadResource;
    const { address, count } = find(this.world._id, this.#id);
    requireSize(this.resource, count);
    return address;
  }
}

/** The right to one column of a batch, which lasts while a loop is at that batch. */
export class Lease {
  #toRead: Block | null;
  #toWrite: Block | null;

  constructor(block: Block, writable: boolean) {
    this.#toRead = block;
    this.#toWrite = writable ? block : null;
  }

  // These two are short, so that V8 inlines them into a loop that uses many fields.

  get toRead(): Block {
    return this.#toRead ?? this.#refuse();
  }

  get toWrite(): Block {
    return this.#toWrite ?? this.#refuse();
  }

  end(): void {
    this.#toRead = this.#toWrite = null;
  }

  #refuse(): never {
    if (this.#toRead) {
      throw new TypeError("this query only reads the component");
    }
    throw new KaratError("stale_handle", "a component from `each` was used after its loop", {
      hint: "keep the entity, and call its `get`",
    });
  }
}

/** Shared by the components of one entity, so that a loop moves them all at once. */
export interface Cursor {
  row: number;
}

class RowPlace implements Place {
  constructor(
    readonly world: World,
    readonly lease: Lease,
    readonly cursor: Cursor,
    private readonly stride: number,
  ) {}

  address(toWrite: boolean): number {
    const block = toWrite ? this.lease.toWrite : this.lease.toRead;
    return block.address + this.cursor.row * this.stride;
  }
}

export function readAt<Out>(place: Place, offset: number, codec: Codec<Out, never>): Out {
  const at = memory.push(0);
  try {
    return codec.read(memory.fetch(place.address(false) + offset, codec.size), place.world);
  } finally {
    memory.pop(at);
  }
}

export function writeAt(place: Place, { offset, codec }: Slot, value: unknown): void {
  const at = memory.push(codec.size);
  try {
    // First, since encoding can call the engine, which may move the component.
    codec.write(at, value as never, place.world);
    memory.store(place.address(true) + offset, at, codec.size);
  } finally {
    memory.pop(at);
  }
}

interface Reference<P extends Place = Place> {
  readonly _place: P;
}

type ReferenceClass<P extends Place> = new (place: P) => Reference<P>;

function copyingAccessors(slot: Slot): PropertyDescriptor & ThisType<Reference> {
  return {
    get() {
      // Frozen, so that `body.velocity.x = 1` fails, instead of changing only a copy.
      return Object.freeze(readAt(this._place, slot.offset, slot.codec));
    },
    set(value) {
      writeAt(this._place, slot, value);
    },
  };
}

/** A number in a query's column needs no call to the engine. */
function rowAccessors(
  slot: Slot,
  stride: number,
): PropertyDescriptor & ThisType<Reference<RowPlace>> {
  if (!("get" in slot.codec)) {
    return copyingAccessors(slot);
  }
  const { offset } = slot;
  const { get, set } = slot.codec as ScalarCodec<unknown, unknown>;
  return {
    get() {
      const { lease, cursor } = this._place;
      const block = lease.toRead;
      return get(block.view, block.start + cursor.row * stride + offset);
    },
    set(value) {
      const { lease, cursor } = this._place;
      const block = lease.toWrite;
      set(block.view, block.start + cursor.row * stride + offset, value);
    },
  };
}

function classMaker<P extends Place>(
  accessors: (slot: Slot, stride: number) => PropertyDescriptor,
): (component: Component) => ReferenceClass<P> {
  const classes = new WeakMap<Component, ReferenceClass<P>>();
  function make({ _layout: { codec, slots } }: Component): ReferenceClass<P> {
    class ComponentRef {
      declare readonly _place: P;

      constructor(place: P) {
        this._place = place;
      }

      toJSON(): unknown {
        return readAt(this._place, 0, codec);
      }

      [Symbol.for("nodejs.util.inspect.custom")](): unknown {
        return this.toJSON();
      }
    }
    for (const slot of slots) {
      Object.defineProperty(ComponentRef.prototype, slot.key, accessors(slot, codec.size));
    }
    return ComponentRef;
  }
  return (component) => {
    const known = classes.get(component);
    if (known) {
      return known;
    }
    const made = make(component);
    classes.set(component, made);
    return made;
  };
}

const placedClass = classMaker<Place>(copyingAccessors);
const rowClass = classMaker<RowPlace>(rowAccessors);

/** Fails now if there is no such component. */
export function referTo(component: Component, place: Place): unknown {
  place.address(false);
  return new (placedClass(component))(place);
}

/** Returns a function that makes a reference to the row at a cursor. */
export function rowsOf(
  component: Component,
  world: World,
  lease: Lease,
): (cursor: Cursor) => unknown {
  const Row = rowClass(component);
  const { size } = component._layout.codec;
  return (cursor) => new Row(new RowPlace(world, lease, cursor, size));
}
