// The engine and its peer, behind one interface.

import type sqlite3InitModule from "@sqlite.org/sqlite-wasm";

export interface Store {
  write(subject: string, predicate: string, object: string, from: number, to: number, now: number): void;
  read(subject: string, predicate: string, valid: number, known: number): string | undefined;
  free(): void;
}

export interface Engine {
  open(): Store;
  /** All of the instance's linear memory, which never shrinks. */
  bytes(): number;
}

interface EngineModule {
  default(): Promise<{ memory: WebAssembly.Memory }>;
  Memory: new () => Store;
}

let instances = 0;

/** A new instance each time, so that no measurement inherits another's heap. */
export async function loadEngine(): Promise<Engine> {
  const module = (await import(`${location.origin}/target/bench/palimpsest_wasm.js?${String(instances++)}`)) as EngineModule;
  const { memory } = await module.default();
  return { open: () => new module.Memory(), bytes: () => memory.buffer.byteLength };
}

const NO_END = Number.MAX_SAFE_INTEGER;

/** The same rows and audit rows, with indexes and prepared statements. */
export async function loadSqlite(): Promise<{ version: string; open(): Store }> {
  const url = `${location.origin}/node_modules/@sqlite.org/sqlite-wasm/dist/index.mjs`;
  const sqlite = await ((await import(url)) as { default: typeof sqlite3InitModule }).default();
  const open = (): Store => {
    const db = new sqlite.oo1.DB(":memory:");
    db.exec(`
      create table facts (id integer primary key, subject text, predicate text, object text,
                          valid_from integer, valid_to integer, sys_from integer, sys_to integer);
      create index by_key on facts (subject, predicate, sys_to, valid_from);
      create table audit (winner integer, loser integer, at integer);`);
    const [begin, commit] = [db.prepare("begin"), db.prepare("commit")];
    const overlapping = db.prepare(`select id, object, valid_from, valid_to from facts
      where subject = ? and predicate = ? and sys_to = ${String(NO_END)} and valid_from < ? and valid_to > ?`);
    const close = db.prepare("update facts set sys_to = ? where id = ?");
    const insert = db.prepare(`insert into facts values (null, ?, ?, ?, ?, ?, ?, ${String(NO_END)})`);
    const audit = db.prepare("insert into audit values (last_insert_rowid(), ?, ?)");
    const asOf = db.prepare(`select object from facts where subject = ?1 and predicate = ?2
      and sys_to > ?4 and valid_from <= ?3 and valid_to > ?3 and sys_from <= ?4 limit 1`);
    return {
      write(subject, predicate, object, from, end, now) {
        const to = Math.min(end, NO_END);
        begin.stepReset();
        const losers: [number, string, number, number][] = [];
        overlapping.bind([subject, predicate, to, from]);
        while (overlapping.step()) losers.push(overlapping.get([]) as [number, string, number, number]);
        overlapping.reset();
        for (const [id, old, oldFrom, oldTo] of losers) {
          close.bind([now, id]).stepReset();
          if (oldFrom < from) insert.bind([subject, predicate, old, oldFrom, from, now]).stepReset();
          if (to < oldTo) insert.bind([subject, predicate, old, to, oldTo, now]).stepReset();
        }
        insert.bind([subject, predicate, object, from, to, now]).stepReset();
        for (const [id] of losers) audit.bind([id, now]).stepReset();
        commit.stepReset();
      },
      read(subject, predicate, valid, known) {
        const object = asOf.bind([subject, predicate, valid, known]).step() ? (asOf.get(0) as string) : undefined;
        asOf.reset();
        return object;
      },
      free: () => {
        db.close();
      },
    };
  };
  return { version: sqlite.version.libVersion, open };
}
