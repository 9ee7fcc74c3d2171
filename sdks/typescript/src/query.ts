// The two ways to loop over a query: by whole columns, and by entity.
import { columnsOf, EntityColumn } from "./column.js";
import { KaratError } from "./errors.js";
import * as memory from "./memory.js";
import { type BatchRows, Pass, type Plan } from "./pass.js";
import { type Cursor, Lease, rowsOf } from "./reference.js";

/** Until a loop over it ends, spawns, despawns and added or removed components wait. */
export abstract class Matches {
  /** @internal */
  readonly _plan: Plan;

  /** @internal */
  constructor(plan: Plan) {
    this._plan = plan;
  }

  /** How many entities match, leaving `changed` and `added` aside. */
  get count(): number {
    return this._plan.world.count(this._plan.query);
  }
}

/** In a page, typed arrays are emptied when the engine's memory grows. */
function heapOfColumns(): object | null {
  return memory.wide ? null : memory.bytes;
}

/** The batches of a query, from `query`. A batch is a table of entities with the same components. */
export class Batches<Columns extends unknown[]> extends Matches implements Iterable<Columns> {
  readonly #made = new WeakMap<BatchRows, { heap: object | null; columns: Columns }>();

  *[Symbol.iterator](): Generator<Columns, void, undefined> {
    const pass = new Pass(this._plan);
    try {
      while (pass.next()) {
        const heap = heapOfColumns();
        yield this.#columns(pass.batch, heap);
        if (heap !== heapOfColumns()) {
          throw new KaratError("limit_exceeded", "memory grew during a loop over columns", {
            hint: "that empties typed arrays, so make large things after the loop, or use `each`",
          });
        }
      }
    } finally {
      pass.end();
    }
  }

  #columns(batch: BatchRows, heap: object | null): Columns {
    const known = this.#made.get(batch);
    if (known?.heap === heap) {
      return known.columns;
    }
    const { world, outputs } = this._plan;
    const columns = batch.map((rows, index) => {
      const { component } = outputs[index];
      return rows && (component ? columnsOf(component, rows) : new EntityColumn(world, rows));
    }) as Columns;
    this.#made.set(batch, { heap, columns });
    return columns;
  }
}

type Action = (...values: unknown[]) => void;

/** What gives each term's value at a cursor, while a loop is at one batch. */
class Visit {
  readonly count: number;
  readonly #makers: ((cursor: Cursor) => unknown)[];
  readonly #entityTerms: number[] = [];
  readonly #leases: Lease[] = [];

  constructor({ world, outputs }: Plan, { batch, count }: Pass) {
    this.count = count;
    this.#makers = batch.map((rows, index) => {
      const { component } = outputs[index];
      if (!rows) {
        return () => null;
      }
      if (!component) {
        this.#entityTerms.push(index);
        const entities = new EntityColumn(world, rows);
        return (cursor) => entities.get(cursor.row);
      }
      const lease = new Lease(rows.block, rows.writable);
      this.#leases.push(lease);
      return rowsOf(component, world, lease);
    });
  }

  at(cursor: Cursor): unknown[] {
    return this.#makers.map((make) => make(cursor));
  }

  forEach(action: Action): void {
    const cursor = { row: 0 };
    const values = this.at(cursor);
    const entityTerms = this.#entityTerms;
    for (let row = 0; row < this.count; row++) {
      cursor.row = row;
      for (let index = 0; index < entityTerms.length; index++) {
        values[entityTerms[index]] = this.#makers[entityTerms[index]](cursor);
      }
      callWith(action, values);
    }
  }

  end(): void {
    for (const lease of this.#leases) {
      lease.end();
    }
  }
}

/** A spread would keep V8 from inlining the function. */
function callWith(run: Action, values: unknown[]): void {
  if (values.length === 1) {
    run(values[0]);
  } else if (values.length === 2) {
    run(values[0], values[1]);
  } else if (values.length === 3) {
    run(values[0], values[1], values[2]);
  } else {
    run(...values);
  }
}

/** The entities of a query, from `each`. The components that it gives are only for the loop. */
export class Entities<Row extends unknown[]> extends Matches implements Iterable<Row> {
  *[Symbol.iterator](): Generator<Row, void, undefined> {
    for (const visit of this.#visits()) {
      for (let row = 0; row < visit.count; row++) {
        yield visit.at({ row }) as Row;
      }
    }
  }

  /**
   * Faster than `for...of`, because it makes no objects for each entity: every call is
   * given the same ones, which move on to the next entity.
   */
  forEach(action: (...row: Row) => void): void {
    for (const visit of this.#visits()) {
      visit.forEach(action as Action);
    }
  }

  *#visits(): Generator<Visit, void, undefined> {
    const pass = new Pass(this._plan);
    try {
      while (pass.next()) {
        const visit = new Visit(this._plan, pass);
        try {
          yield visit;
        } finally {
          visit.end();
        }
      }
    } finally {
      pass.end();
    }
  }
}
