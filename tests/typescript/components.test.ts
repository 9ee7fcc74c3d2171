// tests/web runs this in a browser too.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Collider2D,
  color,
  component,
  copyEntity,
  type Entity,
  field,
  Name,
  Parent,
  Snapshot,
  Sprite,
  Transform2D,
  World,
} from "karat-engine";

import { collectGarbage, engineError, newGame } from "./support.ts";

const Everything = component("Everything", {
  flag: true,
  i8: field.i8(-8),
  i16: field.i16(-16),
  i32: field.i32(-32),
  i64: field.i64(-(2n ** 63n)),
  u8: field.u8(255),
  u16: field.u16(65_535),
  u32: field.u32(2 ** 32 - 1),
  u64: field.u64(2n ** 64n - 1n),
  f32: field.f32(0.5),
  f64: 0.1,
  vec2: field.vec2([1, 2]),
  vec3: field.vec3([1, 2, 3]),
  vec4: field.vec4([1, 2, 3, 4]),
  quat: field.quat(),
  rect: field.rect([1, 2, 3, 4]),
  color: field.color("#102030"),
  entity: field.entity(),
  texture: field.texture(),
  asset: field.asset(),
  text: "été",
  mood: field.oneOf(["calm", "veryAngry"]),
  list: field.list(field.list(field.string()), [["a", "é"], []]),
  map: field.map(field.string(), field.vec2(), [["home", [1, 2]]]),
});

const Health = component("Health", { hitPoints: field.i32(10), target: field.entity() });

test("every kind of field has its default", () => {
  using world = new World();
  const expected = {
    flag: true,
    i8: -8,
    i16: -16,
    i32: -32,
    i64: -(2n ** 63n),
    u8: 255,
    u16: 65_535,
    u32: 2 ** 32 - 1,
    u64: 2n ** 64n - 1n,
    f32: 0.5,
    f64: 0.1,
    vec2: { x: 1, y: 2 },
    vec3: { x: 1, y: 2, z: 3 },
    vec4: { x: 1, y: 2, z: 3, w: 4 },
    quat: { x: 0, y: 0, z: 0, w: 1 },
    rect: { x: 1, y: 2, width: 3, height: 4 },
    color: color("#102030"),
    entity: null,
    texture: null,
    asset: null,
    text: "été",
    mood: "calm",
    list: [["a", "é"], []],
    map: new Map([["home", { x: 1, y: 2 }]]),
  };
  assert.deepEqual(world.spawn(Everything()).read(Everything), expected);
  const byTheEngine = { component: world.idOf(Everything), bytes: new Uint8Array() };
  assert.deepEqual(world.spawn(byTheEngine).read(Everything), expected);
  const types = new Set(world.componentInfo(Everything).def.fields.map(({ type }) => type));
  assert.equal(types.size, 23);
});

test("every kind of field can be assigned, by a reference and in a query", () => {
  using game = newGame();
  const entity = game.spawn(Everything());
  const texture = game.graphics.createTexture("dot", { width: 1, height: 1, pixels: ["#fff"] });
  const changes = {
    flag: false,
    i8: 127,
    u64: 5n,
    f32: 0.25,
    vec2: { x: 7, y: 8 },
    entity,
    texture,
    asset: game.particles.create("none", {}),
    text: "日本",
    mood: "veryAngry",
    list: [["z"]],
    map: new Map([["away", { x: 3, y: 4 }]]),
  } as const;
  const before = entity.read(Everything);
  Object.assign(entity.get(Everything), changes);
  assert.deepEqual(entity.read(Everything), { ...before, ...changes });
  game.each(Everything).forEach((row) => Object.assign(row, before));
  assert.deepEqual(entity.read(Everything), before);
});

test("types follow the declaration, and a wrong value changes nothing", () => {
  using world = new World();
  const entity = world.spawn(Everything());
  const all = entity.get(Everything);
  const typed: [boolean, bigint, "calm" | "veryAngry", Entity | null, readonly string[]] = [
    all.flag,
    all.i64,
    all.mood,
    all.entity,
    all.list[0],
  ];
  assert.equal(typed[2], "calm");
  // @ts-expect-error It is not one of the names.
  assert.throws(() => (all.mood = "sad"), RangeError);
  // @ts-expect-error A vector is a copy.
  assert.throws(() => (all.vec2.x = 5), TypeError);
  // @ts-expect-error There is no such field.
  assert.throws(() => entity.set(Everything, { nothing: 1 }), /no field "nothing"/);
  // @ts-expect-error It must be called.
  assert.throws(() => world.spawn(Health), /call it for a value/);
  assert.throws(() => (all.u8 = 256), RangeError);
  assert.deepEqual([all.mood, all.u8], ["calm", 255]);
});

test("the engine's components have their text, lists and short forms", () => {
  using game = newGame();
  const points = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ];
  const entity = game.spawn(Name({ text: "Zoé" }), Collider2D({ points }), Sprite({ layer: 2 }));
  assert.equal(entity.get(Name).text, "Zoé");
  assert.deepEqual(entity.get(Collider2D).points, points);
  const { tint, origin, layer } = entity.set(Sprite, { tint: "#f00" }).read(Sprite);
  assert.deepEqual([tint, origin, layer], [color("#f00"), { x: 0.5, y: 0.5 }, 2]);
  assert.equal(JSON.stringify(entity.get(Name)), '{"text":"Zoé"}');
});

test("a reference follows its component, and fails when that is gone", () => {
  const world = new World();
  const entity = world.spawn(Health());
  const health = entity.get(Health);
  world.spawnBatch(10_000, Health({ hitPoints: 1 }));
  entity.add(Transform2D());
  health.hitPoints -= 3;
  assert.equal(entity.read(Health).hitPoints, 7);
  entity.remove(Health);
  assert.equal(entity.has(Health), false);
  assert.throws(() => health.hitPoints, engineError("not_found"));
  assert.throws(() => entity.get(Health), engineError("not_found"));
  entity.despawn();
  assert.throws(() => health.hitPoints, engineError("stale_handle"));
  world.close();
  assert.throws(() => (health.hitPoints = 1), engineError("stale_handle"));
});

test("an entity is always the same object, even after its place was used again", async () => {
  using world = new World();
  using snapshot = new Snapshot();
  const [parent, child] = world.spawnBatch(2, Transform2D());
  child.parent = parent;
  assert.equal(parent.children[0], child);
  assert.equal(child.get(Parent).entity, parent);
  const hunter = world.spawn(Health({ target: child })).get(Health);
  world.save(snapshot);

  child.despawn();
  const others = world.spawnBatch(2000, Transform2D());
  assert.ok(others.some(({ id }) => BigInt.asUintN(32, id) === BigInt.asUintN(32, child.id)));
  await collectGarbage();
  assert.equal(hunter.target, child);
  assert.equal(child.alive, false);
  assert.ok(others.every((other) => world.entity(other.id) === other));
  world.restore(snapshot);
  assert.equal(parent.children[0], child);
  assert.ok(child.alive);
});

test("an entity knows its world", () => {
  using game = newGame();
  const town = game.worlds.add({ name: "town" });
  assert.equal(game.worlds.get("town"), town);
  const citizen = town.spawn(Health({ hitPoints: 1 }));
  town.fixedUpdate(() => town.each(Health).forEach((health) => (health.hitPoints += 1)));
  game.step();
  const visitor = copyEntity(game.world, town.world, citizen);
  assert.equal(citizen.world, town.world);
  assert.equal(visitor.world, game.world);
  assert.equal(visitor.get(Health).hitPoints, 2);
});

test("scene files name fields and enums in snake_case", () => {
  using game = newGame();
  const Guard = component("Guard", { firstMood: field.oneOf(["calm", "veryAngry"]) });
  game.spawn(Guard({ firstMood: "veryAngry" }));
  const json = game.sceneFiles.toJson(game.world);
  assert.match(json, /"first_mood": "very_angry"/);

  using other = newGame();
  other.assets.files.addTextFile("guard.scene.json", json);
  other.register(Guard);
  assert.equal(other.sceneFiles.spawn("guard.scene.json")?.get(Guard).firstMood, "veryAngry");
});

test("resources and events, in the simulation and outside it", () => {
  using game = newGame();
  const { world } = game;
  const Shake = component("Shake", { amount: 0 }, { presentation: true });
  assert.throws(() => world.resource(Health), engineError("not_found"));
  const health = world.setResource(Health());
  const shake = world.setResource(Shake());
  const { hash } = world;
  shake.amount = 3;
  assert.equal(world.hash, hash);
  health.hitPoints = 4;
  assert.notEqual(world.hash, hash);

  const target = game.spawn();
  const seen: unknown[] = [];
  game.fixedUpdate(() => seen.push(...world.events(Health)));
  world.sendEvent(Health({ target }));
  game.step();
  game.step();
  assert.deepEqual(seen, [{ hitPoints: 10, target }]);
});

test("two components cannot have one name", () => {
  using world = new World();
  world.register(Health);
  assert.throws(() => world.register(component("Health", { other: 0 })), /Health/);
});

test("two components with one name are refused", () => {
  using world = new World();
  world.register(component("Twin", { points: 1 }));
  assert.throws(() => world.register(component("Twin", { points: 2 })), /another component/);
});

test("an entity is refused by any world but its own", () => {
  using game = newGame();
  const side = game.worlds.add({ name: "side" });
  const [ours, theirs] = [game.spawn(), side.spawn()];
  assert.throws(() => game.world.despawn(theirs), /another world/);
  assert.throws(() => (ours.parent = theirs), /another world/);
  assert.throws(() => copyEntity(side.world, game.world, theirs), /another world/);
  assert.equal(copyEntity(game.world, side.world, theirs).world, game.world);
});

test("an entity has a parent, can be cloned, and is its id in JSON", () => {
  using world = new World();
  const [parent, child] = world.spawnBatch(2, Health({ hitPoints: 3 }));
  assert.equal(child.parent, null);
  child.parent = parent;
  const twin = child.clone();
  assert.deepEqual(parent.children, [child, twin]);
  assert.equal(twin.parent, parent);
  assert.equal(twin.get(Health).hitPoints, 3);
  assert.equal(world.entity(BigInt(JSON.parse(JSON.stringify(twin)) as string)), twin);
  assert.throws(() => world.entity(0n), /no entity has the id 0/);
});

test("an entity that nothing holds is made anew when a snapshot brings it back", async () => {
  using world = new World();
  using snapshot = new Snapshot();
  function displace(): [bigint, WeakRef<Entity>] {
    const gone = world.spawn(Health({ hitPoints: 3 }));
    world.save(snapshot);
    gone.despawn();
    world.spawnBatch(2000, Transform2D());
    return [gone.id, new WeakRef(gone)];
  }
  const [id, first] = displace();
  await collectGarbage();
  assert.equal(first.deref(), undefined);
  world.restore(snapshot);
  assert.equal(world.entity(id).get(Health).hitPoints, 3);
  assert.equal(world.entity(id), world.entity(id));
});

test("what is not a component, a field or a value is refused by name", () => {
  using world = new World();
  const entity = world.spawn(Everything());
  const names = Array.from({ length: 256 }, (_, index) => `name${index}`);
  assert.throws(() => field.oneOf(["first", ...names]), /256 names, and not 257/);
  assert.throws(() => component("Odd", { list: [] as never }), /is not a field such as/);
  assert.throws(() => world.spawn({ x: 1 } as never), /is not a value such as/);
  assert.throws(() => entity.get("Health" as never), /"Health" is not a component/);
  assert.throws(() => entity.set(Everything, { map: 3 as never }), /3 is neither a Map nor/);
  assert.throws(() => entity.set(Everything, { texture: 3 as never }), /3 is not a handle/);
  assert.throws(() => world.spawn(Collider2D()), engineError("not_found", /Collider2D/));
});

test("a number that an enum field has no name for is an error to read", () => {
  using world = new World();
  const Guard = component("Guard", { mood: field.oneOf(["calm", "angry"]) });
  const entity = world.spawn({ component: world.idOf(Guard), bytes: new Uint8Array([2]) });
  assert.throws(() => entity.read(Guard), /has no name for 2/);
});
