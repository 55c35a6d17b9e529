// What every comparison with a peer needs.

import type { Store } from "./stores.ts";
import type { Workload } from "./workloads.ts";

export type Answers = (string | undefined)[];

/** Only a store that returns a promise pays for awaiting it. */
export async function writeAll(store: Pick<Store, "write">, writes: Workload["writes"]): Promise<void> {
  for (const write of writes) {
    const pending = store.write(...write);
    if (pending) await pending;
  }
}

export function middle(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export function checkEqual(peer: string, theirs: Answers, ours: Answers): void {
  if (theirs.length !== ours.length || ours.some((answer, at) => answer !== theirs[at]) || !ours.some(Boolean)) {
    throw new Error(`The engine and ${peer} give different answers, or none.`);
  }
}

/** In milliseconds. */
export async function timed<T>(work: () => T | Promise<T>): Promise<[time: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}
