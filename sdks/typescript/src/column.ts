// What a query gives for a whole batch of entities.
import type { Component } from "./component.js";
import type { Entity } from "./entity.js";
import type { Block, NumberArray, NumberArrayType } from "./host.js";
import type { World } from "./world.js";

/**
 * One field of every entity in a batch, over the engine's own memory. Components lie side by side,
 * so the number of a row is `values[row * stride]`, which is what `get` and `set` use.
 *
 * One that is kept after its loop never touches freed memory, but it may show other entities.
 */
export class Column<A extends NumberArray = NumberArray> {
  /** It starts at the first row's number, and has the other fields between each two. */
  readonly values: A;
  /** The distance in `values` from one row to the next. */
  readonly stride: number;
  /** How many rows there are. */
  readonly length: number;
  /** @internal */
  readonly _address: number;
  /** @internal */
  readonly _writable: boolean;

  /** @internal */
  constructor(type: NumberArrayType<A>, rows: Rows, offset: number) {
    this.stride = rows.stride / type.BYTES_PER_ELEMENT;
    this.length = rows.count;
    this.values = rows.block.typedArray(type, offset, (rows.count - 1) * this.stride + 1);
    this._address = rows.block.address + offset;
    this._writable = rows.writable;
  }

  get(row: number): A[number] {
    return this.values[row * this.stride];
  }

  set(row: number, value: A[number]): void {
    if (!this._writable) {
      throw new TypeError("this query only reads the component");
    }
    this.values[row * this.stride] = value;
  }

  *[Symbol.iterator](): IterableIterator<A[number]> {
    for (let row = 0; row < this.length; row++) {
      yield this.get(row);
    }
  }
}

/** A column of a component that the query only reads. */
export type ReadonlyColumn<A extends NumberArray = NumberArray> = Omit<
  Column<A>,
  "set" | "values"
> & {
  readonly values: Readonly<A>;
};

/** A column for each number of a vector, a rectangle or a colour. */
export type PartColumns<Value, A extends NumberArray> = {
  readonly [Part in keyof Value]: Column<A>;
};

export type ReadonlyColumns<Columns> =
  Columns extends Column<infer A>
    ? ReadonlyColumn<A>
    : { readonly [Key in keyof Columns]: ReadonlyColumns<Columns[Key]> };

/** @internal */
export interface Rows {
  readonly block: Block;
  readonly count: number;
  /** In bytes. */
  readonly stride: number;
  readonly writable: boolean;
}

/** Each field's column is made when it is first wanted. @internal */
export function columnsOf(component: Component, rows: Rows): object {
  const columns = {};
  for (const { key, offset, codec } of component._layout.slots) {
    const { elements, parts } = codec;
    if (!elements) {
      continue;
    }
    const part = (index: number): Column =>
      new Column(elements, rows, offset + index * elements.BYTES_PER_ELEMENT);
    let made: object | undefined;
    const make = (): object =>
      parts ? Object.fromEntries(parts.map((name, index) => [name, part(index)])) : part(0);
    Object.defineProperty(columns, key, { enumerable: true, get: () => (made ??= make()) });
  }
  return columns;
}

/** The entities of a batch. */
export class EntityColumn {
  /** How many there are. */
  readonly length: number;
  readonly #world: World;
  readonly #block: Block;

  /** @internal */
  constructor(world: World, rows: Rows) {
    this.length = rows.count;
    this.#world = world;
    this.#block = rows.block;
  }

  get(row: number): Entity {
    const block = this.#block;
    const isInside = Number.isInteger(row) && row >= 0 && row < this.length;
    const entity = isInside && this.#world._state.entities.at(block.view, block.start + 8 * row);
    if (!entity) {
      throw new RangeError(`the batch has no row ${row}`);
    }
    return entity;
  }

  *[Symbol.iterator](): IterableIterator<Entity> {
    for (let row = 0; row < this.length; row++) {
      yield this.get(row);
    }
  }
}
