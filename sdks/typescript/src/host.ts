/**
 * What differs between Node and a page.
 *
 * JavaScript sees one heap, in which a place is an offset that is called `at`. In a page, the heap
 * is all of the engine's memory. Under Node, it holds only arguments and copies of results. The
 * engine's own pointers are called addresses.
 */
export interface Host {
  /** Whether a pointer has 64 bits, and not 32. */
  readonly wide: boolean;
  /** The address of the heap's first byte. */
  readonly origin: number;

  /** The heap as it is now. When it grows, the earlier array becomes empty. */
  heap(): Uint8Array;
  /** Blocks are aligned to 8 bytes, and must be freed in the reverse order. */
  allocate(size: number): number;
  free(at: number): void;
  /** Between addresses. */
  copy(target: number, source: number, size: number): void;
  /** With a negative length, the text ends at a null character. */
  text(address: number, length: number): string;

  /** See bindings/frames/frames.h. */
  call(function_: number, at: number): boolean;
  connect(invoke: Invoke, release: (closure: number) => void): void;
  addClosure(isLogListener: boolean): number;
  /** Runs log listeners for what other threads wrote. Returns false if one of them failed. */
  deliver(): boolean;

  /** Shows the engine's memory. The block destroys the KeptMemory `kept`, natively or by `letGo`. */
  expose(address: number, size: number, kept: bigint, letGo: () => void): Block;
  /** Makes it unlikely that the engine's next allocations will empty a block's typed arrays. */
  makeRoom(): void;

  /** The folder from which a relative asset folder starts. */
  readonly gameFolder: string;
  run(game: Loop): Promise<void>;
  atExit(action: () => void): void;
}

export type Invoke = (closure: number, frameAddress: number) => void;

/** Memory of the engine that is not freed while this, or a typed array made by it, is in use. */
export interface Block {
  readonly address: number;
  readonly size: number;
  /** Do not keep it, since a call to the engine may replace it. */
  readonly view: DataView;
  /** Where the block starts in `view`. */
  readonly start: number;
  typedArray<A extends NumberArray>(type: NumberArrayType<A>, offset: number, length: number): A;
}

export interface Loop {
  step(): boolean;
  finish(): void;
  /** The engine's own loop. */
  runFrames(): void;
  /** What ended a loop that has reported its error by itself. */
  failure(): unknown;
}

/** Any typed array that a field can have. */
export type NumberArray =
  | Int8Array
  | Int16Array
  | Int32Array
  | BigInt64Array
  | Uint8Array
  | Uint16Array
  | Uint32Array
  | BigUint64Array
  | Float32Array
  | Float64Array;

export interface NumberArrayType<A extends NumberArray = NumberArray> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset?: number, length?: number): A;
}
