// One run of a query, which gives the memory of each batch.
import { host } from "#host";

import type { Span } from "./codecs.js";
import type { Rows } from "./column.js";
import { type Component, ComponentValue, isComponent, requireSize } from "./component.js";
import { Entity } from "./entity.js";
import type { Query } from "./generated/query.js";
import * as raw from "./generated/raw.js";
import type { Block } from "./host.js";
import { refresh } from "./memory.js";
import { unlessStale } from "./object.js";
import type { Asked, Term } from "./terms.js";
import type { World } from "./world.js";

/** A term that gives something. */
export interface Output {
  /** Null for the entities. */
  readonly component: Component | null;
  readonly term: number;
  readonly stride: number;
  readonly writable: boolean;
}

/** Null where an optional component is absent. */
export type BatchRows = readonly (Rows | null)[];

const FILTERS = new Set<Term["kind"]>(["with", "without", "changed", "added"]);

export function expose(address: number, size: number, kept: bigint): Block {
  return host.expose(address, size, kept, () => {
    raw.keptMemoryDestroy(kept);
  });
}

function termOf(asked: Exclude<Asked, typeof Entity>): Term {
  if (isComponent(asked)) {
    return { kind: "write", component: asked };
  }
  if (
    typeof asked !== "object" ||
    asked instanceof ComponentValue ||
    !isComponent(asked.component)
  ) {
    throw new TypeError("a query takes components, Entity, and terms such as read(Velocity)");
  }
  return asked;
}

/** A query in one world. */
export class Plan {
  readonly query: Query;
  readonly outputs: Output[] = [];
  /** Those of the last pass, which the next can mostly use again. */
  readonly batches: BatchRows[] = [];

  constructor(
    readonly world: World,
    asked: readonly Asked[],
  ) {
    const terms: Term[] = [];
    for (const each of asked) {
      if (each === Entity) {
        this.outputs.push({ component: null, term: -1, stride: 8, writable: false });
      } else {
        terms.push(termOf(each as Component | Term));
        this.#addOutput(terms[terms.length - 1], terms.length - 1);
      }
    }
    this.query = world.makeQuery(terms);
  }

  #addOutput({ kind, component }: Term, term: number): void {
    if (FILTERS.has(kind)) {
      return;
    }
    const stride = component._layout.codec.size;
    if (stride === 0) {
      throw new TypeError(`${component.name} has no fields: ask for having(${component.name})`);
    }
    this.outputs.push({ component, term, stride, writable: kind.endsWith("write") });
  }
}

let openPasses = 0;

export class Pass {
  /** The same array as in the last pass, if nothing about the batch differs. */
  batch: BatchRows = [];
  count = 0;
  readonly #plan: Plan;
  readonly #run: bigint;
  #index = 0;

  constructor(plan: Plan) {
    this.#plan = plan;
    if (openPasses === 0) {
      host.makeRoom();
      refresh();
    }
    this.#run = raw.queryRunCreate(plan.world._id, plan.query);
    openPasses += 1;
  }

  next(): boolean {
    const { batches, outputs } = this.#plan;
    if (!raw.queryRunNext(this.#run)) {
      batches.length = Math.min(batches.length, this.#index);
      return false;
    }
    const entities = raw.queryRunEntities(this.#run);
    const last = batches.at(this.#index);
    const batch = outputs.map((output, index) => this.#rows(output, entities, last?.[index]));
    this.batch = last?.every((rows, index) => rows === batch[index]) ? last : batch;
    this.count = entities.count;
    batches[this.#index++] = this.batch;
    return true;
  }

  /** Applies the structural changes that have waited. */
  end(): void {
    openPasses -= 1;
    unlessStale(() => {
      raw.queryRunDestroy(this.#run);
    });
  }

  #rows(output: Output, entities: Span, last: Rows | null | undefined): Rows | null {
    const { component, term, stride, writable } = output;
    const column = component ? raw.queryRunColumn(this.#run, term) : null;
    const { address, count } = column ?? entities;
    if (address === 0) {
      return null;
    }
    if (component && column) {
      requireSize(component, column.stride);
    }
    // While a block is kept, no other memory can have its address.
    if (last?.block.address === address && last.block.size >= count * stride) {
      return last.count === count ? last : { ...last, count };
    }
    const kept = component
      ? raw.queryRunKeepColumn(this.#run, term)
      : raw.queryRunKeepEntities(this.#run);
    return { block: expose(address, count * stride, kept), count, stride, writable };
  }
}
