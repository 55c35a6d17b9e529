// Loading the wasm, and calling it.

import init from "palimpsest-js-engine";
import { failure } from "./errors.ts";
import type { Failure } from "./protocol.ts";

let loading: Promise<unknown> | undefined;
let supplied: (() => Uint8Array) | undefined;

/** For the npm package's entry for Node, which carries the wasm inside it. */
export function supplyEngine(wasm: () => Uint8Array): void {
  supplied = wasm;
}

/** Overlapping starts would swap the instance, so all share one. */
export function loadEngine(): Promise<unknown> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw failure("engine", `the engine's WebAssembly could not be loaded: ${String(error)}`, error);
  });
  return loading;
}

async function start(): Promise<unknown> {
  if (supplied) return init({ module_or_path: supplied() });
  const url = new URL(ENGINE_WASM, import.meta.url);
  const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;
  const files = url.protocol === "file:" ? node?.getBuiltinModule?.("node:fs") : undefined;
  return init({ module_or_path: files ? await files.promises.readFile(url) : url });
}

/** Runs a call into the engine, and turns its `Failure` into an error of the right class. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw isFailure(thrown) ? failure(thrown.code, thrown.message) : thrown;
  }
}

function isFailure(thrown: unknown): thrown is Failure {
  return (thrown as Partial<Failure> | null | undefined)?.type === "Failure";
}
