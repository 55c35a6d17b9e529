// A memory in a SQLite file, in real Node processes.

import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import Sqlite from "better-sqlite3";
import { Memory as InBrowser } from "../../dist/embed/memory.js";
import { Memory, Recall, StorageError } from "../../dist/embed/memory-node.js";
import { contents, holds, run, start, test } from "./support/processes.ts";

const DRINK = { subject: "Mina", predicate: "drink" };

async function filled(path) {
  const [memory, recall] = [await Memory.open({ path }), await Recall.open({ path })];
  for (let at = 0; at < 60; at++) {
    await memory.write({ ...DRINK, object: `tea ${at}` });
    await recall.add({ text: `note ${at} ${"x".repeat(200)}` });
  }
  await Promise.all([memory.close(), recall.close()]);
}

function alter(path, sql) {
  const database = new Sqlite(path);
  database.exec(sql).close();
}

test("it reopens whole, asks no judge, and is for its owner alone", async ({ path }) => {
  const memory = await Memory.open({ path, judge: ({ candidates }) => candidates.find(({ object }) => object === "녹차") });
  for (const object of ["녹차", "coffee"]) await memory.write({ ...DRINK, object, validFrom: "2024-01-01" });
  await memory.write({ ...DRINK, object: "milk", strategy: "await-confirmation" });
  const saved = memory.export();
  await memory.close();

  const reopened = await Memory.open({ path, judge: () => Promise.reject(new Error("asked")) });
  expect([reopened.export(), reopened.read(DRINK).value, reopened.pending().length]).toEqual([saved, "녹차", 1]);
  await reopened.close();
  expect(Object.keys(contents(path))).toEqual(["기억 file.db"]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a read sees what another process has just written or erased", async ({ path }) => {
  const memory = await Memory.open({ path });
  await run(path, `await (await Memory.open({ path })).write({ subject: "Mina", predicate: "drink", object: "tea" });`);
  expect(memory.read(DRINK).value).toBe("tea");
  await run(path, `const memory = await Memory.open({ path }); await memory.erase({ subject: "Mina" }); await memory.write({ subject: "Jun", predicate: "drink", object: "milk" });`);
  expect(memory.facts().map(({ subject }) => subject)).toEqual(["Jun"]);
  await memory.close();
});

test("a verdict is asked for again if another process changed the key meanwhile", async ({ path }) => {
  const asked = [];
  const judge = async ({ candidates }) => {
    asked.push(candidates.map(({ object }) => object).sort());
    if (asked.length === 1) await run(path, `await (await Memory.open({ path })).write({ subject: "Mina", predicate: "drink", object: "milk", validFrom: "2024-01-01" });`);
    return "coffee";
  };
  const memory = await Memory.open({ path, judge });
  for (const object of ["tea", "coffee"]) await memory.write({ ...DRINK, object, validFrom: "2024-01-01" });
  expect(asked).toEqual([["coffee", "tea"], ["coffee", "milk"]]);
  expect(memory.read(DRINK).value).toBe("coffee");
  await memory.close();
});

test("processes that make one file, race on one key and are killed lose nothing acknowledged", async ({ path }) => {
  const acknowledged = new Map();
  const writer = async (name, writes) => {
    const child = start(path, `const memory = await Memory.open({ path });
      for (let at = 0; ; at++) console.log("${name}" + at, (await memory.write({ subject: "Mina", predicate: "drink", object: "${name}" + at, validFrom: "2024-01-01" })).id);`);
    const [ended, before] = [once(child, "exit"), { count: 0 }];
    for await (const line of createInterface(child.stdout)) {
      const [object, id] = line.split(" ");
      acknowledged.set(object, Number(id));
      if (++before.count === writes) child.kill("SIGKILL");
    }
    expect((await ended)[1]).toBe("SIGKILL");
  };
  await Promise.all([writer("a", 30), writer("b", 90), writer("c", 150)]);

  const memory = await Memory.open({ path });
  const stored = new Map(memory.history(DRINK).writes.map(({ object, id }) => [object, id]));
  expect([...acknowledged].filter(([object, id]) => stored.get(object) !== id)).toEqual([]);
  expect(memory.facts()).toHaveLength(1);
  await memory.close();
});

test("erased text is gone from the file and its journal, while others have it open", async ({ path }) => {
  const [memory, other] = [await Memory.open({ path }), await Memory.open({ path })];
  for (let at = 0; at < 200; at++) await memory.write({ subject: at % 2 ? "Zelda" : "Mina", predicate: "note", object: at % 2 ? `SECRET${at}`.repeat(at * 5) : `plain ${at}` });
  expect(await holds(path, "SECRET")).toBe(true);
  await other.erase({ subject: "Zelda" });
  expect([await holds(path, "SECRET"), await holds(path, "Zelda"), await holds(path, "plain 198")]).toEqual([false, false, true]);
  expect(memory.export()).toBe(other.export());
  await Promise.all([memory.erase({ subject: "Mina" }), memory.close(), other.close()]);
  expect(await holds(path, "plain")).toBe(false);
});

test("a full disk fails that write, and the rest is kept", async ({ path }) => {
  const said = await run(path, `const memory = await Memory.open({ path });
    let count = 0;
    try { for (;; count++) await memory.write({ subject: "s" + count, predicate: "note", object: "x".repeat(9000) }); }
    catch (error) { console.log(JSON.stringify([error.name, error.code, count, memory.facts().length])); }`, 300);
  const [name, code, count, held] = JSON.parse(said);
  expect([name, code, held]).toEqual(["StorageError", "quota", count]);
  expect(count).toBeGreaterThan(3);
  const memory = await Memory.open({ path });
  expect(memory.facts()).toHaveLength(count);
  await memory.close();
});

const FAULTS = {
  "read-only": [(path) => chmodSync(path, 0o444), "blocked", /read-only/],
  "a text": [(path) => writeFileSync(path, "subject,predicate\n".repeat(99)), "damaged", /not a Palimpsest file/],
  "one byte": [(path) => writeFileSync(path, "x"), "damaged", /not a Palimpsest file/],
  "another program's database": [(path) => [rmSync(path), alter(path, "CREATE TABLE commits (revision)")], "damaged", /not a Palimpsest file/],
  "cut short": [(path) => truncateSync(path, 20_000), "damaged", /is damaged/],
  "changed in one letter": [(path) => writeFileSync(path, readFileSync(path, "latin1").replace("tea 31", "tex 31").replace("note 31", "nose 31"), "latin1"), "damaged", /checksum/],
  "short of a row": [(path) => alter(path, "DELETE FROM commits WHERE revision = 7; DELETE FROM notes WHERE id = 7"), "damaged", /7 is missing/],
  "short of a table": [(path) => alter(path, "DROP TABLE commits; DROP TABLE notes"), "damaged", /no such table/],
  newer: [(path) => alter(path, "PRAGMA user_version = 2"), "newer", /newer version/],
};

for (const [name, [spoil, code, message]] of Object.entries(FAULTS)) {
  test(`a file that is ${name} is refused, and left as it is`, async ({ path }) => {
    await filled(path);
    spoil(path);
    const before = contents(path);
    for (const kind of [Memory, Recall]) {
      const error = await kind.open({ path }).catch((error) => error);
      expect(error).toBeInstanceOf(StorageError);
      expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    }
    expect(contents(path)).toEqual(before);
  });
}

test("a path that cannot be used is named, with the cause", async ({ path }) => {
  mkdirSync(path);
  await expect(Memory.open({ path })).rejects.toMatchObject({ code: "blocked", message: expect.stringContaining("is a folder") });
  await expect(Memory.open({ path: join(dirname(path), "no/such.db") })).rejects.toThrow(/folder of .*such\.db does not exist/);
  for (const options of [{ path: "" }, { path: 7 }, { path, name: "both" }]) await expect(Memory.open(options)).rejects.toMatchObject({ code: "input" });
  await expect(Memory.open({ name: "notes" })).rejects.toThrow("in Node, give path");
  await expect(InBrowser.open({ path })).rejects.toThrow("path needs Node");
});

test("nothing is acknowledged into a file that has been deleted", async ({ path }) => {
  const memory = await Memory.open({ path });
  rmSync(path);
  await expect(memory.write({ ...DRINK, object: "tea" })).rejects.toThrow("moved or deleted");
  await memory.close();
});

test("a write waits for another program's lock, without holding up the process", async ({ path }) => {
  const [memory, other] = [await Memory.open({ path }), new Sqlite(path)];
  other.exec("BEGIN IMMEDIATE");
  setTimeout(() => other.close(), 100);
  expect(await memory.write({ ...DRINK, object: "tea" })).toMatchObject({ id: 0 });
  expect(other.open).toBe(false);
  await memory.close();
});

test("a file of the first layout opens whole", async ({ path }) => {
  copyFileSync("tests/data/formats/file-1.sqlite", path);
  const [memory, recall] = [await Memory.open({ path }), await Recall.open({ path })];
  expect(memory.read({ subject: "Mina", predicate: "allergy" }).values).toEqual(["nuts", "pollen"]);
  expect(memory.read({ subject: "Mina", predicate: "allergy", known: "2024-05-01" }).values).toEqual(["pollen"]);
  expect(memory.explain({ subject: "민수", predicate: "사는 곳" })).toMatchObject([{ object: "부산", displaced: [{ loser: { object: "서울" } }] }]);
  expect([memory.judgeLog().length, memory.pending().length]).toEqual([1, 1]);
  expect(recall.notes()).toEqual([
    { id: 0, text: "I live in Leeds.", scope: "mina", occurredAt: "2024-01-01", recordedAt: "2024-06-01", author: "Mina", tags: ["home"], vector: [0.6, 0.8] },
    { id: 2, text: "부산으로 이사했다", occurredAt: "2024-03-01", recordedAt: "2024-06-01", author: null, tags: ["집"] },
  ]);
  expect(await recall.add({ text: "next" })).toEqual([4]);
  await Promise.all([memory.close(), recall.close()]);
});

test("a memory that is full refuses more, and can still be read and erased", async ({ path }) => {
  const body = `const [memory, object, codes] = [await Memory.open(), "x".repeat(120_000_000), []];
    const write = (subject) => memory.write({ subject, predicate: "p", object }).then(({ status }) => status, ({ code }) => code);
    for (const subject of "abcdef") codes.push(await write(subject));
    await memory.erase({ subject: "a" });
    console.log(codes.join(), memory.read({ subject: "b", predicate: "p" }).value.length, await write("f"));`;
  expect(await run(path, body)).toBe("written,written,written,written,written,full 120000000 written");
});
