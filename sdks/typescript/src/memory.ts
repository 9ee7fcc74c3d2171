// The stack on which arguments are written, and to which results are copied.
import { host } from "#host";

const STACK_SIZE = 256 * 1024;
/** Data may take the stack up to here. The rest is for the frames of nested calls. */
const DATA_LIMIT = STACK_SIZE / 2;

export const wide = host.wide;
const origin = host.origin;
const base = host.allocate(STACK_SIZE);
let top = base;
/** What to do when the stack is popped to below each mark. */
const deferred: { mark: number; action: () => void }[] = [];

/** Do not keep these two: any call or allocation may replace them. */
export let bytes = host.heap();
export let view = new DataView(bytes.buffer);

/** To be called after anything that may have grown the heap. */
export function refresh(): void {
  if (bytes.length === 0) {
    bytes = host.heap();
    view = new DataView(bytes.buffer);
  }
}

/** Starts a frame. It holds whatever was there before. */
export function push(size: number): number {
  const at = top;
  // Never empty, so that what is deferred within it has a higher mark.
  const end = at + ((size + 8) & ~7);
  if (end > base + STACK_SIZE) {
    throw new RangeError("calls to the engine are nested too deeply");
  }
  top = end;
  return at;
}

/** Ends a frame, with all that was allocated since it started. */
export function pop(at: number): void {
  while (deferred.length > 0 && deferred[deferred.length - 1].mark > at) {
    deferred.pop()?.action();
  }
  top = at;
}

/** Runs `action` when the current frame ends. */
export function defer(action: () => void): void {
  deferred.push({ mark: top, action });
}

/** Memory that lasts until the current frame ends. */
export function allocate(size: number): number {
  if (top + size <= base + DATA_LIMIT) {
    return push(size);
  }
  const at = host.allocate(size);
  refresh();
  defer(() => {
    host.free(at);
  });
  return at;
}

/** Copies the engine's memory to where JavaScript can read it. */
export function fetch(address: number, size: number): number {
  const at = allocate(size);
  host.copy(origin + at, address, size);
  return at;
}

export function store(address: number, at: number, size: number): void {
  host.copy(address, origin + at, size);
}

/** Reads a pointer or a `size_t`. */
export function readWord(at: number): number {
  const low = view.getUint32(at, true);
  const high = wide ? view.getUint32(at + 4, true) : 0;
  // So that a count stays a small integer for V8.
  return high === 0 ? low : low + high * 2 ** 32;
}

export function writeWord(at: number, value: number): void {
  view.setUint32(at, value, true);
  if (wide) {
    view.setUint32(at + 4, value / 2 ** 32, true);
  }
}

/** Writes, for the engine, a pointer to the place `target`. */
export function writePointer(at: number, target: number): void {
  writeWord(at, origin + target);
}
