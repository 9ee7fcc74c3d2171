import { QueryRunBase } from "./generated/query.js";
import * as raw from "./generated/raw.js";
import { registerClass } from "./object.js";
import { expose } from "./pass.js";
import type { ColumnView } from "./views.js";

/**
 * One pass over a query's entities, a batch at a time, as bytes. It serves components that are
 * known only by their ids; `world.query` and `world.each` are the usual ways.
 */
export class QueryRun extends QueryRunBase {
  /** The batch's values for the term at `index`. The memory is kept for as long as the array is. */
  override column(index: number): ColumnView {
    const { address, count, stride, writable } = raw.queryRunColumn(this._id, index);
    if (address === 0) {
      return { bytes: new Uint8Array(), count, stride, writable };
    }
    const block = expose(address, count * stride, raw.queryRunKeepColumn(this._id, index));
    return { bytes: block.typedArray(Uint8Array, 0, block.size), count, stride, writable };
  }
}

registerClass("QueryRun", QueryRun);
