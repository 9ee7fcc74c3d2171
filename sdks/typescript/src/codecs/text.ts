import { host } from "#host";

import * as memory from "../memory.js";
import { type Codec, describe, type Scope, WORD } from "./codec.js";
import { span } from "./pointers.js";

const encoder = new TextEncoder();

/** `encodeInto` costs more than a short loop does. Returns the length in bytes. */
function encode(text: string, at: number): number {
  const { bytes } = memory;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === 0 || code > 0x7f) {
      if (text.includes("\0")) {
        throw new RangeError(`${describe(text)} holds a null character`);
      }
      return encoder.encodeInto(text, bytes.subarray(at, at + 3 * text.length)).written;
    }
    bytes[at + index] = code;
  }
  return text.length;
}

/** A pointer to text that ends in a null character. */
export const string: Codec<string> = {
  size: WORD,
  read(at) {
    const address = memory.readWord(at);
    return address === 0 ? "" : host.text(address, -1);
  },
  write(at, text) {
    if (typeof text !== "string") {
      throw new TypeError(`${describe(text)} is not a string`);
    }
    const start = memory.allocate(3 * text.length + 1);
    memory.bytes[start + encode(text, start)] = 0;
    memory.writePointer(at, start);
  },
};

export const textView = {
  read(at: number, scope: Scope): string {
    const { address, count } = span.read(at, scope);
    return count === 0 ? "" : host.text(address, count);
  },
};
