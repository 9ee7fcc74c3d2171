import { ScheduleBase, type SystemDefInit, type SystemFunction } from "./generated/schedule.js";
import { registerClass } from "./object.js";

/** Runs systems on a world, by stage, then by set, then in the order in which they were added. */
export class Schedule extends ScheduleBase {
  /**
   * Adds or replaces a system, from the next time that its stage starts. It runs on the game's
   * thread, even if it is parallel.
   */
  override addSystem(def: SystemDefInit, run: SystemFunction | null): void {
    super.addSystem({ ...def, mainThread: true }, run);
  }
}

registerClass("Schedule", Schedule);
