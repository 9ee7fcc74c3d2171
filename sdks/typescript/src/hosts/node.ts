// The engine as a native library, through native/addon.cpp.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import type { Block, Host, Invoke, Loop, NumberArray, NumberArrayType } from "../host.js";

interface Addon extends Pick<Host, "call" | "copy" | "text" | "addClosure" | "deliver"> {
  /** Returns the address of `heap`. */
  connect(heap: ArrayBuffer, invoke: Invoke, release: (closure: number) => void): number;
  /** The KeptMemory is destroyed when the buffer's contents are collected. */
  wrap(address: number, size: number, kept: bigint): ArrayBuffer;
}

const PAGE_SIZE = 65_536;
const INTERRUPTED_STATUS = 130;

const require = createRequire(import.meta.url);

function loadAddon(): Addon {
  const platform = `${process.platform}-${process.arch}`;
  const packaged = fileURLToPath(new URL(`../../native/${platform}/karat.node`, import.meta.url));
  const path = process.env.KARAT_NODE_ADDON ?? packaged;
  if (!existsSync(path)) {
    throw new Error(`Karat has no engine for ${platform}: ${path} does not exist`);
  }
  return require(path) as Addon;
}

const addon = loadAddon();
// It grows in place, as a resizable ArrayBuffer would, whose views are ten times slower.
const memory = new WebAssembly.Memory({ initial: 8, maximum: 32_768 });
let top = 0;
let listeners: Parameters<Host["connect"]> | undefined;

function connect(): number {
  return addon.connect(
    memory.buffer,
    (closure, frame) => listeners?.[0](closure, frame),
    (closure) => listeners?.[1](closure),
  );
}

const origin = connect();

function allocate(size: number): number {
  const at = top;
  const end = at + Math.ceil(size / 8) * 8;
  if (end > memory.buffer.byteLength) {
    memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_SIZE));
    if (connect() !== origin) {
      throw new Error(
        "this runtime moves a WebAssembly.Memory as it grows, which Karat cannot use",
      );
    }
  }
  top = end;
  return at;
}

class ExternalBlock implements Block {
  readonly start = 0;
  readonly view: DataView<ArrayBuffer>;

  constructor(
    readonly address: number,
    readonly size: number,
    kept: bigint,
  ) {
    this.view = new DataView(addon.wrap(address, size, kept));
  }

  typedArray<A extends NumberArray>(type: NumberArrayType<A>, offset: number, length: number): A {
    return new type(this.view.buffer, offset, length);
  }
}

/** Timers, sockets and promises get a turn between each two frames. */
async function run(game: Loop): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (): void => {
    interruption.abort();
    process.exitCode = INTERRUPTED_STATUS;
  };
  process.once("SIGINT", interrupt);
  try {
    while (!interruption.signal.aborted && game.step()) {
      await nextTurn();
    }
  } catch (error) {
    try {
      game.finish();
    } catch {
      // The first error is the one that explains what happened.
    }
    throw error;
  } finally {
    process.off("SIGINT", interrupt);
  }
  game.finish();
}

function mainScriptFolder(): string {
  try {
    // The argument may be a link or a folder, or lack its suffix.
    return dirname(require.resolve(process.argv[1]));
  } catch {
    return process.cwd();
  }
}

export const host: Host = {
  wide: true,
  origin,
  heap: () => new Uint8Array(memory.buffer),
  allocate,
  free(at) {
    top = at;
  },
  copy: addon.copy,
  text: addon.text,
  call: addon.call,
  connect(...given) {
    listeners = given;
  },
  addClosure: addon.addClosure,
  deliver: addon.deliver,
  expose: (address, size, kept) => new ExternalBlock(address, size, kept),
  makeRoom() {
    // Blocks are outside the heap, so its growth does not touch them.
  },
  gameFolder: mainScriptFolder(),
  run,
  atExit(action) {
    process.on("exit", action);
  },
};
