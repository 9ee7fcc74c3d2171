// The kinds of field that a game's own component can have. Each takes the field's default.
import * as codecs from "./codecs.js";
import type { ColorInit } from "./color.js";
import type { Column, PartColumns } from "./column.js";
import { type Entity, EntityCodec } from "./entity.js";
import { type Asset, AssetCodec } from "./generated/asset.js";
import type { FieldDefInit, FieldType } from "./generated/component.js";
import * as geometry from "./generated/geometry.js";
import { type Texture, TextureCodec } from "./generated/sprite.js";
import { Field } from "./schema.js";
import { storedList, storedMap, storedText } from "./stored.js";

type Numeric<A extends Column["values"]> = (value?: number) => Field<number, number, Column<A>>;
type Long<A extends Column["values"]> = (
  value?: number | bigint,
) => Field<bigint, number | bigint, Column<A>>;
type Floats<Value, Init> = (value?: Init) => Field<Value, Init, PartColumns<Value, Float32Array>>;

function kind<Value, Init, Columns>(
  type: FieldType,
  codec: codecs.Codec<Value, Init>,
  usual: NoInfer<Init>,
): (value?: Init) => Field<Value, Init, Columns> {
  return (value = usual) => new Field({ type }, codec, value);
}

/** A boolean. `true` or `false` alone means the same. */
export const bool: (value?: boolean) => Field<boolean, boolean, Column<Uint8Array>> = kind(
  "bool",
  codecs.bool,
  false,
);
/** A whole number from -128 to 127. */
export const i8: Numeric<Int8Array> = kind("i8", codecs.i8, 0);
/** A whole number from -32,768 to 32,767. */
export const i16: Numeric<Int16Array> = kind("i16", codecs.i16, 0);
/** A signed whole number of 32 bits. */
export const i32: Numeric<Int32Array> = kind("i32", codecs.i32, 0);
/** A signed whole number of 64 bits, which is read as a bigint. */
export const i64: Long<BigInt64Array> = kind("i64", codecs.i64, 0);
/** A whole number from 0 to 255. */
export const u8: Numeric<Uint8Array> = kind("u8", codecs.u8, 0);
/** A whole number from 0 to 65,535. */
export const u16: Numeric<Uint16Array> = kind("u16", codecs.u16, 0);
/** An unsigned whole number of 32 bits. */
export const u32: Numeric<Uint32Array> = kind("u32", codecs.u32, 0);
/** An unsigned whole number of 64 bits, which is read as a bigint. */
export const u64: Long<BigUint64Array> = kind("u64", codecs.u64, 0);
/** A number that is rounded to single precision as it is stored. */
export const f32: Numeric<Float32Array> = kind("f32", codecs.f32, 0);
/** A JavaScript number. A number alone means the same. */
export const f64: Numeric<Float64Array> = kind("f64", codecs.f64, 0);

/** A 2D point or direction. */
export const vec2: Floats<geometry.Vec2, geometry.Vec2Init> = kind(
  "vec2",
  geometry.Vec2Codec,
  [0, 0],
);
/** A 3D point or direction. */
export const vec3: Floats<geometry.Vec3, geometry.Vec3Init> = kind(
  "vec3",
  geometry.Vec3Codec,
  [0, 0, 0],
);
/** Four numbers. */
export const vec4: Floats<geometry.Vec4, geometry.Vec4Init> = kind(
  "vec4",
  geometry.Vec4Codec,
  [0, 0, 0, 0],
);
/** A 3D rotation. By default it is none. */
export const quat: Floats<geometry.Quat, geometry.QuatInit> = kind(
  "quat",
  geometry.QuatCodec,
  [0, 0, 0, 1],
);
/** A rectangle. */
export const rect: Floats<geometry.Rect, geometry.RectInit> = kind(
  "rect",
  geometry.RectCodec,
  [0, 0, 0, 0],
);
/** A colour. By default it is white. */
export const color: (
  value?: ColorInit,
) => Field<geometry.Color, ColorInit, PartColumns<geometry.Color, Uint8Array>> = kind(
  "color",
  geometry.ColorCodec,
  {},
);

/** An entity of the same world, or null. */
export const entity: () => Field<Entity | null> = kind("entity", EntityCodec, null);
/** A texture, or null. */
export const texture: () => Field<Texture | null> = kind("texture", TextureCodec, null);
/** An asset, or null. */
export const asset: () => Field<Asset | null> = kind("asset", AssetCodec, null);
/** Text. A string alone means the same. */
export const string: (value?: string) => Field<string> = kind("string", storedText, "");

/** One of up to 256 names. By default it is the first. Scene files give it in snake_case. */
export function oneOf<const Name extends string>(
  names: readonly [Name, ...Name[]],
  value: NoInfer<Name> = names[0],
): Field<Name> {
  if (names.length > 256) {
    throw new RangeError(`a field can have 256 names, and not ${names.length}`);
  }
  return new Field({ type: "u8" }, codecs.enumeration("choice", codecs.u8, names), value, names);
}

function typeOf(field: Field<unknown, never, unknown>): FieldType {
  return field._def.type;
}

/** A list, such as `list(vec2())`. It is read and assigned whole. */
export function list<Value, Init>(
  item: Field<Value, Init, unknown>,
  value: readonly NoInfer<Init>[] = [],
): Field<readonly Value[], readonly Init[]> {
  const def = { type: "list", element: typeOf(item) } satisfies FieldDefInit;
  return new Field<readonly Value[], readonly Init[]>(
    def,
    storedList(def.element, item._codec),
    value,
  );
}

/**
 * A map, such as `map(string(), i32())`, which is read and assigned whole. Its keys are whole
 * numbers, entities or strings, and come in the engine's order.
 */
export function map<Key, KeyInit, Value, Init>(
  key: Field<Key, KeyInit, unknown>,
  item: Field<Value, Init, unknown>,
  value: NoInfer<Iterable<readonly [KeyInit, Init]>> = [],
): Field<ReadonlyMap<Key, Value>, Iterable<readonly [KeyInit, Init]>> {
  const def = { type: "map", key: typeOf(key), element: typeOf(item) } satisfies FieldDefInit;
  return new Field<ReadonlyMap<Key, Value>, Iterable<readonly [KeyInit, Init]>>(
    def,
    storedMap(def.key, key._codec, def.element, item._codec),
    [...value],
  );
}
