// The SDK's own tests on WebAssembly, and those of what only it does.
import "../../typescript/callbacks.test.ts";
import "../../typescript/components.test.ts";
import "../../typescript/queries.test.ts";
import "../../typescript/values.test.ts";

import { FileSystem, Transform2D, World } from "karat-engine";

import { engineError } from "../../typescript/support.ts";
import assert, { runTests, test } from "./node-test.ts";

const MEGABYTE = 1 << 20;

test("memory that grows leaves each right, and is an error in query", () => {
  using world = new World();
  using files = new FileSystem();
  const entity = world.spawn(Transform2D());
  let count = 0;
  const allocate = (size: number) => files.addFile(`file ${count++}`, new Uint8Array(size));
  const heap = () => [...world.query(Transform2D)][0][0].x.values;

  const before = heap();
  for (const [place] of world.each(Transform2D)) {
    allocate(before.buffer.byteLength);
    place.x += 1;
  }
  assert.equal(before.length, 0);

  for (let round = 0; round < 100; round++) {
    for (const [{ x }] of world.query(Transform2D)) {
      allocate(2 * MEGABYTE);
      x.values[0] += 1;
    }
  }
  assert.equal(entity.get(Transform2D).x, 101);

  assert.throws(() => {
    for (const [{ x }] of world.query(Transform2D)) {
      allocate(x.values.buffer.byteLength / 2);
    }
  }, engineError("limit_exceeded"));
});

Object.assign(globalThis, { results: await runTests() });
