import type { Json } from "./config.js";
import { PlaytestBase } from "./generated/playtest.js";
import { registerClass } from "./object.js";

/** A game in another process, which a test plays. A launched one starts paused. */
export class Playtest extends PlaytestBase {
  /** A field, a component or all components, as plain objects, arrays and numbers. */
  data(entity: string, path = ""): Json {
    return JSON.parse(this.json(entity, path)) as Json;
  }

  /** Changes a field, or with an object some fields of a component. Null removes a component. */
  set(entity: string, path: string, value: Json): void {
    this.setJson(entity, path, JSON.stringify(value));
  }
}

registerClass("Playtest", Playtest);
