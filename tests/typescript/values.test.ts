// Every kind of argument and result. tests/web runs this in a browser too.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as karat from "karat-engine";
import { color, Config, FileSystem, math, Random, World } from "karat-engine";

import { engineError, newGame } from "./support.ts";

test("numbers, vectors and constants", () => {
  assert.equal(math.clamp(7, 0, 2.5), 2.5);
  assert.equal(math.dot([1, 2], { x: 3, y: 4 }), 11);
  assert.deepEqual(math.center([0, 0, 4, 2]), { x: 2, y: 1 });
  assert.equal(math.contains([0, 0, 4, 2], [5, 1]), false);
  const moved = math.mat4Compose([1, 2, 3], [0, 0, 0, 1], [1, 1, 1]);
  assert.deepEqual(math.transformPoint(moved, [1, 1, 1]), { x: 2, y: 3, z: 4 });
  assert.deepEqual(karat.vec2.add({ x: 1, y: 2 }, { x: 3, y: 4 }), { x: 4, y: 6 });
  assert.equal(math.PI, Math.PI);
  assert.equal(karat.ALL_LAYERS, 0xffff_ffff);
});

test("64-bit integers keep every bit, or refuse", () => {
  using game = newGame({ seed: 2n ** 64n - 1n });
  assert.equal(game.config.seed, 2n ** 64n - 1n);
  assert.equal(typeof game.world.hash, "bigint");
  assert.equal(game.world.tick, 0);
  game.assets.files.addTextFile("big.toml", "small = -5\nbig = 9007199254740993");
  using config = new Config(game.assets, "big.toml");
  assert.equal(config.integer("small"), -5);
  assert.throws(() => config.integer("big"), RangeError);
  assert.throws(() => new Random(-1), RangeError);
});

test("text with accents, as an argument, a view, a result and in a list", () => {
  using game = newGame({ title: "Un été 🌞" });
  assert.equal(game.window.title, "Un été 🌞");
  game.window.title = "";
  assert.equal(game.window.title, "");
  using files = new FileSystem();
  const long = "né 日本 ".repeat(100_000);
  files.addTextFile("été.txt", long);
  assert.equal(files.readText("été.txt"), long);
  assert.deepEqual(files.list(), ["été.txt"]);
  assert.throws(() => files.exists("a\0b"), RangeError);
});

test("text keeps a byte order mark, and loses half of a surrogate pair", () => {
  using world = new World();
  const { values } = world;
  assert.equal(values.text(values.string("\uFEFFa\uD800")), "\uFEFFa\uFFFD");
});

test("bytes, also more than the stack holds", () => {
  using files = new FileSystem();
  const bytes = Uint8Array.from({ length: 3_000_001 }, (_, index) => index % 251);
  files.addFile("big", bytes.subarray(1));
  const read = files.read("big");
  assert.equal(read.length, 3_000_000);
  assert.ok(read.every((byte, index) => byte === bytes[index + 1]));
  files.addFile("empty", new Uint8Array());
  assert.equal(files.read("empty").length, 0);
});

test("enums are strings", () => {
  assert.equal(karat.keyFromName("left_shift"), "left_shift");
  assert.equal(karat.fieldSize("vec3"), 12);
  // @ts-expect-error There is no such key.
  assert.throws(() => karat.keyName("spacebar"), /"spacebar" is no Key/);
});

test("a colour has several forms", () => {
  const orange = { r: 255, g: 136, b: 0, a: 255 };
  for (const form of ["#f80", "#FF8800", "#ff8800ff", 0xff8800, [255, 136, 0], { g: 136, b: 0 }]) {
    assert.deepEqual(color(form as karat.ColorInit), orange);
  }
  assert.deepEqual(karat.rgb(0xff8800), orange);
  assert.equal(color("#f808").a, 0x88);
  assert.throws(() => color("orange"), RangeError);
  assert.throws(() => color(0x1000000), RangeError);
});

test("a definition has the engine's defaults, and nested arrays of records", () => {
  using game = newGame();
  assert.equal(game.config.tickRate, 60);
  const effect = game.particles.create("sparks", {
    bursts: [{ time: 0.5, count: 3 }],
    life: [1, 2],
    colorOverLife: [{ time: 1, color: "#123456" }],
  });
  const def = game.particles.definition(effect);
  assert.deepEqual(def.bursts, [{ time: 0.5, count: 3 }]);
  assert.deepEqual(def.life, { min: 1, max: 2 });
  assert.deepEqual(def.colorOverLife[0].color, color("#123456"));
  assert.equal(def.texture, null);

  const keys = [0, 1].map((time) => ({ time, value: [10 * time] }));
  const clip = game.animation.createClip("slide", { tracks: [{ field: "Transform2D.x", keys }] });
  assert.equal(game.animation.seconds(clip), 1);
});

test("arrays of numbers and of vectors may be typed arrays", () => {
  using game = newGame();
  const positions = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]);
  const mesh = game.models.createMesh("one", { positions, indices: [0, 1, 2] });
  const triangles = game.models.triangles(mesh);
  assert.deepEqual(triangles.positions[1], { x: 1, y: 0, z: 0 });
  assert.deepEqual(triangles.indices, new Uint32Array([0, 1, 2]));
  assert.throws(() => game.models.createMesh("cut", { positions: positions.subarray(1) }), /x,y,z/);

  const pixels = new Uint8ClampedArray([1, 2, 3, 4, 5, 6, 7, 8]);
  const texture = game.graphics.createTexture("two", { width: 2, height: 1, pixels });
  assert.deepEqual(game.graphics.textureSize(texture), { width: 2, height: 1 });
});

test("widgets take short forms, their layout and their callbacks together", () => {
  using game = newGame({ width: 200, height: 100 });
  const { ui } = game;
  const clicked: (karat.Widget | null)[] = [];
  const button = ui.add(null, "button", {
    name: "play",
    width: "50%",
    height: 40,
    padding: [1, "2%"],
    onClick: (event) => clicked.push(event.widget),
  });
  assert.equal(ui.get("play"), button);
  assert.equal(ui.parent(button), null);
  assert.deepEqual(ui.layout(button).padding.left, { value: 2, unit: "percent" });
  ui.change(button, { text: "Joué", minHeight: 50 });
  assert.equal(ui.definition(button).text, "Joué");
  assert.deepEqual(ui.definition(button).layout.width, { value: 50, unit: "percent" });
  game.step();
  assert.deepEqual(ui.bounds(button), { x: 0, y: 0, width: 100, height: 50 });
  game.input.inject({ kind: "mouse_move", position: [10, 10] });
  for (const down of [true, false]) {
    game.input.inject({ kind: "mouse_button", mouseButton: "left", position: [10, 10], down });
    game.step();
  }
  assert.deepEqual(clicked, [button]);
});

test("a config gives plain data", () => {
  using game = newGame();
  const data = { name: "é", waves: [{ count: 2, boss: true }, 0.5, null] };
  game.assets.files.addTextFile("data.json", JSON.stringify(data));
  using config = new Config(game.assets, "data.json");
  assert.deepEqual(config.data(), data);
  assert.deepEqual(config.data("waves[0]"), data.waves[0]);
});

test("a component that is known only by its id has bytes", () => {
  using world = new World();
  const id = world.declare({ name: "Raw", fields: [{ name: "n", type: "u8" }] });
  const entity = world.spawn({ component: id, bytes: new Uint8Array([7]) });
  world.writeComponent(entity, id, (bytes) => {
    // This moves the component.
    world.spawnBatch(5000, { component: id, bytes: new Uint8Array() });
    bytes[0] += 1;
  });
  using run = new karat.QueryRun(world, world.makeQuery([{ component: id, kind: "write" }]));
  assert.ok(run.next());
  assert.equal(run.entities[0], entity);
  run.column(0).bytes[0] += 1;
  assert.deepEqual(world.readComponent(entity, id), new Uint8Array([9]));
  world.sendEvent({ component: id, bytes: new Uint8Array([3]) });
  assert.deepEqual(world.readEvents(id).bytes, new Uint8Array([3]));
});

test("an argument that does not fit is refused", () => {
  using game = newGame();
  const { input, draw, world } = game;
  assert.throws(() => draw.setLayer(1.5), RangeError);
  assert.throws(() => draw.setLayer(2 ** 31), RangeError);
  assert.throws(() => draw.setLayer(NaN), RangeError);
  assert.throws(() => input.bindKey("a", "a", NaN), engineError("invalid_argument", /NaN/));
  // @ts-expect-error A number is not text.
  assert.throws(() => input.addAction(3), TypeError);
  // @ts-expect-error A number is not a boolean.
  assert.throws(() => game.assets.setBackground(1), TypeError);
  // @ts-expect-error A number is not an entity.
  assert.throws(() => world.despawn(1), TypeError);
  // @ts-expect-error A texture is not an asset.
  assert.throws(() => game.assets.retain(1n as karat.Texture), engineError("stale_handle"));
  const impostor = world as unknown as karat.Snapshot;
  assert.throws(() => world.save(impostor), engineError("stale_handle", /in place of/));
  assert.throws(() => world.despawn(null), engineError("stale_handle"));
  assert.ok(game.step());
});

test("a value that only a newer engine knows is kept", () => {
  using game = newGame();
  const entity = game.spawn(karat.Sprite({ blend: "unknown_200" }));
  assert.equal(entity.read(karat.Sprite).blend, "unknown_200");
  assert.throws(() => entity.set(karat.Sprite, { blend: "unknown_256" }), RangeError);
});

test("a property has a setter that is a method too, and its copies cannot be changed", () => {
  using game = newGame();
  game.window.setTitle("Set");
  assert.equal(game.window.title, "Set");
  assert.throws(() => Object.assign(game.config, { width: 30 }), TypeError);
  assert.throws(() => Object.assign(game.physics2D.settings.gravity, { y: 1 }), TypeError);
});

test("a colour with eight digits, and an array with a negative length, are refused", () => {
  assert.throws(() => color(0x80ffc93c), RangeError);
  assert.throws(() => karat.rgb(0x80ffc93c), engineError("invalid_argument"));
  using game = newGame();
  assert.throws(() => game.audio.create("hum", { length: -1 }), TypeError);
});

test("options and bytes must be what they say", () => {
  using game = newGame();
  assert.throws(() => game.particles.create("sparks", 3 as never), /3 is not an object of options/);
  assert.throws(() => game.assets.files.addFile("a", [1] as never), /1 is not a typed array/);
});

test("a widget's whole description is replaced, with its layout and callbacks", () => {
  using game = newGame();
  const { ui } = game;
  let focused = 0;
  const button = ui.add(null, "button", { text: "Old", name: "old", height: 40 });
  ui.setDefinition(button, { text: "New", width: 30, onFocus: () => focused++ });
  const { text, name, layout } = ui.definition(button);
  assert.deepEqual([text, name, layout.width.value, layout.height.unit], ["New", "", 30, "auto"]);
  ui.setFocus(button);
  game.step();
  assert.equal(focused, 1);
});

test("a run gives no bytes for an optional component that is absent", () => {
  using world = new World();
  world.spawn(karat.Transform2D());
  const query = world.makeQuery([
    { component: karat.Transform2D, kind: "read" },
    { component: karat.Parent, kind: "optional_read" },
  ]);
  using run = new karat.QueryRun(world, query);
  assert.ok(run.next());
  assert.deepEqual(run.column(1).bytes, new Uint8Array());
});

test("vectors have arithmetic", () => {
  const { vec2, vec3 } = karat;
  const [a, b] = [
    { x: 1, y: 2, z: 3 },
    { x: 10, y: 30, z: 50 },
  ];
  assert.deepEqual(vec2.scale(vec2.subtract(b, a), 2), { x: 18, y: 56 });
  assert.deepEqual(vec3.scale(vec3.subtract(b, a), 2), { x: 18, y: 56, z: 94 });
  assert.deepEqual(vec3.add(a, b), { x: 11, y: 32, z: 53 });
});
