// Stands in for node:test and node:assert/strict, so that tests/typescript can run in a page.
import { Entity } from "karat-engine";

const tests: [string, () => unknown][] = [];

export function test(name: string, body: () => unknown): void {
  tests.push([name, body]);
}

/** Gives each test's name with its failure, or with null. */
export async function runTests(): Promise<[string, string | null][]> {
  const results: [string, string | null][] = [];
  for (const [name, body] of tests) {
    try {
      await body();
      results.push([name, null]);
    } catch (error) {
      results.push([name, String(error instanceof Error ? error.stack : error)]);
    }
  }
  return results;
}

function ok(value: unknown, message = "it is false"): void {
  if (!value) {
    throw new Error(message);
  }
}

/** The same text for equal values. */
function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) {
    return `${typeof value} ${String(value)}`;
  }
  if (value instanceof Entity) {
    return value.toString();
  }
  const entries: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  const members = entries.map(([key, member]) => `${canonical(key)}: ${canonical(member)}`);
  return `${value.constructor.name} {${members.sort().join(", ")}}`;
}

type Expectation = RegExp | ErrorConstructor | ((error: unknown) => boolean);

function meets(error: unknown, expected: Expectation): boolean {
  if (expected instanceof RegExp) {
    return expected.test(String(error));
  }
  const isClass = Object.prototype.isPrototypeOf.call(Error, expected);
  return isClass ? error instanceof expected : expected(error as string) === true;
}

function throws(action: () => unknown, expected: Expectation = /./): void {
  try {
    action();
  } catch (error) {
    if (!meets(error, expected)) {
      throw error;
    }
    return;
  }
  ok(false, "nothing was thrown");
}

export default {
  ok,
  throws,
  equal: (actual: unknown, expected: unknown) => ok(Object.is(actual, expected), "they differ"),
  notEqual: (actual: unknown, other: unknown) => ok(!Object.is(actual, other), "they are the same"),
  deepEqual: (actual: unknown, expected: unknown) =>
    ok(canonical(actual) === canonical(expected), canonical(actual)),
  match: (text: string, pattern: RegExp) => ok(pattern.test(text), text),
};
