// The engine and SQLite, behind one interface.

import type sqlite3InitModule from "@sqlite.org/sqlite-wasm";
import type * as Api from "../../js/memory.ts";
import { NO_END, SQL, TABLES, type Loser } from "./history-table.ts";

export interface Store {
  write(subject: string, predicate: string, object: string, from: number, to: number, now: number): Promise<unknown> | undefined;
  read(subject: string, predicate: string, valid: number, known: number): string | undefined;
  free(): unknown;
}

export interface Engine {
  open(): Promise<Store>;
  /** All of the instance's linear memory, which never shrinks. */
  bytes(): number;
}

let instances = 0;

/** The public API. A new instance each time, so that no measurement inherits another's heap. */
export async function loadEngine(): Promise<Engine> {
  const { Memory } = (await import(`${location.origin}/dist/embed/memory.js?${String(instances++)}`)) as typeof Api;
  const heap = await heapOf(async () => (await Memory.open()).close());
  return { open: () => openEngine(Memory), bytes: () => heap.buffer.byteLength };
}

export async function openEngine(Memory: typeof Api.Memory, options?: Api.Options): Promise<Store> {
  let time = 0;
  const memory = await Memory.open({ ...options, clock: () => time });
  return {
    write(subject, predicate, object, validFrom, end, now) {
      time = now;
      return memory.write({ subject, predicate, object, validFrom, validTo: end === Infinity ? "infinity" : end });
    },
    read: (subject, predicate, valid, known) => memory.read({ subject, predicate, valid, known }).value ?? undefined,
    free: () => memory.close(),
  };
}

/** The linear memory of the instance that `start` makes, which the API does not give out. */
async function heapOf(start: () => Promise<void>): Promise<WebAssembly.Memory> {
  const instantiate = WebAssembly.instantiateStreaming;
  let made: ReturnType<typeof instantiate> | undefined;
  WebAssembly.instantiateStreaming = (...args) => (made = instantiate(...args));
  await start();
  WebAssembly.instantiateStreaming = instantiate;
  return (await made)?.instance.exports.memory as WebAssembly.Memory;
}

/** The same rows and audit rows, with indexes and prepared statements. */
export async function loadSqlite(): Promise<{ version: string; open(): Store }> {
  const url = `${location.origin}/node_modules/@sqlite.org/sqlite-wasm/dist/index.mjs`;
  const sqlite = await ((await import(url)) as { default: typeof sqlite3InitModule }).default();
  const open = (): Store => {
    const db = new sqlite.oo1.DB(":memory:");
    db.exec(TABLES);
    const [begin, commit] = [db.prepare("begin"), db.prepare("commit")];
    const [overlapping, close, insert] = [db.prepare(SQL.overlapping), db.prepare(SQL.close), db.prepare(SQL.insert)];
    const [audit, asOf] = [db.prepare(SQL.audit), db.prepare(SQL.asOf)];
    return {
      write(subject, predicate, object, from, end, now) {
        const to = Math.min(end, NO_END);
        begin.stepReset();
        const losers: Loser[] = [];
        overlapping.bind([subject, predicate, to, from]);
        while (overlapping.step()) losers.push(overlapping.get([]) as Loser);
        overlapping.reset();
        for (const [id, old, oldFrom, oldTo] of losers) {
          close.bind([now, id]).stepReset();
          if (oldFrom < from) insert.bind([subject, predicate, old, oldFrom, from, now]).stepReset();
          if (to < oldTo) insert.bind([subject, predicate, old, to, oldTo, now]).stepReset();
        }
        insert.bind([subject, predicate, object, from, to, now]).stepReset();
        for (const [id] of losers) audit.bind([id, now]).stepReset();
        commit.stepReset();
        return undefined;
      },
      read(subject, predicate, valid, known) {
        const object = asOf.bind([subject, predicate, valid, known]).step() ? (asOf.get(0) as string) : undefined;
        asOf.reset();
        return object;
      },
      free() {
        db.close();
      },
    };
  };
  return { version: sqlite.version.libVersion, open };
}
