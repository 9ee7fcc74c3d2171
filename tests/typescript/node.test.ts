// The loop, the process and threads, which a page does not have.
import assert from "node:assert/strict";
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";

import { columns, component, Playtest, World } from "karat-engine";

import { engineError, newGame } from "./support.ts";

const HEADLESS = { KARAT_HEADLESS: "1", KARAT_RENDERER: "null", KARAT_AUDIO: "null" };

/** Writes a script where it can import the package. */
function script(source: string): string {
  const path = resolve(mkdtempSync("script-"), "main.js");
  writeFileSync(path, `import * as karat from "karat-engine";\n${source}`);
  return path;
}

function runScript(path: string, controls = {}): SpawnSyncReturns<string> {
  const env = { ...process.env, ...HEADLESS, ...controls };
  return spawnSync(process.execPath, [path], { env, encoding: "utf8" });
}

test("timers run between the frames of run", async () => {
  using game = newGame();
  setTimeout(() => game.quit());
  await game.run();
  assert.throws(() => game.step(), /finished/);
});

test("a system's exception finishes the game, and rejects run", async () => {
  using game = newGame();
  const thrown = new Error("boom");
  let isShutDown = false;
  game.addPlugin(
    { name: "plugin" },
    () => undefined,
    () => (isShutDown = true),
  );
  game.fixedUpdate(() => {
    throw thrown;
  });
  await assert.rejects(game.run(), (error) => error === thrown);
  assert.ok(isShutDown);
});

test("Ctrl-C, and the end of the script, finish the game", () => {
  const endings = {
    'game.update(() => game.frame === 2 && process.kill(process.pid, "SIGINT")); await game.run()': 130,
    "game.step()": 0,
  };
  for (const [ending, status] of Object.entries(endings)) {
    const path = script(`const game = new karat.Game(); ${ending};`);
    const report = `${path}.json`;
    assert.equal(runScript(path, { KARAT_REPORT: report }).status, status);
    assert.match(readFileSync(report, "utf8"), /"ticks": [1-9]/);
  }
});

test("assets start at the script's folder", () => {
  const path = script(`console.log(new karat.Game({ assetFolder: "art" }).assets.files.list());`);
  mkdirSync(join(path, "../art"));
  writeFileSync(join(path, "../art/one.txt"), "");
  assert.match(runScript(path).stdout, /one\.txt/);
});

test("a component is refused once a reload has given its name other fields", () => {
  process.env.KARAT_HOT_RELOAD = "1";
  using game = newGame({ runControls: true });
  delete process.env.KARAT_HOT_RELOAD;
  const Wide = component("Shape", { x: 0, y: 0, z: 0 });
  const Narrow = component("Shape", { x: 0 });
  const resource = game.world.setResource(Wide());
  game.reloader.setCallback(() => game.register(Narrow));
  game.reloader.requestReload();
  game.step();
  const entity = game.spawn(Narrow());
  game.world.setResource(Narrow());
  game.world.sendEvent(Narrow());
  for (const use of [
    () => entity.read(Wide),
    () => entity.set(Wide, { z: 1 }),
    () => (resource.z = 1),
    () => [...game.query(Wide)],
    () => game.world.events(Wide),
  ]) {
    assert.throws(use, engineError("invalid_state", /other fields/));
  }
});

test("parallel systems stay on the game's thread", () => {
  using game = newGame({ workers: 3 });
  let calls = 0;
  for (let index = 0; index < 8; index++) {
    game.system({ parallel: true }, () => calls++);
  }
  for (let frame = 0; frame < 20; frame++) {
    game.step();
  }
  assert.equal(calls, 160);
});

test("a worker can have a game of its own, but cannot use another thread's", async () => {
  using game = newGame();
  const source = `
    import { parentPort, workerData } from "node:worker_threads";
    const game = new karat.Game({ window: "headless", renderer: "null" });
    let ticks = 0;
    game.fixedUpdate(() => ticks++);
    game.step();
    try {
      game.world.restore(workerData);
    } catch (error) {
      parentPort.postMessage([ticks, error.name]);
    }`;
  const worker = new Worker(script(source), { workerData: game.log, execArgv: [] });
  const exited = once(worker, "exit");
  assert.deepEqual(await once(worker, "message"), [[1, "TypeError"]]);
  assert.deepEqual(await exited, [0]);
  assert.ok(game.step());
});

test("a log listener gets other threads' messages on its own, and other callbacks refuse", async () => {
  using game = newGame();
  const heard: string[] = [];
  game.log.setListener((level, message) => heard.push(`${level} ${message}`));
  game.update(() => undefined);
  // No game can do this. It stands in for the engine's own threads, which log when they please.
  const source = `
    import { parentPort, workerData } from "node:worker_threads";
    const [log, schedule] = [karat.Log, karat.Schedule].map((type, index) =>
      Object.assign(Object.create(type.prototype), { _id: workerData[index] }));
    log.warning("de très loin");
    log.setListener(null);
    try {
      schedule.runStage("update", 0);
    } catch (error) {
      parentPort.postMessage(error.message);
    }`;
  const workerData = [game.log, game.schedule].map((part) => Reflect.get(part, "_id") as bigint);
  const worker = new Worker(script(source), { workerData, execArgv: [] });
  const exited = once(worker, "exit");
  assert.match(String(await once(worker, "message")), /only on the thread that made it/);
  await exited;
  assert.deepEqual(heard, []);
  game.step();
  assert.deepEqual(heard, ["warning de très loin"]);
});

test("a play-test drives a game in another process", () => {
  const path = script(`
    const game = new karat.Game({ renderer: "null" });
    const ball = game.spawn(karat.Name({ text: "ball" }), karat.Transform2D());
    game.fixedUpdate(() => (ball.get(karat.Transform2D).x += 1));
    await game.run();`);
  using played = new Playtest({ command: [process.execPath, path] });
  played.set("Name", "Transform2D", { x: 10 });
  assert.equal(played.step(5).tick, 5);
  assert.equal(played.data("Name", "Transform2D.x"), 15);
  assert.equal(played.finish(), 0);
});

test("the manual's program runs", () => {
  const { status, stderr } = runScript("manual.ts", { KARAT_FRAMES: "90" });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /in by the north door/);
});

test("a column whose buffer has been transferred is refused", () => {
  using game = newGame();
  const Place = component("Place", { x: 1 });
  game.spawn(Place());
  const [[{ x }]] = [...game.query(Place)];
  (x.values.buffer as unknown as { transfer(): unknown }).transfer();
  assert.throws(() => columns.fill(x, 2), /detached/);
});

test("console.log shows an entity's id and a component's fields", () => {
  using world = new World();
  const Place = component("Place", { x: 1 });
  const entity = world.spawn(Place());
  assert.equal(inspect([entity, entity.get(Place)]), `[ Entity(${entity.id}), { x: 1 } ]`);
});

test("a missing engine is named", () => {
  const { status, stderr } = runScript(script(""), { KARAT_NODE_ADDON: resolve("absent.node") });
  assert.equal(status, 1);
  assert.match(stderr, /Karat has no engine for .+absent\.node does not exist/);
});
