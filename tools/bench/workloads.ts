// Seeded lists of operations, built before any clock starts.

import type { Store } from "./stores.ts";

export type Write = Parameters<Store["write"]>;
export type Read = Parameters<Store["read"]>;

export interface Workload {
  setup: Write[];
  writes: Write[];
  reads: Read[];
}

const START = Date.UTC(2020, 0, 1);
const MINUTE = 60_000;

export function dice(): (below: number) => number {
  let state = 1;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

function times<T>(count: number, make: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

/** `join` gives a flat string, so that neither store pays for flattening it. */
function name(prefix: string, number: number): string {
  return [prefix, number].join("-");
}

/** One fact for each key and `history` changes to random keys; then more changes, and random reads. */
export function manyKeys(keys: number, history: number, writes: number, reads: number): Workload {
  const roll = dice();
  const fact = (key: number, at: number, now: number): Write =>
    [name("person", key), "city", name("town", at), now - roll(30) * MINUTE, Infinity, now];
  const change = (at: number): Write => fact(roll(keys), keys + at, START + (at + 60) * MINUTE);
  const moment = (): number => START + roll(history + writes) * MINUTE;
  return {
    setup: [...times(keys, (key) => fact(key, key, START)), ...times(history, change)],
    writes: times(writes, (at) => change(history + at)),
    reads: times(reads, () => [name("person", roll(keys)), "city", moment(), moment()]),
  };
}

/** One key. Each write holds from its own time on or, if `backDated`, for a random short stretch. */
export function oneKey(versions: number, writes: number, reads: number, backDated: boolean): Workload {
  const roll = dice();
  const write = (at: number): Write => {
    const now = START + at * MINUTE;
    const from = backDated ? START + roll(versions) * MINUTE : now;
    return ["sensor", "reading", name("value", at), from, backDated ? from + (1 + roll(8)) * MINUTE : Infinity, now];
  };
  const moment = (): number => START + roll(versions) * MINUTE;
  return {
    setup: times(versions, write),
    writes: times(writes, (at) => write(versions + at)),
    reads: times(reads, () => ["sensor", "reading", moment(), moment()]),
  };
}
