// Callbacks, errors and the ends of objects. tests/web runs this in a browser too.
import assert from "node:assert/strict";
import { test } from "node:test";

import { type Asset, Config, type Input, KaratError, Random, World } from "karat-engine";

import { collectGarbage, engineError, newGame } from "./support.ts";

test("the engine's error says where and why", () => {
  using game = newGame();
  game.assets.files.addTextFile("cassé.toml", "a = 1\nb = = 2");
  assert.throws(
    () => new Config(game.assets, "cassé.toml").number("a"),
    (error: KaratError) => {
      assert.ok(error instanceof KaratError);
      assert.deepEqual([error.code, error.file, error.line], ["bad_format", "cassé.toml", 2]);
      assert.match(String(error), /^KaratError: cassé.toml:2: /);
      return true;
    },
  );
  game.update(() => game.close());
  assert.throws(
    () => game.step(),
    (error: KaratError) => error.code === "invalid_state" && error.hint.includes("quit"),
  );
});

test("whatever a system throws comes out of step as itself", () => {
  const values = [new SyntaxError("é\0\ud800"), "text", undefined, Object.create(null) as object];
  using game = newGame({ diagnostics: true });
  let next: unknown;
  game.fixedUpdate(() => {
    throw next;
  });
  for (const value of values) {
    next = value;
    assert.throws(
      () => game.step(),
      (error) => error === value,
    );
  }
  assert.throws(() => game.world.despawn(null), engineError("stale_handle"));
});

test("a KaratError whose details the engine cannot hold still fails only its own call", () => {
  using game = newGame();
  let next: KaratError;
  game.fixedUpdate(() => {
    throw next;
  });
  for (const details of [{ line: NaN }, { hint: "a\0b" }]) {
    next = new KaratError("bad_format", "mine", details);
    assert.throws(
      () => game.step(),
      (error) => error === next,
    );
    assert.throws(() => game.world.despawn(null), engineError("stale_handle"));
  }
});

test("an exception passes through nested callbacks", () => {
  using game = newGame();
  const thrown = new Error("from the plugin");
  game.update(() => {
    game.addPlugin({ name: "broken" }, () => {
      throw thrown;
    });
  });
  assert.throws(
    () => game.step(),
    (error) => error === thrown,
  );
});

test("a loader that throws fails its asset, and no later call", () => {
  using game = newGame();
  game.engineLog.level = "off";
  const { assets } = game;
  const asked: [Asset, string][] = [];
  assets.addLoader({ kind: "spell", suffixes: [".spell"] }, (asset, path) => {
    asked.push([asset, path]);
    // Its message is in that of the later error.
    throw new KaratError("bad_format", "is");
  });
  assets.files.addTextFile("fée.spell", "");
  const spell = assets.load("fée.spell");
  assets.wait(spell);
  assert.deepEqual(asked, [[spell, "fée.spell"]]);
  assert.deepEqual([assets.state(spell), assets.info(spell).error.message], ["failed", "is"]);
  assert.throws(() => game.world.despawn(null), engineError("stale_handle", /is/));
});

test("each kind of callback is given its arguments", () => {
  using game = newGame({ width: 200, height: 100, tickRate: 50 });
  const seen = new Set<string>();
  game.log.setListener((level, message) => seen.add(`${level} ${message}`));
  game.log.warning("déjà");
  game.sceneFiles.onUnknownComponent((name) => {
    seen.add(name);
    game.world.declare({ name });
  });
  game.assets.files.addTextFile("a.prefab.json", '{"entities": [{"components": {"Odd": {}}}]}');
  game.sceneFiles.spawn("a.prefab.json");
  game.scenes.defineTransition("wipe", ({ size }) => seen.add(`${size.x} wide`));
  game
    .scene("cave")
    .onEnter((door) => seen.add(`by ${door}`))
    .fixedUpdate((dt) => seen.add(`${dt} s`))
    .render((draw) => seen.add(`draw ${String(draw === game.draw)}`));
  game.scenes.goTo("cave", { argument: "été", transition: "wipe", coverTicks: 2, revealTicks: 2 });
  game.addPlugin(
    { name: "plugin" },
    () => seen.add("installed"),
    () => seen.add("shut down"),
  );
  for (let frame = 0; frame < 8; frame++) {
    game.step();
  }
  game.finish();
  assert.deepEqual([...seen].sort(), [
    "0.02 s",
    "200 wide",
    "Odd",
    "by été",
    "draw true",
    "installed",
    "shut down",
    "warning déjà",
  ]);
});

test("functions of one name are two systems, but a given name replaces", () => {
  using game = newGame();
  const ran: number[] = [];
  for (const number of [1, 2]) {
    game.fixedUpdate(function move() {
      ran.push(number);
    });
    game.system({ name: "only" }, () => ran.push(10 * number));
  }
  game.step();
  assert.deepEqual(ran.toSorted(), [1, 2, 20]);
  assert.ok(game.schedule.systems("tick").includes("move 2"));
});

test("a callback lives while the engine holds it, and no longer", async () => {
  using game = newGame();
  let calls = 0;
  function add(register: (callback: () => void) => void): WeakRef<object> {
    const callback = () => calls++;
    register(callback);
    return new WeakRef(callback);
  }
  const removed = add((run) => game.system({ name: "brief" }, run));
  const kept = add((run) => game.fixedUpdate(run));
  const refused = add((run) => assert.throws(() => game.system({ set: "absent" }, run)));
  await collectGarbage();
  game.step();
  assert.equal(calls, 2);

  game.schedule.removeSystem("brief");
  game.step();
  await collectGarbage();
  const isAlive = () => [removed, kept, refused].map((each) => each.deref() !== undefined);
  assert.deepEqual(isAlive(), [false, true, false]);
  game.close();
  await collectGarbage();
  assert.deepEqual(isAlive(), [false, false, false]);
});

test("a callback that is replaced, removed or never taken is let go of", async () => {
  using game = newGame();
  const cave = game.scene("cave");
  const button = game.ui.add(null, "button");
  const doomed = game.ui.add(null, "button");
  const registers: ((run: () => void) => unknown)[] = [
    (run) => game.system({ name: "only" }, run),
    (run) => cave.onEnter(run),
    (run) => game.ui.change(button, { onClick: run }),
    (run) => game.ui.change(doomed, { onClick: run }),
    (run) => game.log.setListener(run),
    (run) => assert.throws(() => game.addPlugin({ name: "odd" }, run, 1 as never), TypeError),
  ];
  const addAll = () =>
    registers.map((register) => {
      const callback = () => undefined;
      register(callback);
      return new WeakRef(callback);
    });
  const [first, second] = [addAll(), addAll()];
  game.ui.remove(doomed);
  game.log.setListener(null);
  game.step();
  await collectGarbage();
  const isAlive = (each: WeakRef<object>) => each.deref() !== undefined;
  assert.deepEqual(first.map(isAlive), [false, false, false, false, false, false]);
  assert.deepEqual(second.map(isAlive), [true, true, true, false, false, false]);
});

test("a scene keeps each unnamed system, and its last callback for a moment", () => {
  using game = newGame();
  const ran = new Set<string>();
  const cave = game.scene("cave");
  for (const number of [1, 2]) {
    cave.onEnter(() => ran.add(`enter ${number}`)).fixedUpdate(() => ran.add(`system ${number}`));
  }
  game.scenes.goTo("cave");
  assert.ok(game.step() && game.step() && game.step());
  assert.deepEqual([...ran].sort(), ["enter 2", "system 1", "system 2"]);
});

test("a closed object, and what belonged to it, refuses to be used", () => {
  const game = newGame();
  game.assets.files.addTextFile("a.json", "{}");
  const config = new Config(game.assets, "a.json");
  const { input } = game;
  const entity = game.spawn();
  assert.throws(() => game.world.close(), engineError("invalid_argument", /belongs to a Game/));
  game.close();
  game.close();
  for (const use of [() => game.step(), () => input.text, () => entity.alive, () => config.asset]) {
    assert.throws(use, engineError("stale_handle"));
  }
  config.close();

  let escaped: Random;
  {
    using random = new Random(1);
    escaped = random;
  }
  assert.throws(() => escaped.bits(), engineError("stale_handle"));
});

test("the collector frees an object, but not while a part of it is held", async () => {
  const input: Input = newGame().input;
  const { random } = new World(1);
  // Its handle is all that is kept.
  const ghost = Object.create(Random.prototype) as Random;
  Object.assign(ghost, structuredClone(new Random(1)));
  assert.equal(typeof ghost.bits(), "number");
  await collectGarbage();
  assert.equal(input.down("a"), false);
  assert.equal(typeof random.bits(), "number");
  assert.throws(() => ghost.bits(), engineError("stale_handle"));
});

test("a scene hears each of its moments, and updates while it is visible", () => {
  using game = newGame();
  const heard: string[] = [];
  const hear = (moment: string) => () => heard.push(moment);
  game.scene("map");
  game
    .scene("cave")
    .onEnter(hear("enter"))
    .onExit(hear("exit"))
    .onSuspend(hear("suspend"))
    .onResume(hear("resume"))
    .onShow(hear("show"))
    .onHide(hear("hide"))
    .update(hear("update"));
  function frame(): string[] {
    game.step();
    return heard.splice(0).sort();
  }
  game.scenes.goTo("cave");
  assert.deepEqual(frame(), ["enter", "show", "update"]);
  game.scenes.push("map");
  assert.deepEqual(frame(), ["suspend", "update"]);
  game.scenes.pop();
  assert.deepEqual(frame(), ["resume", "update"]);
  game.scenes.goTo("map");
  assert.deepEqual(frame(), ["exit", "hide"]);
});
