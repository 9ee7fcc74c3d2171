// The engine as WebAssembly. The page's loader, which the Vite plugin adds, downloads and starts it.
import type { Block, Host, Invoke, Loop, NumberArray, NumberArrayType } from "../host.js";

/** From native/page.js. */
interface Bridge {
  invoke: Invoke;
  release: (closure: number) => void;
  onFramesEnded: (status: number) => void;
  heap(): Uint8Array<ArrayBuffer>;
  takeExpectedTrap(): boolean;
}

/** Emscripten's module, with the loader's handlers. */
interface Runtime {
  bridge?: Bridge;
  _karat_frames_call(function_: number, frame: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
  printErr(line: string): void;
  onExit(status: number): void;
  onAbort(problem: string): void;
}

interface Loader {
  readonly state: "loading" | "running" | "ended" | "failed";
  readonly module: Runtime | null;
}

/** What a query's loop can allocate before memory has to grow. */
const ROOM = 16 << 20;

function findLoader(): Loader {
  const { karat } = globalThis as { karat?: Loader };
  if (!karat) {
    throw new Error('this page has no engine: add the plugin of "karat-engine/vite" to the build');
  }
  return karat;
}

/** If the download fails, the loader says why, and this never settles. */
function started(loader: Loader): Promise<[Runtime, Bridge]> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (loader.module?.bridge) {
        resolve([loader.module, loader.module.bridge]);
      }
    };
    addEventListener("karatready", check);
    check();
  });
}

const loader = findLoader();
const [runtime, bridge] = await started(loader);
// As under Node, a leading U+FEFF is part of the text.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let view = new DataView(bridge.heap().buffer);
let viewed = bridge.heap();
let lastClosure = 0;

// A game that fails as it sets itself up would otherwise seem to load for ever.
function showEarlyFailure(error: unknown): void {
  if (loader.state === "loading" && error instanceof Error) {
    runtime.onAbort(String(error));
  }
}
addEventListener("error", (event) => {
  showEarlyFailure(event.error);
});
addEventListener("unhandledrejection", (event) => {
  showEarlyFailure(event.reason);
});

const collected = new FinalizationRegistry<() => void>((letGo) => {
  letGo();
});
const blocksOfArrays = new WeakMap<NumberArray, Block>();

/** All arrays share one buffer, so it is they that must keep a block alive. */
function holding<A extends NumberArray>(block: Block, array: A): A {
  const subarray = array.subarray.bind(array);
  blocksOfArrays.set(array, block);
  return Object.defineProperty(array, "subarray", {
    value: (begin?: number, end?: number) => holding(block, subarray(begin, end)),
  });
}

class HeapBlock implements Block {
  readonly start: number;

  constructor(
    readonly address: number,
    readonly size: number,
    letGo: () => void,
  ) {
    this.start = address;
    collected.register(this, letGo);
  }

  get view(): DataView<ArrayBuffer> {
    if (viewed.length === 0) {
      viewed = bridge.heap();
      view = new DataView(viewed.buffer);
    }
    return view;
  }

  typedArray<A extends NumberArray>(type: NumberArrayType<A>, offset: number, length: number): A {
    return holding(this, new type(this.view.buffer, this.address + offset, length));
  }
}

function allocate(size: number): number {
  const at = size < 2 ** 31 ? runtime._malloc(size) : 0;
  if (at === 0) {
    throw new RangeError(`the page has no room for ${size} more bytes`);
  }
  return at;
}

function text(address: number, length: number): string {
  const heap = bridge.heap();
  const end = length < 0 ? heap.indexOf(0, address) : address + length;
  return decoder.decode(heap.subarray(address, end));
}

/** A game in a window hands its frames to the page. A headless one runs them at once. */
async function run(game: Loop): Promise<void> {
  const ended = new Promise<number>((resolve) => {
    bridge.onFramesEnded = resolve;
  });
  let status = 0;
  try {
    game.runFrames();
  } catch (error) {
    if (!bridge.takeExpectedTrap()) {
      runtime.printErr(`error: ${String(error)}`);
      runtime.onExit(1);
      throw error;
    }
    status = await ended;
  }
  runtime.onExit(status);
  if (status !== 0) {
    throw game.failure();
  }
}

export const host: Host = {
  wide: false,
  origin: 0,
  heap: () => bridge.heap(),
  allocate,
  free(at) {
    runtime._free(at);
  },
  copy(target, source, size) {
    bridge.heap().copyWithin(target, source, source + size);
  },
  text,
  call: (function_, at) => runtime._karat_frames_call(function_, at) !== 0,
  connect(invoke, release) {
    Object.assign(bridge, { invoke, release });
  },
  addClosure: () => ++lastClosure,
  deliver: () => true,
  expose: (address, size, _kept, letGo) => new HeapBlock(address, size, letGo),
  makeRoom() {
    runtime._free(runtime._malloc(ROOM));
  },
  gameFolder: "/game",
  run,
  atExit() {
    // A page that closes takes everything with it.
  },
};
