// A memory in a file, in Node: its writes beside a history table's, and opening it beside an import.

import { mkdirSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import type * as Api from "../../js/memory.ts";
import { checkEqual, middle, timed, writeAll, type Answers } from "./comparing.ts";
import { NO_END, SQL, TABLES, type Loser } from "./history-table.ts";
import { loadApi } from "./node-api.ts";
import { openEngine, type Store } from "./stores.ts";
import { manyKeys, type Write } from "./workloads.ts";

/** Not the temporary folder, which may be in RAM. */
const FOLDER = "target/bench/files";
const FACTS = 100_000;
const WRITING = { rounds: 25, each: 200 };
const OPENINGS = 7;

/** As durable as a memory's file: each commit is flushed to the disk. */
function openTable(path: string): Store & { load(writes: Write[]): void } {
  const db = new Sqlite(path);
  db.exec(`pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on; ${TABLES}`);
  const [overlapping, asOf] = [db.prepare<unknown[], Loser>(SQL.overlapping).raw(), db.prepare<unknown[], string>(SQL.asOf).pluck()];
  const [close, insert, audit] = [db.prepare(SQL.close), db.prepare(SQL.insert), db.prepare(SQL.audit)];
  const supersede = (...[subject, predicate, object, from, end, now]: Write): undefined => {
    const to = Math.min(end, NO_END);
    const losers = overlapping.all(subject, predicate, to, from);
    for (const [id, old, oldFrom, oldTo] of losers) {
      close.run(now, id);
      if (oldFrom < from) insert.run(subject, predicate, old, oldFrom, from, now);
      if (to < oldTo) insert.run(subject, predicate, old, to, oldTo, now);
    }
    insert.run(subject, predicate, object, from, to, now);
    for (const [id] of losers) audit.run(id, now);
  };
  const inTransaction = db.transaction(supersede);
  return {
    load(writes) {
      db.transaction(() => {
        for (const write of writes) supersede(...write);
      })();
      db.pragma("wal_checkpoint(truncate)");
    },
    write(...write): undefined {
      inTransaction.immediate(...write);
    },
    read: (subject, predicate, valid, known) => asOf.get({ 1: subject, 2: predicate, 3: valid, 4: known }),
    free: () => void db.close(),
  };
}

async function importInto(path: string, writes: Write[]): Promise<void> {
  const memory = await (await loadApi()).Memory.open({ path });
  await memory.import(writes.map(([subject, predicate, object, validFrom, , recordedAt]) => ({ subject, predicate, object, validFrom, validTo: "infinity", recordedAt })));
  await memory.close();
}

async function writing(): Promise<string> {
  const { setup, writes, reads } = manyKeys(FACTS, 0, WRITING.rounds * WRITING.each, 10_000);
  const [path, table, { Memory }] = [`${FOLDER}/written.sqlite`, openTable(`${FOLDER}/table.sqlite`), await loadApi()];
  await importInto(path, setup);
  table.load(setup);
  const memory = await openEngine(Memory, { path });
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let from = 0; from < writes.length; from += WRITING.each) {
    const round = writes.slice(from, from + WRITING.each);
    ours.push((await timed(() => writeAll(memory, round)))[0] / round.length);
    theirs.push((await timed(() => writeAll(table, round)))[0] / round.length);
  }
  await memory.free();

  // Few random reads meet a change, so each is also read just before it was known, and just after.
  const changes = writes.flatMap(([subject, predicate, , from, , now]) => [now - 1, now].map((known): typeof reads[0] => [subject, predicate, from, known]));
  const answers = (store: Store): Answers => [...reads, ...changes].map((read) => store.read(...read));
  const reopened = await openEngine(Memory, { path });
  checkEqual("the history table", answers(table), answers(reopened));
  await Promise.all([reopened.free(), table.free()]);
  return row("a superseding write; the history table", middle(ours), middle(theirs), 3);
}

async function opening(label: string, path: string): Promise<string> {
  const time = async (open: (Memory: typeof Api.Memory) => Promise<Api.Memory>): Promise<[number, string]> => {
    const { Memory } = await loadApi();
    const [time, memory] = await timed(() => open(Memory));
    const exported = memory.export();
    await memory.close();
    return [time, exported];
  };
  const [ours, theirs]: [number[], number[]] = [[], []];
  while (ours.length < OPENINGS) {
    const [opened, exported] = await time((Memory) => Memory.open({ path }));
    const [imported, again] = await time(async (Memory) => {
      const memory = await Memory.open();
      if ((await memory.import(exported)).writes !== FACTS) throw new Error(`${path} has lost facts.`);
      return memory;
    });
    checkEqual("an import", [again], [exported]);
    ours.push(opened);
    theirs.push(imported);
  }
  return row(`opening a file made by ${label}; \`import\``, middle(ours), middle(theirs), 0);
}

function row(label: string, ours: number, theirs: number, digits: number): string {
  return `| ${label} | ${ours.toFixed(digits)} ms | ${theirs.toFixed(digits)} ms | ${(theirs / ours).toFixed(2)}x |`;
}

export async function measureFile(): Promise<string> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const [{ setup }, whole, piecemeal] = [manyKeys(FACTS, 0, 0, 0), `${FOLDER}/whole.sqlite`, `${FOLDER}/piecemeal.sqlite`];
  await importInto(whole, setup);
  const memory = await openEngine((await loadApi()).Memory, { path: piecemeal });
  await writeAll(memory, setup);
  await memory.free();
  const rows = [await writing(), await opening("one import", whole), await opening("100,000 writes", piecemeal)];
  rmSync(FOLDER, { recursive: true });
  return ["| A file of 100,000 facts; its peer | Palimpsest | Peer | Ratio |", "|---|---|---|---|", ...rows].join("\n");
}
