// What the JavaScript API does when it is told nothing more: ends, imports, erasure and closing.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Memory, Recall } from "../../dist/embed/memory.js";

const drink = { subject: "Mina", predicate: "drink" };
const fact = (object, month, more = {}) => ({ ...drink, object, validFrom: `2024-0${month}-01`, ...more });
const timeline = (memory) => memory.facts().map(({ object, validFrom, validTo }) => `${object} ${validFrom[6]}-${validTo?.[6] ?? ""}`).join(", ");
const csv = (...rows) => ["subject,predicate,object,valid_from,confidence", ...rows.map(([object, month, confidence = ""]) => `Mina,drink,${object},2024-0${month}-01,${confidence}`)].join("\n");
const report = (name) => readFileSync(`tests/data/reports/${name}`, "utf8");

/** A callback that waits to be answered. */
function slow() {
  const calls = [];
  const callback = (question, { signal }) => new Promise((answer) => calls.push({ question, signal, answer }));
  return { calls, callback, asked: (count) => expect.poll(() => calls.length).toBe(count) };
}

test("with no end a value holds until the next change, and with a stated open one for ever", async () => {
  for (const [validTo, expected] of [[undefined, "tea 1-6, milk 6-"], ["infinity", "tea 1-"], [null, "tea 1-"], ["9999-12-31", "tea 1-"]]) {
    const memory = await Memory.open();
    await memory.write(fact("milk", 6));
    await memory.write(fact("tea", 1, { validTo }));
    expect(timeline(memory)).toBe(expected);
  }
});

test("a retraction says whether it matched anything", async () => {
  const memory = await Memory.open();
  expect(await memory.write(fact("tea", 1))).not.toHaveProperty("matched");
  const matched = async (retraction) => (await memory.retract(retraction)).matched;
  expect([await matched(fact("Tea", 2)), await matched({ ...drink, subject: "mina" }), await matched(fact("tea", 2))]).toEqual([false, false, true]);
});

test("a bare date that is known covers its day", async () => {
  const clock = () => Date.UTC(2024, 3, 15, 9, 30);
  const [memory, recall] = [await Memory.open({ clock }), await Recall.open({ clock })];
  await Promise.all([memory.write(fact("tea", 1)), recall.add({ text: "tea" })]);
  for (const [known, count] of [["2024-04-15", 1], ["2024-04-15T00:00Z", 0], ["2024-04-14", 0]]) {
    expect([memory.facts({ known }).length, (await recall.search({ text: "tea", asOf: known })).visible]).toEqual([count, count]);
  }
});

test("one rule for names holds for writes, imports, reads and erasure", async () => {
  const memory = await Memory.open();
  await memory.write(fact("tea", 1, { subject: "Ann\u00a0O’Neil" }));
  await memory.import(csv(["milk", 3]).replace("Mina", "Ann  O'Neil"));
  expect([timeline(memory), memory.read({ ...drink, subject: "Ann O'Neil" }).value]).toEqual(["tea 1-3, milk 3-", "milk"]);
  expect(await memory.erase({ subject: "Ann O‘Neil" })).toEqual({ writes: 2 });
  expect(memory.export()).not.toContain("Neil");
});

test("an import obeys the predicate's strategy, and returns the reader's notes", async () => {
  const memory = await Memory.open();
  await memory.declare({ predicate: "drink", strategy: "evidence-weighted" });
  await memory.write(fact("tea", 1, { confidence: 0.99 }));
  const imported = await memory.import(csv(["milk", 2, 0.1], ["soda", 2, 0.2]).replace("\n", ",mood\n"));
  expect([imported, timeline(memory)]).toEqual([{ writes: 2, pending: [], notes: ["columns not used: mood"] }, "tea 1-"]);
});

test("an import asks each callback what the same writes would, however many rows there are", async () => {
  const rows = Array.from({ length: 300 }, (_, at) => ({ subject: `s${at % 2}`, predicate: "p", object: `v${(at * 7) % 11}`, validFrom: `${1700 + at}-01-01` }));
  for (const option of ["judge", "confirm"]) {
    const outcome = async (fill) => {
      const asked = [];
      const memory = await Memory.open({ [option]: ({ key, candidates }) => candidates[asked.push(key) && candidates[0].object.length % 2] });
      await fill(memory);
      return [memory.facts(), asked.sort()];
    };
    const written = await outcome(async (memory) => {
      for (const row of rows) await memory.write(row);
    });
    expect(written[1].length).toBeGreaterThan(220);
    expect(await outcome((memory) => memory.import(JSON.stringify(rows)))).toEqual(written);
  }
});

test("an import whose judge fails keeps nothing, and one with nobody to confirm leaves its rows pending", async () => {
  const failing = await Memory.open({ judge: () => Promise.reject(new Error("503")) });
  await expect(failing.import(csv(["tea", 1], ["milk", 2]))).rejects.toMatchObject({ code: "judge" });
  expect(failing.facts()).toEqual([]);
  const waiting = await Memory.open({ strategy: "await-confirmation" });
  expect(await waiting.import(csv(["tea", 1], ["milk", 2]))).toMatchObject({ writes: 1, pending: [0] });
  await waiting.confirm(waiting.pending()[0], true);
  expect(timeline(waiting)).toBe("tea 1-2, milk 2-");
});

test("a file with two readings is refused with the option that settles it", async () => {
  for (const [file, named, options, objects] of [
    ["two-allergies.csv", '{ many: ["allergy"] }', { many: ["allergy"] }, ["peanut", "penicillin"]],
    ["keys-differ-by-case.csv", '{ keys: "fold" }', { keys: "fold" }, ["Team Red", "Team Blue"]],
    ["mixed-zones.csv", "zone:", { zone: "+09:00" }, ["3F", "7F"]],
  ]) {
    const memory = await Memory.open();
    await expect(memory.import(report(file))).rejects.toMatchObject({ code: "input", message: expect.stringContaining(named) });
    await memory.import(report(file), options);
    expect(memory.facts().map(({ object }) => object)).toEqual(objects);
  }
});

test("an answer under way is not lost when one of its sources is retracted", async () => {
  const { calls, callback, asked } = slow();
  const memory = await Memory.open({ confirm: callback });
  await memory.write(fact("tea", 1));
  const writing = memory.write(fact("milk", 2, { provenance: "app + carer" }));
  await asked(1);
  await memory.retractSource("app");
  calls[0].answer("milk");
  expect([(await writing).status, timeline(memory), calls.length]).toEqual(["written", "tea 1-2, milk 2-", 1]);
});

test("erasing rejects the writes and imports about its target that are with a callback, and no others", async () => {
  for (const [option, target] of [["judge", { subject: "Mina" }], ["judge", { source: "slip" }], ["confirm", { subject: "Mina" }]]) {
    const { calls, callback, asked } = slow();
    const memory = await Memory.open({ [option]: callback });
    await Promise.all([memory.write(fact("tea", 1)), memory.write(fact("tea", 1, { subject: "Jun" }))]);
    const file = "subject,predicate,object,valid_from,source\nMina,drink,4417,2024-03-01,slip";
    const doomed = [memory.write(fact("4417", 2, { source: "slip" })), memory.import(file)].map((it) => it.catch(({ code }) => code));
    const spared = memory.write(fact("milk", 2, { subject: "Jun" }));
    await asked(3);
    await memory.erase(target);
    expect(await Promise.all(doomed)).toEqual(["state", "state"]);
    for (const { question, signal, answer } of calls) {
      expect(signal.aborted).toBe(question.subject === "Mina");
      answer(question.subject === "Mina" ? "4417" : "milk");
    }
    expect((await spared).status).toBe("written");
    expect(memory.export()).not.toMatch(/4417|slip/);
  }
});

test("closing rejects whatever waits on a callback, and aborts its signal", async () => {
  const { calls, callback, asked } = slow();
  const memory = await Memory.open({ judge: callback, confirm: callback, timeout: Infinity });
  await memory.write(fact("tea", 1));
  const waiting = [memory.write(fact("milk", 2)), memory.write(fact("soda", 2, { strategy: "await-confirmation" })), memory.import(csv(["cola", 3]))];
  const ended = Promise.all(waiting.map((it) => it.catch(({ code }) => code)));
  await asked(3);
  await memory.close();
  expect([await ended, calls.map(({ signal }) => signal.aborted)]).toEqual([["state", "state", "state"], [true, true, true]]);
});

test("an export may be longer than any other text", async () => {
  const [memory, copy] = [await Memory.open(), await Memory.open()];
  for (const subject of "abc") await memory.write(fact("x".repeat(70_000_000), 1, { subject }));
  expect(await copy.import(memory.export())).toMatchObject({ writes: 3 });
});
