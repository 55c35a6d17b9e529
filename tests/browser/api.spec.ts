// The JavaScript API, in Node.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { InputError, JudgeError, Memory, PalimpsestError } from "../../dist/embed/memory.js";

const drink = { subject: "Mina", predicate: "drink" };
const fact = (object, more = {}) => ({ ...drink, object, validFrom: "2024-01-01", ...more });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const lastInAlphabet = ({ candidates }) => candidates.at(-1);

test("the manual's examples print what they say, and type-check", () => {
  const examples = ["README.md", "docs/api.md", "docs/chat.md"].flatMap((file) => [...readFileSync(file, "utf8").matchAll(/```js\n(.*?)```/gs)]);
  expect(examples).toHaveLength(5);
  for (const [, code] of examples) {
    const input = code.replace(/"\.\/(dist\/)?embed/, '"./dist/embed');
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8", env: {} });
    expect(printed.trim().split("\n")).toEqual([...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => said));
  }
  mkdirSync("target/consumer", { recursive: true });
  writeFileSync(
    "target/consumer/use.mts",
    `import { Memory, Recall, type Explanation } from "../../dist/embed/memory.js";
     const memory = await Memory.open({ judge: ({ candidates }) => candidates[0] });
     const why: Explanation[] = memory.explain({ subject: "s", predicate: "p" });
     const erased: number[] = [(await Recall.open()).erase(0), await (await Recall.open({ path: "p" })).erase({ scope: "s" })];
     // @ts-expect-error
     await memory.write({ subject: "s", predicate: "p", object: why[0].provenance, strategy: "newest" });`,
  );
  const flags = "--noEmit --strict --module nodenext --target es2022 --types node".split(" ");
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, "target/consumer/use.mts"], { stdio: "inherit" });
});

test("an explanation names the sources, the loser, the operator and the rule or verdict", async () => {
  const memory = await Memory.open({ judge: () => "milk", judgeSettings: { seed: 1, model: "m" }, strategy: ["per-rule", "judge"] });
  await memory.setPolicy([{ predicate: "drink", prefer: { authority: ["doctor"] } }]);
  await memory.write(fact("tea", { source: "app" }));
  await memory.write(fact("milk", { provenance: "app^2 * fridge" }));
  expect(memory.explain(drink)).toMatchObject([
    { object: "milk", provenance: "app·fridge", displaced: [{ loser: { object: "tea" }, decidedBy: "judge", verdict: { settings: '{"model":"m","seed":1}' } }] },
  ]);
  expect(memory.explain({ ...drink, carrier: "multi-degree" })[0].provenance).toBe("app²·fridge");
  await memory.write(fact("water", { source: "doctor" }));
  expect(memory.explain(drink)[0].displaced).toMatchObject([{ decidedBy: "per-rule", rule: { prefer: { authority: ["doctor"] } } }]);
  expect(await memory.rejudge({ winner: 1, loser: 2, reason: "a misprint" })).toMatchObject({ status: "written" });
  expect([memory.read(drink).value, memory.read({ ...drink, after: 2 }).value]).toEqual(["milk", "water"]);
  expect(memory.history(drink).writes.map(({ object }) => object)).toEqual(["tea", "milk", "water"]);
});

test("many values, and retracting one or all", async () => {
  const memory = await Memory.open();
  await memory.declare({ predicate: "drink", manyValued: true });
  await Promise.all(["tea", "milk", "tea", "한".normalize("NFD")].map((object) => memory.write(fact(object))));
  await memory.retract(fact("milk", { validFrom: "2024-02-01" }));
  await memory.retract({ ...drink, validFrom: new Date("2024-03-01") });
  const values = ["2024-01-15", "2024-02-15", "2024-03-15"].map((valid) => memory.read({ ...drink, valid }).values);
  expect(values).toEqual([["milk", "tea", "한"], ["tea", "한"], []]);
});

test("fifty writers with a slow judge leave one value, every loser, and few calls", async () => {
  let calls = 0;
  const memory = await Memory.open({ judge: (question) => pause(calls++ % 5).then(() => lastInAlphabet(question)) });
  await Promise.all(Array.from({ length: 50 }, (_, at) => memory.write(fact(`v${at + 10}`))));
  expect(memory.facts().map(({ object }) => object)).toEqual(["v59"]);
  expect(new Set(memory.history(drink).audits.map(({ loser }) => loser.object)).size).toBe(49);
  expect(calls).toBeLessThan(100);
});

test("a judge that throws, hangs or names no candidate changes nothing, and holds up nobody", async () => {
  const hang = (_, { signal }) => new Promise(() => (signals = [...signals, signal]));
  let signals = [];
  for (const [judge, code] of [[() => Promise.reject(new Error("503")), "judge"], [hang, "timeout"], [() => "soda", "judge"], [() => undefined, "judge"], [() => 0, "judge"]]) {
    const memory = await Memory.open({ judge, timeout: 50 });
    await memory.write(fact("tea"));
    const before = memory.export();
    const error = await memory.write(fact("coffee")).catch((error) => error);
    expect([error instanceof JudgeError, error.code, memory.export()]).toEqual([true, code, before]);
  }
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);

  const memory = await Memory.open({ timeout: Infinity, judge: (question) => (question.key.includes("coffee") ? new Promise(() => {}) : "milk") });
  await memory.write(fact("tea"));
  void memory.write(fact("coffee"));
  await memory.write(fact("milk"));
  expect(memory.read(drink).value).toBe("milk");
});

test("a pending claim waits, and an answer about an old incumbent does not count", async () => {
  const memory = await Memory.open();
  await memory.write(fact("tea"));
  expect(await memory.write(fact("coffee", { strategy: "await-confirmation" }))).toEqual({ status: "pending", pending: 0 });
  const [outdated] = memory.pending();
  await memory.write(fact("milk"));
  expect(await memory.confirm(outdated, true)).toMatchObject({ status: "pending" });
  expect(memory.read(drink).value).toBe("milk");
  await memory.confirm(memory.pending()[0], true);
  expect([memory.read(drink).value, memory.pending()]).toEqual(["coffee", []]);
});

test("the confirm callback sees its claim pending, and can be tried again after failing", async () => {
  const seen = [];
  const confirm = () => (seen.push([memory.read(drink).value, memory.pending().length]) > 1 ? "coffee" : Promise.reject(new Error("away")));
  const memory = await Memory.open({ confirm });
  await memory.write(fact("tea"));
  await expect(memory.write(fact("coffee"))).rejects.toThrow("confirm threw: away");
  await memory.settle(memory.pending()[0]);
  expect([seen, memory.read(drink).value]).toEqual([[["tea", 1], ["tea", 1]], "coffee"]);
});

test("an export in format 1 opens whole, asks no judge, and keeps its open ends", async () => {
  const text = readFileSync("tests/data/formats/memory-1.json", "utf8");
  const memory = await Memory.open({ judge: () => Promise.reject(new Error("asked")), judgeSettings: "model 1" });
  await memory.import(`\ufeff${text}`);
  const old = JSON.parse(text);
  const held = old.held.map(([since, claim]) => ({ since, claim }));
  expect(JSON.parse(memory.export())).toEqual({ ...old, version: 2, after: { ...old.after, dismissed: 0 }, held, dismissed: [] });
  expect(memory.facts().map(({ object }) => object)).toEqual(["peanut", "3F", "tea"]);
  expect(memory.pending()).toHaveLength(1);
  await memory.write(fact("coffee"));
  await expect(memory.import(text)).rejects.toMatchObject({ code: "state" });

  const empty = await Memory.open();
  await expect(empty.import(text.replace('"version": 1', '"version": 3, "more": 1'))).rejects.toMatchObject({ code: "newer" });
  await expect(empty.import(text.slice(0, 400))).rejects.toMatchObject({ code: "damaged", message: /line \d+/ });
});

test("an export in format 2 opens whole, with its contests, and exports the same again", async () => {
  const text = readFileSync("tests/data/formats/memory-2.json", "utf8");
  const memory = await Memory.open();
  await memory.import(text);
  expect(JSON.parse(memory.export())).toEqual(JSON.parse(text));
  expect(memory.pending().map(({ object }) => object)).toEqual(["보리차", "soda"]);
  await memory.confirm(memory.pending()[1], false);
  await memory.retractSource("lease");
  expect(memory.facts().map(({ object, validFrom }) => `${object} ${validFrom}`)).toEqual(["Seoul 2024-01-01", "Busan 2024-03-01", "tea 2024-01-01"]);
});

test("an old message keeps its valid time, and is recorded when it is imported", async () => {
  const memory = await Memory.open({ clock: () => Date.UTC(2026, 0, 5) });
  await memory.import("subject,predicate,object,valid_from\nJun,city,Daegu,2020-01-01");
  await memory.import("subject;predicate;object;valid_from;recorded_at\r\nJun;city;Seoul;29.02.2024;01.03.2024");
  expect(memory.history({ subject: "Jun", predicate: "city" }).writes).toMatchObject([
    { validFrom: "2020-01-01", recordedAt: "2020-01-01" },
    { validFrom: "2024-02-29", recordedAt: "2026-01-05" },
  ]);
});

test("bad input is refused by name", async () => {
  const memory = await Memory.open();
  for (const [attempt, message] of [
    [() => memory.write(fact("tea", { validTo: new Date("soon") })), /validTo "Invalid Date" is not a date/],
    [() => memory.write(fact("tea", { validFrom: "03/04/2024" })), /validFrom .* ambiguous/],
    [() => memory.write(fact("tea", { validFrom: "2024-03-01 09:00" })), /validFrom "2024-03-01 09:00" has a time of day but no offset/],
    [async () => memory.read({ ...drink, known: "2024-03-01T09:00:00" }), /known .* no offset/],
    [() => memory.write(fact("tea", { valid_from: 1 })), /unknown field `valid_from`/],
    [() => memory.write(fact("tea", { confidence: NaN })), /write.confidence/],
    [() => memory.write(fact("tea", { strategy: "newest" })), /expected one of `last-writer-wins`/],
    [() => memory.write(fact("tea", { provenance: "a +" })), /provenance: at character 4/],
    [() => memory.write(drink), /object is missing/],
    [() => memory.write(), /write needs an argument/],
    [() => memory.write(fact("tea\ud83c")), /half of a surrogate pair/],
    [() => memory.retract(fact("tea", { valid_to: 1 })), /^retract.valid_to: unknown field/],
    [async () => memory.facts({ subjet: "Mina" }), /^facts.subjet: unknown field/],
    [() => memory.erase({ subject: " " }), /subject is empty/],
    [() => memory.import("subject,predicate,object,valid_from\na,b,c,2024-01-01\na,b,c,never"), /^line 3: /],
    [() => Memory.open({ nmae: "notes" }), /no option nmae/],
  ]) {
    const error = await attempt().catch((error) => error);
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
  }
  expect(memory.facts()).toEqual([]);
  await expect(Memory.open({ name: "notes" })).rejects.toMatchObject({ code: "blocked" });
});

test("a read gives the same by milliseconds as by dates, and checks as much", async () => {
  const memory = await Memory.open({ clock: () => Date.UTC(2024, 5, 1) });
  await memory.write(fact("tea", { subject: "한", predicate: "p", validFrom: "2024-01-01" }));
  const key = { subject: " 한".normalize("NFD"), predicate: "p" };
  for (const [valid, known, value] of [["2024-02-01", "2024-07-01", "tea"], ["2023-02-01", "2024-07-01", null], ["2024-02-01", "2024-03-01", null]]) {
    expect(memory.read({ ...key, valid: Date.parse(valid), known: Date.parse(known) })).toEqual({ ...memory.read({ ...key, valid, known }), value });
  }
  for (const wrong of [{ valid: NaN }, { known: 1e300 }, { vaild: 1 }, { subject: "" }]) expect(() => memory.read({ ...key, ...wrong })).toThrow(PalimpsestError);
});

test("an undefined end is no end given, and null is for ever", async () => {
  for (const [validTo, later] of [[undefined, "milk"], [null, "tea"]]) {
    const memory = await Memory.open();
    await memory.write(fact("milk", { validFrom: "2024-06-01" }));
    await memory.write(fact("tea", { validTo }));
    expect(memory.read(drink).value).toBe(later);
  }
});

test("the judge's settings are logged in one spelling, and a clock in any year asks it once", async () => {
  let calls = 0;
  const judge = (question) => (calls++, lastInAlphabet(question));
  const memory = await Memory.open({ judge, judgeSettings: { seed: 2 ** 60, model: "m" }, clock: () => Date.UTC(9000, 0, 1) + 1 });
  for (const object of ["milk", "tea"]) await memory.write({ ...drink, object });
  expect([calls, memory.judgeLog()]).toMatchObject([1, [{ settings: '{"model":"m","seed":1152921504606847000}' }]]);
});

test("past a limit comes a refusal, and nothing is kept", async () => {
  const memory = await Memory.open();
  const nested = Array.from({ length: 40 }).reduce((inner) => [inner], "tea");
  const splintering = Array.from({ length: 3000 }, (_, at) => `Mina,drink,tea,${5000 - at}-01-01,${1_700_000_000 + at}`);
  for (const [attempt, message] of [
    [() => memory.write(fact("a".repeat(200_000_001))), /200000000 characters at most/],
    [() => memory.write(fact(nested)), /nested too deeply/],
    [() => memory.write(fact("tea", { provenance: "((a + b + c)^99)^99" })), /grows past 256 terms/],
    [() => memory.import("{}".repeat(2_000_001)), /2 million rows/],
    [() => memory.import(`subject,predicate,object,valid_from,recorded_at\n${splintering.join("\n")}`), /"Mina drink" overlap too often/],
  ]) {
    await expect(attempt()).rejects.toMatchObject({ code: "input", message: expect.stringMatching(message) });
  }
  expect(memory.export()).toBe((await Memory.open()).export());
});

test("no argument brings the engine down", async () => {
  const loop = { subject: "s" };
  loop.predicate = loop;
  const odd = [undefined, null, NaN, -Infinity, -1, 0, 1, 0.5, 2 ** 32, 1e300, -6e13, 2e14, 1n, true, "", "a", "b", "\ud800", "\0", "next", "9999-12-31", "a*b+c^2", "judge", [], {}, ["per-rule"], loop, new Date(NaN), Symbol("s"), () => 1];
  const shapes = {
    write: "subject predicate object validFrom validTo source provenance confidence strategy",
    retract: "subject predicate object validFrom validTo",
    read: "subject predicate valid known after",
    explain: "subject predicate valid known",
    history: "subject predicate",
    declare: "predicate manyValued strategy",
    rejudge: "winner loser reason",
    erase: "source",
    confirm: "id questions",
  };
  const sound = { subject: "a", predicate: "b", object: "a", source: "a", winner: 0, loser: 1, reason: "r" };
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
  const [memory, outcomes] = [await Memory.open({ judge: lastInAlphabet }), new Set()];
  for (let round = 0; round < 10_000; round++) {
    const method = pick([...Object.keys(shapes), "write", "retractSource", "retractOccurrence", "setPolicy", "import", "facts", "settle"]);
    const fields = shapes[method]?.split(" ").map((field) => [field, pick([0, 0, 0, 0, 1]) ? pick(odd) : sound[field]]);
    try {
      await memory[method](fields && round % 9 ? Object.fromEntries(fields) : pick(odd));
      outcomes.add("done");
    } catch (error) {
      outcomes.add(error instanceof PalimpsestError ? error.code : `${method}: ${error}`);
    }
  }
  expect([...outcomes].sort()).toEqual(["done", "input", "state"]);
  await (await Memory.open()).import(memory.export());
});
