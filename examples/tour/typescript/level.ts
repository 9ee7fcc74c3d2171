// The scene in which the game is played. Its argument is the prefab of a level.
import { Character2D, type Game, having, math, Sprite, Transform2D } from "karat-engine";

import {
  clockText,
  HEIGHT,
  Hero,
  Journey,
  known,
  Level,
  Patrol,
  Touch,
  travel,
  WIDTH,
} from "./common.ts";
import { makePlayer } from "./player.ts";

const CHEER_TICKS = 150;
const SHAKE_TICKS = 16;
const GROUND_LAYER = 1;

export function defineLevel(game: Game): void {
  const journey = game.world.resource(Journey);
  const gem = game.sheets.sprite(game.assets.load("art/gem.json"), 0);

  /** Moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not lift it. */
  function follow(fraction: number): void {
    const hero = known(journey.hero);
    const { state, stateTicks } = hero.read(Hero);
    const body = hero.get(Character2D);
    const feet = hero.read(Transform2D);
    const eye = known(known(journey.level).get(Level).camera).get(Transform2D);
    let { x, y } = eye;
    if (state === "hurt") {
      x += (Math.max(SHAKE_TICKS - stateTicks, 0) * ((stateTicks % 4) - 1.5)) / 8;
    } else {
      const height = body.onFloor ? feet.y - 28 : math.clamp(y, feet.y - 40, feet.y + 20);
      x = math.lerp(x, feet.x + body.velocity.x * 0.45, fraction);
      y = Math.max(math.lerp(y, height, fraction), feet.y - 64);
    }
    const { grid } = game.tileMaps.info(journey.level);
    eye.x = math.clamp(x, WIDTH / 2, grid.width * grid.tileWidth - WIDTH / 2);
    eye.y = Math.min(y, grid.height * grid.tileHeight - HEIGHT / 2);
  }

  function spawnLevel(prefab: string): void {
    journey.level = game.sceneFiles.spawn(prefab);
    for (const { entity } of game.sceneFiles.spawnObjects(journey.level, "prefabs")) {
      if (entity?.has(Hero)) {
        journey.hero = entity;
        entity.get(Hero).checkpoint = game.world.worldTransform2D(entity).position;
      } else if (entity?.has(Touch) && entity.get(Touch).kind === "gem") {
        journey.allGems += 1;
      }
    }
    follow(1);
  }

  function patrol(dt: number): void {
    for (const [place, sprite, walk] of game.each(Transform2D, Sprite, Patrol, having(Touch))) {
      // The ray finds nothing over an edge, or from inside a wall.
      const x = place.x + (walk.speed < 0 ? -9 : 9);
      if (!game.physics2D.castRay([x, place.y], [x, place.y + 10], { mask: GROUND_LAYER }).found) {
        walk.speed = -walk.speed;
      }
      place.x += walk.speed * dt;
      sprite.flipX = walk.speed < 0;
    }
  }

  function progress(): void {
    const { state, stateTicks } = known(journey.hero).read(Hero);
    if (state !== "cheering") {
      journey.ticks += 1;
    }
    if (state === "cheering" && stateTicks === CHEER_TICKS) {
      travel(game, "ending");
    } else if (game.input.actionPressed("pause")) {
      game.scenes.push("options", { argument: "Paused" });
    }
  }

  game
    .scene("level")
    .onEnter(spawnLevel)
    .onShow(() => game.audio.playMusic(known(journey.level).get(Level).music, { fade: 1 }))
    .fixedUpdate(makePlayer(game))
    .fixedUpdate(patrol)
    .fixedUpdate(() => follow(0.07))
    .fixedUpdate(progress)
    .render((draw) => {
      draw.setSpace("screen");
      draw.sprite(gem, { x: 13, y: 13 });
      draw.text(`${journey.gems} / ${journey.allGems}`, [23, 8], { size: 9 });
      draw.text(clockText(journey.ticks), [WIDTH - 8, 8], { size: 9, align: "right" });
    });
}
