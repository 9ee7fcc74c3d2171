// tests/web runs this in a browser too.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  added,
  changed,
  columns,
  component,
  Entity,
  field,
  having,
  optional,
  read,
  Sprite,
  Transform2D,
  without,
  World,
} from "karat-engine";

import { collectGarbage, engineError, newGame } from "./support.ts";

const Mover = component("Mover", { on: true, speed: field.vec2(), mass: 1, id: field.u64() });
const Frozen = component("Frozen");

function populate(world: World): Entity[] {
  const place = (index: number) => Transform2D({ x: index });
  return [
    ...world.spawnBatch(3, place, (index) => Mover({ speed: [10, index], id: index })),
    world.spawn(place(3), Mover(), Frozen()),
    world.spawn(place(4)),
  ];
}

function xs(entities: Entity[]): number[] {
  return entities.map((entity) => entity.get(Transform2D).x);
}

test("columns are typed arrays over the engine's memory", () => {
  using world = new World();
  const entities = populate(world);
  const batches = world.query(Entity, Transform2D, read(Mover), without(Frozen));
  assert.equal(batches.count, 3);
  for (const [ids, { x }, movers] of batches) {
    assert.deepEqual([...ids], entities.slice(0, 3));
    assert.throws(() => ids.get(3), RangeError);
    assert.deepEqual([...movers.speed.y], [0, 1, 2]);
    assert.deepEqual([...movers.id], [0n, 1n, 2n]);
    assert.deepEqual([movers.on.get(2), movers.mass.get(2)], [1, 1]);
    assert.ok(x.values instanceof Float32Array);
    x.set(0, x.get(0) + movers.speed.x.get(0));
    x.values[2 * x.stride] = 20;
    assert.deepEqual(xs(entities), [10, 1, 20, 3, 4]);
    // @ts-expect-error The query only reads it.
    const writable: typeof x = movers.speed.x;
    assert.throws(() => writable.set(0, 1), /only reads/);
  }
});

test("a steady query makes no new columns, and follows a table that changes", () => {
  using world = new World();
  const entities = world.spawnBatch(3, Transform2D());
  const column = () => [...world.query(Transform2D)][0][0].x;
  assert.equal(column(), column());
  entities[0].despawn();
  assert.equal(column().length, 2);
  world.spawnBatch(5000, Transform2D({ x: 1 }));
  assert.equal(columns.sum(column()), 5000);
});

test("the engine's column functions take columns and typed arrays", () => {
  using world = new World();
  const entities = populate(world);
  for (const [{ x }, { speed }] of world.query(Transform2D, read(Mover), without(Frozen))) {
    columns.addScaled(x, speed.x, 0.5);
    const copy = new Float64Array(x.length);
    columns.copy(copy, x);
    columns.multiply(copy, copy);
    assert.deepEqual([...copy], [25, 36, 49]);
    assert.deepEqual(columns.rowsBetween(x, 6, 7), new Uint32Array([1, 2]));
    assert.throws(() => columns.fill(speed.x, 0), /read/);
  }
  assert.deepEqual(xs(entities), [5, 6, 7, 3, 4]);
});

test("a flow field steers columns", () => {
  using game = newGame();
  const grid = game.paths.createGrid({ width: 4, height: 1, tileWidth: 10, tileHeight: 10 }, [1]);
  using flow = game.paths.flow(grid, [[3, 0]]);
  const mover = game.spawn(Transform2D({ x: 5, y: 5 }), Mover());
  for (const [{ x, y }, { speed }] of game.query(read(Transform2D), Mover)) {
    flow.steer(x, y, speed.x, speed.y, 2);
  }
  assert.deepEqual(mover.get(Mover).speed, { x: 2, y: 0 });
});

test("each gives entities, optional components and nothing for filters", () => {
  using world = new World();
  const entities = populate(world);
  const masses = new Map<Entity, number | undefined>();
  for (const [entity, place, mover] of world.each(Entity, Transform2D, optional(read(Mover)))) {
    masses.set(entity, mover?.mass);
    place.x += 1;
  }
  assert.deepEqual(
    entities.map((entity) => masses.get(entity)),
    [1, 1, 1, 1, undefined],
  );
  assert.deepEqual(xs(entities), [1, 2, 3, 4, 5]);
  assert.deepEqual([...world.each(Entity, having(Frozen))], [[entities[3]]]);
  assert.ok([...world.query(having(Transform2D), optional(Mover))].some(([movers]) => !movers));
  assert.throws(() => world.each(Frozen), /having\(Frozen\)/);

  const visited: [Entity, number][] = [];
  world.each(Entity, read(Transform2D), without(Frozen), having(Mover)).forEach((entity, place) => {
    visited.push([entity, place.x]);
    // @ts-expect-error The query only reads it.
    assert.throws(() => (place.x = 0), /only reads/);
  });
  assert.deepEqual(
    visited,
    [0, 1, 2].map((index) => [entities[index], index + 1]),
  );
});

test("changed and added look back to a system's last run", () => {
  using game = newGame();
  const entity = game.spawn(Mover());
  const seen: number[][] = [];
  game.fixedUpdate(() => {
    seen.push([changed(Mover), added(Mover)].map((term) => [...game.each(Entity, term)].length));
  });
  game.step();
  assert.equal(entity.get(Mover).mass, 1);
  game.step();
  entity.get(Mover).mass = 2;
  game.step();
  assert.deepEqual(seen, [
    [1, 1],
    [0, 0],
    [1, 0],
  ]);
});

test("structural changes wait until a loop ends, however it does", () => {
  using world = new World();
  const [first, second, third] = populate(world);
  for (const [entity] of world.each(Entity, having(Mover))) {
    entity.despawn();
    assert.equal([...world.each(Entity, having(Mover))].length, 4);
    break;
  }
  assert.equal(first.alive, false);
  assert.throws(() => {
    world.each(Mover).forEach(() => {
      second.despawn();
      throw new Error("stop");
    });
  }, /stop/);
  assert.deepEqual([second.alive, third.alive], [false, true]);
});

test("a component from each cannot be used after its loop", () => {
  using world = new World();
  populate(world);
  const [[place], [mover]] = [[...world.each(Transform2D)][0], [...world.each(Mover)][0]];
  assert.throws(() => place.x, engineError("stale_handle", /after its loop/));
  assert.throws(() => (mover.speed = { x: 1, y: 1 }), engineError("stale_handle"));
});

test("an array that is kept too long never touches freed memory", async () => {
  const COUNT = 50_000;
  function leftOver(): Float32Array {
    using world = new World();
    world.spawnBatch(COUNT, Transform2D({ x: 7 }));
    const [[{ x }]] = world.query(Transform2D);
    // The table moves, and then the world ends.
    world.spawnBatch(COUNT, Transform2D());
    return x.values.subarray(0);
  }
  // So that a page's memory need not grow later, which would empty the array.
  leftOver();
  const stale = leftOver();
  await collectGarbage();

  using world = new World();
  world.spawnBatch(COUNT, Transform2D({ x: 1 }));
  const { hash } = world;
  assert.deepEqual([stale[0], stale.at(-1)], [7, 7]);
  stale.fill(-1);
  assert.equal(world.hash, hash);
});

test("closing a world inside its loop ends the loop with an error", () => {
  const world = new World();
  populate(world);
  assert.throws(() => {
    for (const [place] of world.each(Transform2D)) {
      world.close();
      place.x += 1;
    }
  }, engineError("stale_handle"));
});

test("a function for spawnBatch gives one kind of component", () => {
  using world = new World();
  assert.throws(() => world.spawnBatch(2, (index) => (index ? Sprite() : Mover())), TypeError);
  assert.deepEqual(
    world.spawnBatch(0, () => Mover()),
    [],
  );
});

test("forEach gives any number of terms in their order", () => {
  using game = newGame();
  const { world } = game;
  const entity = world.spawn(Transform2D({ x: 1 }), Mover({ mass: 2 }), Sprite({ layer: 3 }));
  const seen: unknown[] = [];
  world.each(Transform2D, Mover, Sprite).forEach(({ x }, { mass }, { layer }) => {
    seen.push([x, mass, layer]);
  });
  world.each(Sprite, Mover, Entity, Transform2D).forEach(({ layer }, { mass }, own, { x }) => {
    seen.push([layer, mass, own, x]);
  });
  assert.deepEqual(seen, [
    [1, 2, 3],
    [3, 2, entity, 1],
  ]);
});

test("only fields of numbers have columns", () => {
  using world = new World();
  const Sign = component("Sign", { text: "north", age: 2, readers: field.list(field.i32()) });
  world.spawn(Sign());
  const [[signs]] = world.query(Sign);
  assert.deepEqual([Object.keys(signs), [...signs.age]], [["age"], [2]]);
});

test("what is not a term, or not a column of floats, is refused", () => {
  using world = new World();
  assert.throws(() => world.query("Mover" as never), /a query takes components/);
  assert.throws(() => world.query(Mover() as never), /a query takes components/);
  assert.throws(() => read(Mover() as never), /a term needs a component/);
  assert.throws(() => columns.sum([1, 2] as never), /takes a column of f32 or f64/);
});
