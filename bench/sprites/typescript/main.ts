// `sprites` in Karat, three ways. The argument is the subject's name; the numbers are scene.hpp's.
import assert from "node:assert/strict";

import { columns, component, field, Game, read, Sprite, Transform2D } from "karat-engine";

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

function bounceWithColumnOperations(dt: number): void {
  for (const [{ x, y }, speed] of game.query(Transform2D, Velocity)) {
    columns.addScaledPoints(x, y, speed.x, speed.y, dt);
    for (const row of columns.rowsOutsideRect(x, y, [0, 0, WIDTH, HEIGHT])) {
      if (x.get(row) < 0 || x.get(row) > WIDTH) {
        speed.x.set(row, -speed.x.get(row));
      }
      if (y.get(row) < 0 || y.get(row) > HEIGHT) {
        speed.y.set(row, -speed.y.get(row));
      }
    }
  }
}

function bounceInALoop(dt: number): void {
  for (const [places, speeds] of game.query(Transform2D, Velocity)) {
    const { values: x, stride, length } = places.x;
    const { values: y } = places.y;
    const { values: speedX, stride: speedStride } = speeds.x;
    const { values: speedY } = speeds.y;
    for (let row = 0; row < length; row++) {
      const place = row * stride;
      const speed = row * speedStride;
      const newX = (x[place] += speedX[speed] * dt);
      const newY = (y[place] += speedY[speed] * dt);
      if (newX < 0 || newX > WIDTH) {
        speedX[speed] = -speedX[speed];
      }
      if (newY < 0 || newY > HEIGHT) {
        speedY[speed] = -speedY[speed];
      }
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
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function medianFrameMs(): number {
  const times = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, () => {
    const start = threadMs();
    game.step();
    return threadMs() - start;
  });
  return times.slice(WARM_UP_FRAMES).sort((a, b) => a - b)[TIMED_FRAMES / 2];
}

const SUBJECTS: Record<string, (dt: number) => void> = {
  "karat-typescript": bounceWithColumnOperations,
  "karat-typescript-loop": bounceInALoop,
  "karat-typescript-each": bounceEach,
};

addBouncers();
game.fixedUpdate(SUBJECTS[process.argv[2]]);
const ms = medianFrameMs();
assert.equal(game.graphics.stats.instances, COUNT, "all must be drawn");
let sum = 0;
game.each(read(Transform2D)).forEach(({ x, y }) => (sum += x + y));
console.log(JSON.stringify({ ms, checksum: (sum * TICK_RATE).toFixed(0) }));
