// Runs in the browser tab, and returns the report as Markdown.

import { checkEqual, middle, writeAll, type Answers } from "./comparing.ts";
import { loadPglite } from "./pglite.ts";
import { retraction } from "./retraction.ts";
import { loadEngine, loadSqlite, type Store } from "./stores.ts";
import { manyKeys, oneKey, type Workload } from "./workloads.ts";

const ROUNDS = 5;
/** How many of each operation PGlite is timed on, in each round. */
const SAMPLE = 1000;

/** Microseconds for each operation. */
interface Cost {
  write: number;
  read: number;
}

async function runOnce(store: Store, { setup, writes, reads }: Workload): Promise<Cost & { answers: Answers }> {
  await writeAll(store, setup);
  const start = performance.now();
  await writeAll(store, writes);
  const written = performance.now();
  const answers = reads.map((read) => store.read(...read));
  const read = ((performance.now() - written) * 1000) / reads.length;
  await store.free();
  return { write: ((written - start) * 1000) / writes.length, read, answers };
}

function median(costs: Cost[]): Cost {
  return { write: middle(costs.map((cost) => cost.write)), read: middle(costs.map((cost) => cost.read)) };
}

function rows(label: string, first: Cost, second: Cost): string[] {
  return (["write", "read"] as const).map((operation) => {
    const [a, b] = [first[operation], second[operation]];
    return `| ${label}${operation} | ${a.toFixed(1)} µs | ${b.toFixed(1)} µs | ${(b / a).toFixed(1)}x |`;
  });
}

/** It does all of the work, but is timed only on the last writes and the first reads. */
async function samplePglite({ setup, writes, reads }: Workload, expected: Answers): Promise<Cost & { version: string }> {
  const [pglite, untimed] = [await loadPglite(), writes.length - ROUNDS * SAMPLE];
  const timeRounds = async (work: (from: number, to: number) => Promise<void>): Promise<number> => {
    const times: number[] = [];
    for (let from = 0; from < ROUNDS * SAMPLE; from += SAMPLE) {
      const start = performance.now();
      await work(from, from + SAMPLE);
      times.push(((performance.now() - start) * 1000) / SAMPLE);
    }
    return middle(times);
  };
  await pglite.writeInBulk([...setup, ...writes.slice(0, untimed)]);
  const write = await timeRounds((from, to) => writeAll(pglite, writes.slice(untimed + from, untimed + to)));
  const answers: Answers = [];
  const read = await timeRounds(async (from, to) => {
    for (const query of reads.slice(from, to)) answers.push(await pglite.read(...query));
  });
  checkEqual("PGlite", answers.concat(await pglite.readInBulk(reads.slice(answers.length))), expected);
  await pglite.close();
  return { version: pglite.version, write, read };
}

async function peers(): Promise<string[]> {
  const [engine, sqlite] = [await loadEngine(), await loadSqlite()];
  const workload = manyKeys(100_000, 0, 100_000, 100_000);
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  let answers: Answers = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [mine, peer] = [await runOnce(await engine.open(), workload), await runOnce(sqlite.open(), workload)];
    checkEqual("SQLite", peer.answers, (answers = mine.answers));
    ours.push(mine);
    theirs.push(peer);
  }
  const [own, pglite] = [median(ours), await samplePglite(workload, answers)];
  return [
    "| 100,000 keys | Palimpsest | Peer | Ratio |",
    "|---|---|---|---|",
    ...rows(`SQLite ${sqlite.version}: `, own, median(theirs)),
    ...rows(`PGlite (PostgreSQL ${pglite.version}): `, own, pglite),
  ];
}

async function cost(workload: Workload, rounds: number): Promise<Cost> {
  const engine = await loadEngine();
  const costs: Cost[] = [];
  while (costs.length < rounds) costs.push(await runOnce(await engine.open(), workload));
  return median(costs);
}

async function growth(): Promise<string[]> {
  const report = ["| Growth | Small | Large | Ratio |", "|---|---|---|---|"];
  const few = await cost(manyKeys(5000, 5000, 1000, 10_000), 101);
  const many = await cost(manyKeys(500_000, 500_000, 100_000, 100_000), ROUNDS);
  report.push(...rows("10,000 to 1,000,000 facts: ", few, many));
  for (const backDated of [false, true]) {
    const short = await cost(oneKey(100, 50, 1000, backDated), 401);
    const long = await cost(oneKey(100_000, 10_000, 10_000, backDated), ROUNDS);
    report.push(...rows(`100 to 100,000 versions, ${backDated ? "back-dated" : "in order"}: `, short, long));
  }
  return report;
}

async function memory(): Promise<string[]> {
  const report = ["| Memory | Bytes for each write |", "|---|---|"];
  for (const [label, keys, changes] of [
    ["100,000 facts", 100_000, 0],
    ["1,000,000 facts", 1_000_000, 0],
    ["100,000 facts, then 900,000 changes, with their history and audit rows", 100_000, 900_000],
  ] as const) {
    const [engine, { setup }] = [await loadEngine(), manyKeys(keys, changes, 0, 0)];
    const [store, before] = [await engine.open(), engine.bytes()];
    await writeAll(store, setup);
    report.push(`| ${label} | ${((engine.bytes() - before) / (keys + changes)).toFixed(0)} |`);
  }
  return report;
}

export async function measure(part: "peers" | "growth" | "retraction" | "memory"): Promise<string> {
  return (await { peers, growth, retraction, memory }[part]()).join("\n");
}
