import type { Component, ComponentDataInit } from "./component.js";
import type { Entity } from "./entity.js";
import type { SystemDefInit, SystemFunction } from "./generated/schedule.js";
import { NativeObject } from "./object.js";
import type { Batches, Entities } from "./query.js";
import type { Schedule } from "./schedule.js";
import type { Asked, Batch, Row } from "./terms.js";
import type { BatchValue, World } from "./world.js";

/** A world with its systems: a game, or a side world. It has short forms of their calls. */
export abstract class Simulation extends NativeObject {
  /** @internal */
  declare _systemNames: Set<string> | undefined;

  abstract get world(): World;
  abstract get schedule(): Schedule;

  /** @internal */
  override get _world(): World {
    return this.world;
  }

  /** As {@link World.spawn}. */
  spawn(...values: readonly ComponentDataInit[]): Entity {
    return this.world.spawn(...values);
  }

  /** As {@link World.spawnBatch}. */
  spawnBatch(count: number, ...values: readonly BatchValue[]): Entity[] {
    return this.world.spawnBatch(count, ...values);
  }

  /** As {@link World.query}. */
  query<const Terms extends readonly Asked[]>(...terms: Terms): Batches<Batch<Terms>> {
    return this.world.query<Terms>(...terms);
  }

  /** As {@link World.each}. */
  each<const Terms extends readonly Asked[]>(...terms: Terms): Entities<Row<Terms>> {
    return this.world.each<Terms>(...terms);
  }

  /** As {@link World.register}. */
  register(...components: Component[]): void {
    this.world.register(...components);
  }

  /** Adds a system for each tick: the game's rules. It is given the tick's length in seconds. */
  fixedUpdate(run: SystemFunction): void {
    this.system({ stage: "tick" }, run);
  }

  /** Adds a system for each frame, after its ticks. It is given the frame's length in seconds. */
  update(run: SystemFunction): void {
    this.system({ stage: "update" }, run);
  }

  /** Adds a system. With the name of an earlier one, it replaces that. */
  system(def: SystemDefInit, run: SystemFunction): void {
    const name = def.name ?? this._freeName(run, def.scene);
    this.schedule.addSystem({ ...def, name }, run);
    (this._systemNames ??= new Set()).add(name);
  }

  /** The function's own, for the profiler. A number keeps it from replacing another. @internal */
  _freeName(run: { readonly name: string }, scene?: string): string {
    const wanted = scene && run.name ? `${scene}.${run.name}` : run.name;
    let name = wanted;
    for (let number = 2; name && this._systemNames?.has(name); number++) {
      name = `${wanted} ${number}`;
    }
    return name;
  }
}
