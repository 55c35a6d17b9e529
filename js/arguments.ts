// Makes a caller's values fit to cross to the engine, which checks their shape.

import { failure } from "./errors.ts";

/** Far past any real fact, and well short of what would exhaust wasm's memory. */
const LONGEST_TEXT = 200_000_000;
const LONGEST_LIST = 1_000_000;
const DEEPEST = 32;
const BEYOND_LATIN_1 = /[^\0-\xff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** A file's text crosses as it is, so that an export of any length can be imported. */
export function textOf(file: unknown): string {
  if (typeof file !== "string") throw failure("input", "expected the text of a file, as a string");
  return file;
}

/** In NFC. */
export function normalised(text: string): string {
  if (text.length > LONGEST_TEXT) throw failure("input", `a text may have ${String(LONGEST_TEXT)} characters at most`);
  return BEYOND_LATIN_1.test(text) ? text.normalize("NFC") : text;
}

/** A copy made of texts in NFC, finite numbers, arrays and plain objects, in which nothing malformed can pass for absent. */
export function plain<T>(value: T): T {
  return copyOf(value, 0) as T;
}

/** A list of facts or messages crosses whole, so it may hold only as much as one text. It must be `plain`. */
export function checkList(items: unknown): void {
  if (Array.isArray(items) && (items.length > LONGEST_LIST || charactersIn(items) > LONGEST_TEXT)) {
    throw failure("input", `an array may have ${String(LONGEST_LIST)} items at most, with ${String(LONGEST_TEXT)} characters in all`);
  }
}

function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  return typeof value === "object" && value ? Object.values(value).reduce<number>((sum, item) => sum + charactersIn(item), 0) : 0;
}

function copyOf(value: unknown, depth: number): unknown {
  switch (typeof value) {
    case "string":
      // Crossing would turn it into U+FFFD, and two different texts into one.
      if (BEYOND_LATIN_1.test(value) && LONE_SURROGATE.test(value)) throw failure("input", "a text holds half of a surrogate pair");
      return normalised(value);
    case "number":
      return Number.isFinite(value) ? value : String(value);
    case "boolean":
    case "undefined":
      return value;
    case "object":
      return value && copyOfObject(value, depth);
    default:
      throw failure("input", `an argument holds a ${typeof value}`);
  }
}

function copyOfObject(value: object, depth: number): unknown {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "Invalid Date" : value.getTime();
  if (value instanceof Float32Array || value instanceof Float64Array) return Array.from(value, plain);
  if (depth >= DEEPEST) throw failure("input", "an argument is nested too deeply, or holds itself");
  if (Array.isArray(value)) return value.map((item) => copyOf(item, depth + 1));
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const item = copyOf((value as Record<string, unknown>)[key], depth + 1);
    // The engine would take `undefined` for `null`, which as `validTo` means for ever.
    if (item !== undefined && key !== "__proto__") copy[key] = item;
  }
  return copy;
}
