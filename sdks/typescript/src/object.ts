// The engine's objects, and who frees them.
import { host } from "#host";

import { describe, type Scope } from "./codecs.js";
import { call, deliverMessages } from "./engine.js";
import { KaratError } from "./errors.js";
import * as memory from "./memory.js";
import type { World } from "./world.js";

/** Stands for an object in the engine. Using one that is closed is an error. */
export class NativeObject {
  // An object that the engine makes gets only this constructor, so subclasses that it can make
  // must do without field initialisers.

  /** @internal */
  readonly _id: bigint;
  /** What it came from, which must not be collected before it. @internal */
  readonly _source: Scope | null;
  /** @internal */
  _lent: Map<bigint, NativeObject> | null = null;
  /** What its properties have lent, by the numbers of their functions. @internal */
  _parts: (NativeObject | undefined)[] | null = null;
  /** @internal */
  _ownership: Ownership | null = null;

  protected constructor(id: bigint, source: object | null) {
    this._id = id;
    this._source = source as Scope | null;
  }

  /** @internal */
  get _world(): World {
    if (!this._source) {
      throw new TypeError(`a ${this.constructor.name} has no world`);
    }
    return this._source._world;
  }
}

interface Closable extends NativeObject {
  /** The number of its destructor. */
  readonly _destructor: number;
}

/** It must not refer to the object, which it outlives. */
interface Ownership {
  readonly id: bigint;
  readonly destructor: number;
}

const classes = new Map<string, object>();
const open = new Set<Ownership>();
const collected = new FinalizationRegistry(destroyQuietly);

host.atExit(() => {
  [...open].reverse().forEach(destroyQuietly);
});

/** Does `action`, unless what it needs has been closed along with something else. */
export function unlessStale(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof KaratError && error.code === "stale_handle")) {
      throw error;
    }
  }
}

function destroy(ownership: Ownership): void {
  const at = memory.push(8);
  try {
    memory.view.setBigUint64(at, ownership.id, true);
    unlessStale(() => {
      call(ownership.destructor, at);
    });
  } finally {
    memory.pop(at);
  }
  open.delete(ownership);
  collected.unregister(ownership);
  deliverMessages();
}

function destroyQuietly(ownership: Ownership): void {
  try {
    destroy(ownership);
  } catch {
    // A game is still in use if a system ends the process, and there is nobody to tell.
  }
}

export function own(object: Closable): void {
  const ownership = { id: object._id, destructor: object._destructor };
  object._ownership = ownership;
  open.add(ownership);
  collected.register(object, ownership, ownership);
}

/** For an object that belongs to another, the engine explains that it cannot be closed. */
export function close(object: Closable): void {
  destroy(object._ownership ?? { id: object._id, destructor: object._destructor });
}

/** Generated code finds classes by name, since importing them would be circular. */
export function registerClass(name: string, type: object): void {
  classes.set(name, type);
}

function wrap(name: string, id: bigint, source: Scope): NativeObject {
  const type = classes.get(name) as new () => NativeObject;
  return Reflect.construct(NativeObject, [id, source], type) as NativeObject;
}

/** For a result that is the caller's. */
export function adopt(name: string, id: bigint, source: Scope): NativeObject {
  const object = wrap(name, id, source);
  own(object as Closable);
  return object;
}

/** For a result that ends with `source`. The same one is always the same object. */
export function lend(name: string, id: bigint, source: NativeObject): NativeObject {
  const lent = (source._lent ??= new Map<bigint, NativeObject>());
  const object = lent.get(id) ?? wrap(name, id, source);
  lent.set(id, object);
  return object;
}

export function parts(object: NativeObject): (NativeObject | undefined)[] {
  return (object._parts ??= []);
}

export const objectCodec = {
  write(at: number, object: NativeObject, _scope: Scope): void {
    if (!(object instanceof NativeObject)) {
      throw new TypeError(`${describe(object)} is not one of the engine's objects`);
    }
    memory.view.setBigUint64(at, object._id, true);
  },
};
