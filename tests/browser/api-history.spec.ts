// Loading a history, declaring late, and the limit on size, in Node.

import { expect, test } from "@playwright/test";
import { Memory } from "../../dist/embed/memory.js";

const HOME = { subject: "Mina", predicate: "home" };
const PAST = [
  { ...HOME, object: "York", validFrom: "2024-03-01", recordedAt: "2024-05-01", source: "chat" },
  { ...HOME, object: "Leeds", validFrom: "2020-01-01" },
  { ...HOME, object: "Hull", validFrom: "2024-03-01", recordedAt: new Date("2024-06-01"), intent: "correction" },
];

test("an array loads as the same file does, in any order", async () => {
  const [file, array] = [await Memory.open(), await Memory.open()];
  await file.import(JSON.stringify(PAST.map(({ validFrom, recordedAt, ...rest }) => ({ ...rest, valid_from: validFrom, recorded_at: recordedAt }))));
  expect(await array.import(PAST.toReversed())).toEqual({ writes: 3, pending: [], notes: [] });
  expect(array.export()).toBe(file.export());
  expect(["2024-04-01", "2024-05-01", "2024-06-01"].map((known) => array.read({ ...HOME, valid: "2024-04-01", known }).value)).toEqual(["Leeds", "York", "Hull"]);
});

test("a history may retract, and one fault loads none of it", async () => {
  const memory = await Memory.open();
  for (const [fact, message] of [
    [{ ...HOME, recordedAt: "2024-01-01" }, /^facts\[3\]: object is missing/],
    [{ ...HOME, object: "x", recordedAt: "2999-01-01" }, /^facts\[3\]: recordedAt lies in the future/],
    [{ ...HOME, object: "x", recorded: "2024-01-01" }, /^facts\[3\].*unknown field `recorded`/],
    [{ ...HOME, object: "x", confidence: 2 }, /^facts\[3\]: confidence/],
  ]) {
    await expect(memory.import([...PAST, fact])).rejects.toThrow(message);
  }
  expect(memory.facts()).toEqual([]);
  await memory.import([...PAST, { ...HOME, retracts: true, recordedAt: "2025-01-01" }]);
  expect([memory.read({ ...HOME, valid: "2024-12-31" }).value, memory.read(HOME).value]).toEqual(["Hull", null]);
  await expect(memory.import(PAST)).rejects.toMatchObject({ code: "state" });
});

test("a predicate with facts becomes many-valued, by declaration or by a file, and cannot go back", async () => {
  for (const declare of [(memory) => memory.declare({ predicate: "home", manyValued: true }), (memory) => memory.import("subject,predicate,object,valid_from\nJun,home,Bath,2020-01-01", { many: ["home"] })]) {
    const memory = await Memory.open();
    await memory.import(PAST.slice(0, 2));
    await declare(memory);
    expect([memory.read(HOME).values, memory.read({ ...HOME, known: "2024-06-01" }).values]).toEqual([["Leeds", "York"], ["York"]]);
    await expect(memory.declare({ predicate: "home", manyValued: false })).rejects.toMatchObject({ code: "state" });
  }
});
