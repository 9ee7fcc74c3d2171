// `sprites` in Karat, two ways. The argument is the subject's name; the numbers are scene.hpp's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { type Column, component, field, Game, read, Sprite, Transform2D } from "karat-engine";

const WIDTH = 1920;
const HEIGHT = 1080;
const SIDE = 8;
const COUNT = 100_000;
const WARM_UP_FRAMES = 10;
const TIMED_FRAMES = 100;
const TICK_RATE = 64;

const Velocity = component("Velocity", { x: field.f32(), y: field.f32() });

// With workers, some of the cost would not be on the measured thread.
const game = new Game({
  width: WIDTH,
  height: HEIGHT,
  tickRate: TICK_RATE,
  workers: 0,
  window: "headless",
});

function bounceColumns(dt: number): void {
  for (const [places, speeds] of game.query(Transform2D, Velocity)) {
    bounce(places.x, places.y, speeds.x, speeds.y, dt);
  }
}

type Floats = Column<Float32Array>;

function bounce(x: Floats, y: Floats, speedX: Floats, speedY: Floats, dt: number): void {
  for (let row = 0; row < x.length; row++) {
    const newX = x.get(row) + speedX.get(row) * dt;
    const newY = y.get(row) + speedY.get(row) * dt;
    x.set(row, newX);
    y.set(row, newY);
    if (newX < 0 || newX > WIDTH) {
      speedX.set(row, -speedX.get(row));
    }
    if (newY < 0 || newY > HEIGHT) {
      speedY.set(row, -speedY.get(row));
    }
  }
}

function bounceEach(dt: number): void {
  game.each(Transform2D, Velocity).forEach((place, velocity) => {
    const x = (place.x += velocity.x * dt);
    const y = (place.y += velocity.y * dt);
    if (x < 0 || x > WIDTH) {
      velocity.x = -velocity.x;
    }
    if (y < 0 || y > HEIGHT) {
      velocity.y = -velocity.y;
    }
  });
}

function addBouncers(): void {
  let state = 1;
  const below = (limit: number) => (state = (state * 16807) % 2147483647) % limit;
  const pixels = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const distance = Math.hypot((index % SIDE) - 3.5, Math.floor(index / SIDE) - 3.5);
    const a = Math.floor(Math.min(Math.max(4.2 - distance, 0), 1) * 200);
    return { r: 0xff, g: 0xc8, b: 0x3c, a };
  });
  const texture = game.graphics.createTexture("ball", { width: SIDE, height: SIDE, pixels });
  for (let index = 0; index < COUNT; index++) {
    game.spawn(
      Transform2D({ x: below(WIDTH), y: below(HEIGHT) }),
      Velocity({ x: below(401) - 200, y: below(401) - 200 }),
      Sprite({ texture }),
    );
  }
}

function threadMs(): number {
  // Without this call, Linux brings the thread's time up to date only at the scheduler's ticks.
  process.cpuUsage();
  return Number(readFileSync("/proc/thread-self/schedstat", "ascii").split(" ")[0]) / 1e6;
}

function medianFrameMs(): number {
  const times = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, () => {
    const start = threadMs();
    game.step();
    return threadMs() - start;
  });
  return times.slice(WARM_UP_FRAMES).sort((a, b) => a - b)[TIMED_FRAMES / 2];
}

addBouncers();
game.fixedUpdate(process.argv[2] === "karat-typescript-each" ? bounceEach : bounceColumns);
const ms = medianFrameMs();
assert.equal(game.graphics.stats.instances, COUNT, "all must be drawn");
let sum = 0;
game.each(read(Transform2D)).forEach(({ x, y }) => (sum += x + y));
console.log(JSON.stringify({ ms, checksum: (sum * TICK_RATE).toFixed(0) }));
