import { describe, isList } from "./codecs.js";
import type { Color } from "./generated/geometry.js";

/**
 * `"#RGB"`, `"#RGBA"`, `"#RRGGBB"`, `"#RRGGBBAA"`, `0xRRGGBB`, or channels from 0 to 255. A channel
 * that is left out is 255.
 */
export type ColorInit =
  | string
  | number
  | readonly [r: number, g: number, b: number, a?: number]
  | Partial<Color>;

const HEX = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

function parse(text: string): Color {
  if (!HEX.test(text)) {
    throw new RangeError(`${describe(text)} is not a colour such as "#FFC93C"`);
  }
  const digits = text.length > 5 ? text.slice(1) : text.slice(1).replace(/./g, "$&$&");
  const bits = parseInt(digits.padEnd(8, "f"), 16);
  return { r: bits >>> 24, g: (bits >>> 16) & 255, b: (bits >>> 8) & 255, a: bits & 255 };
}

/** A colour's channels, from any way of writing it. */
export function color(init: ColorInit): Color {
  if (typeof init === "string") {
    return parse(init);
  }
  if (typeof init === "number") {
    if ((init & 0xffffff) !== init) {
      throw new RangeError(`${init} is not a colour such as 0xFFC93C`);
    }
    return { r: init >>> 16, g: (init >>> 8) & 255, b: init & 255, a: 255 };
  }
  if (isList(init)) {
    return { r: init[0], g: init[1], b: init[2], a: init[3] ?? 255 };
  }
  return { r: init.r ?? 255, g: init.g ?? 255, b: init.b ?? 255, a: init.a ?? 255 };
}
