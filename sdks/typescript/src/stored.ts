// Text, lists and maps in components. A field holds a handle to one of its world's values.
import { type Codec, describe, isList, type Scope, writeItems } from "./codecs.js";
import type { FieldType } from "./generated/component.js";
import { type Items, ListIdCodec, MapIdCodec, StringIdCodec } from "./generated/values.js";
import * as memory from "./memory.js";

function toItems<In>(
  type: FieldType,
  item: Codec<unknown, In>,
  values: ArrayLike<In>,
  scope: Scope,
): Items {
  const start = writeItems(item, values, scope);
  return { type, bytes: memory.bytes.slice(start, start + values.length * item.size) };
}

function fromItems<Out>(item: Codec<Out, never>, { bytes }: Items, scope: Scope): Out[] {
  const start = memory.allocate(bytes.length);
  memory.bytes.set(bytes, start);
  const length = bytes.length / item.size;
  return Array.from({ length }, (_, index) => item.read(start + index * item.size, scope));
}

export const storedText: Codec<string> = {
  size: 8,
  read: (at, scope) => scope._world.values.text(StringIdCodec.read(at, scope)),
  write(at, text, scope) {
    StringIdCodec.write(at, text === "" ? null : scope._world.values.string(text), scope);
  },
};

/** The lists that it gives are frozen, since changing a copy would be lost work. */
export function storedList<Out, In>(
  type: FieldType,
  item: Codec<Out, In>,
): Codec<readonly Out[], ArrayLike<In>> {
  return {
    size: 8,
    read(at, scope) {
      const items = scope._world.values.listItems(ListIdCodec.read(at, scope));
      return Object.freeze(fromItems(item, items, scope));
    },
    write(at, list, scope) {
      const isEmpty = isList(list) && list.length === 0;
      const id = isEmpty ? null : scope._world.values.makeList(toItems(type, item, list, scope));
      ListIdCodec.write(at, id, scope);
    },
  };
}

export function storedMap<Key, KeyIn, Out, In>(
  keyType: FieldType,
  key: Codec<Key, KeyIn>,
  itemType: FieldType,
  item: Codec<Out, In>,
): Codec<ReadonlyMap<Key, Out>, Iterable<readonly [KeyIn, In]>> {
  return {
    size: 8,
    read(at, scope) {
      const { values } = scope._world;
      const id = MapIdCodec.read(at, scope);
      const items = fromItems(item, values.mapValues(id), scope);
      const keys = fromItems(key, values.mapKeys(id), scope);
      return new Map(keys.map((each, index) => [each, items[index]]));
    },
    write(at, map, scope) {
      if (typeof map !== "object" || !(Symbol.iterator in map)) {
        throw new TypeError(`${describe(map)} is neither a Map nor a list of entries`);
      }
      const keys: KeyIn[] = [];
      const items: In[] = [];
      for (const entry of map) {
        keys.push(entry[0]);
        items.push(entry[1]);
      }
      const id = scope._world.values.makeMap(
        toItems(keyType, key, keys, scope),
        toItems(itemType, item, items, scope),
      );
      MapIdCodec.write(at, id, scope);
    },
  };
}
