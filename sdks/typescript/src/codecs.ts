// How each kind of value is read from C's bytes, and written to them.
export * from "./codecs/codec.js";
export * from "./codecs/numbers.js";
export * from "./codecs/pointers.js";
export * from "./codecs/text.js";
