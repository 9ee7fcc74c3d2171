import { host } from "#host";

import { deliverMessages, reportedError } from "./engine.js";
import type { Draw } from "./generated/draw.js";
import { joinPath } from "./generated/files.js";
import { GameBase, type GameConfigInit } from "./generated/game.js";
import type { SceneDefInit } from "./generated/scenes.js";
import { registerClass } from "./object.js";
import { Scene } from "./scene.js";

/** A window, input, a renderer and a world, and the loop that drives them. */
export class Game extends GameBase {
  /** Once a page has a game's frames, the game lasts as long as the page. */
  #belongsToPage = false;

  /**
   * Opens the window. Under Node, a relative `assetFolder` starts at the folder of the main script.
   * In a page, the assets are those that the Vite plugin has published.
   */
  constructor(config: GameConfigInit = {}) {
    super({ ...config, assetFolder: joinPath(host.gameFolder, config.assetFolder ?? "") });
  }

  /** Adds a system for each frame, just before rendering. */
  render(paint: (draw: Draw) => void): void {
    this._addPainter(paint);
  }

  /** @internal */
  _addPainter(paint: (draw: Draw) => void, scene?: string): void {
    const { draw } = this;
    this.system({ name: this._freeName(paint, scene), stage: "draw", scene }, () => {
      paint(draw);
    });
  }

  /** Defines a scene, to which `game.scenes.goTo(name)` can then go. */
  scene(name: string, def: Omit<SceneDefInit, "name"> = {}): Scene {
    this.scenes.define({ ...def, name });
    return new Scene(this, name);
  }

  /**
   * Runs frames until the game quits, and then finishes it. Timers and promises run between frames.
   * If a system throws, the game is finished, and the promise is rejected with what was thrown.
   */
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- Nothing calls it as a GameBase.
  override run(): Promise<void> {
    return host.run({
      step: () => this.step(),
      finish: () => {
        this.finish();
      },
      runFrames: () => {
        this.#belongsToPage = this.window.capabilities.visible;
        super.run();
      },
      failure: reportedError,
    });
  }

  /**
   * Runs one frame. Returns false, having finished the game, when it was the last. A page runs the
   * frames by itself, so there this is an error unless the game is headless.
   */
  override step(): boolean {
    const goesOn = super.step();
    deliverMessages();
    return goesOn;
  }

  /** As `step`, but as if `seconds` had passed, whatever the clock says. */
  override stepBy(seconds: number): boolean {
    const goesOn = super.stepBy(seconds);
    deliverMessages();
    return goesOn;
  }

  /** Finishes the game, and closes its window. Closing it again does nothing. */
  override close(): void {
    if (this.#belongsToPage) {
      this.finish();
    } else {
      super.close();
    }
  }
}

registerClass("Game", Game);
