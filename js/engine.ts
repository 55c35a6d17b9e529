// Loading the wasm, and getting values across to it.

import init from "palimpsest-js-engine";
import { failure, type ErrorCode } from "./errors.ts";

/** Far past any real fact, and well short of what would exhaust wasm's memory. */
const LONGEST_TEXT = 200_000_000;
const DEEPEST = 32;

let loading: Promise<unknown> | undefined;

/** Overlapping starts would swap the instance, so all share one. */
export function loadEngine(): Promise<unknown> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw failure("engine", `the engine's WebAssembly could not be loaded: ${String(error)}`, error);
  });
  return loading;
}

async function start(): Promise<unknown> {
  const url = new URL(ENGINE_WASM, import.meta.url);
  const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;
  const files = url.protocol === "file:" ? node?.getBuiltinModule?.("node:fs") : undefined;
  return init({ module_or_path: files ? await files.promises.readFile(url) : url });
}

/** Runs a call into the engine, whose errors are thrown as JSON text. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { code, message } = JSON.parse(thrown) as { code: ErrorCode; message: string };
    throw failure(code, message);
  }
}

/** A file's text crosses as it is, so that an export of any length can be imported. */
export function textOf(file: unknown): string {
  if (typeof file !== "string") throw failure("input", "expected the text of a file, as a string");
  return file;
}

/** A copy in NFC, in which nothing that JSON would drop or turn into null can pass for absent. */
export function plain(value: unknown, depth = 0): unknown {
  switch (typeof value) {
    case "string":
      if (value.length > LONGEST_TEXT) throw failure("input", `a text may have ${String(LONGEST_TEXT)} characters at most`);
      return value.normalize("NFC");
    case "number":
      return Number.isFinite(value) ? value : String(value);
    case "boolean":
    case "undefined":
      return value;
    case "object":
      return value && plainObject(value, depth);
    default:
      throw failure("input", `an argument holds a ${typeof value}`);
  }
}

function plainObject(value: object, depth: number): unknown {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "Invalid Date" : value.getTime();
  if (value instanceof Float32Array || value instanceof Float64Array) return Array.from(value, (number) => plain(number));
  if (depth >= DEEPEST) throw failure("input", "an argument is nested too deeply, or holds itself");
  if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) copy[key] = plain((value as Record<string, unknown>)[key], depth + 1);
  return copy;
}
