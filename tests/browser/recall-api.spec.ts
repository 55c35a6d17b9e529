// Recall in the JavaScript API, in Node.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { InputError, PalimpsestError, Recall } from "../../dist/embed/memory.js";

const texts = ({ hits }) => hits.map(({ text }) => text);

test("the manual's example prints what it says", () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/recall.md", "utf8"));
  const input = code.replace('"./embed', '"./dist/embed');
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8", env: {} });
  expect(printed.trim().split("\n")).toEqual([...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => said));
});

test("a file is searched on both clocks, in decomposed Korean too", async () => {
  const recall = await Recall.open();
  expect(await recall.import("date,text,recorded_at\n01/03/2024,민수는 부산에 산다,01/06/2024", { dateOrder: "dmy" })).toEqual([0]);
  const text = "부산".normalize("NFD");
  expect(await recall.search(text)).toMatchObject({ usedVectors: false, hits: [{ occurredAt: "2024-03-01", tags: ["민수", "부산"], ranks: { lexical: 0, tag: 0, vector: null }, score: 2 / 60 }] });
  expect(await recall.search({ text, asOf: "2024-02-29" })).toMatchObject({ visible: 0, hits: [] });
  expect(await recall.search({ text, known: new Date("2024-05-01") })).toMatchObject({ visible: 0, hits: [] });
});

test("vectors are given or embedded, and adds keep their order however slow that is", async () => {
  const asked = [];
  const embed = async (text) => {
    asked.push(text);
    await new Promise((resolve) => setTimeout(resolve, text === "puppy" ? 30 : 0));
    return Float32Array.of(/puppy|dog/.test(text) ? 3 : 0, 4);
  };
  const recall = await Recall.open({ embed, clock: () => 0 });
  expect(await Promise.all([recall.add({ text: "puppy" }), recall.add([{ text: "tea" }, { text: "dog tax", vector: [-1, 0] }])])).toEqual([[0], [1, 2]]);
  const found = await recall.search("dog");
  expect([texts(found), found.usedVectors, asked]).toEqual([["puppy", "tea", "dog tax"], true, ["puppy", "tea", "dog"]]);
  expect(found.lists.vector[1].score).toBeCloseTo(0.8);
  expect(texts(await recall.search({ text: "dog", weights: { lexical: 9 }, k: 1 }))).toEqual(["dog tax"]);
});

test("what is erased is gone from searches and the export, which restores the rest", async () => {
  const recall = await Recall.open();
  const [secret] = await recall.add([{ text: "locker 4417" }, { text: "locker room", author: "Mina", vector: [0, 2] }]);
  expect([recall.erase(secret), recall.erase([secret, 9])]).toEqual([1, 0]);
  const saved = JSON.stringify(recall.notes());
  expect(saved).not.toContain("4417");
  const restored = await Recall.open();
  await restored.add(JSON.parse(saved));
  expect(restored.notes()).toEqual([{ ...recall.notes()[0], id: 0, vector: [0, 1] }]);
  expect(texts(await recall.search("locker 4417"))).toEqual(["locker room"]);
  recall.close();
  await expect(recall.search("locker")).rejects.toMatchObject({ code: "state" });
});

test("notes that the first release saved are taken back whole", async () => {
  const saved = JSON.parse(readFileSync("tests/data/formats/recall-1.json", "utf8"));
  const recall = await Recall.open();
  await recall.add(saved);
  expect(recall.notes()).toMatchObject(saved);
  expect(texts(await recall.search({ text: "search", asOf: "2024-06-01" }))).toEqual(["We use Solr for search."]);
});

test("a saved vector has no more digits than it needs", async () => {
  const recall = await Recall.open();
  await recall.add({ text: "a", vector: new Float32Array([3, 4]) });
  expect(recall.notes()[0].vector).toEqual([0.6, 0.8]);
});

test("a fault is named, and nothing of the call is kept", async () => {
  const recall = await Recall.open();
  for (const [attempt, message] of [
    [() => recall.add([{ text: "a" }, { text: " " }]), /^notes\[1\]: a record needs some text/],
    [() => recall.add([{ text: "a", vector: [1] }, { text: "b", vector: [1, 2] }]), /^notes\[1\]: this vector has 2 numbers/],
    [() => recall.add({ text: "a", occurredAt: "soon" }), /^notes\[0\].occurredAt "soon" is not a date/],
    [() => recall.add({ text: "a", date: 1 }), /unknown field `date`/],
    [() => recall.search({ text: "a", weights: { tag: -1 } }), /weights must be/],
    [() => recall.search({ text: "a", k: 1.5 }), /^search.k/],
    [() => recall.import("date,text\n2024-01-01,a\nnever,b"), /^line 3: /],
    [() => Recall.open({ file: "notes" }), /no option file; use name, path, embed, clock/],
  ]) {
    const error = await attempt().catch((error) => error);
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
  }
  expect(recall.notes()).toEqual([]);
  for (const embed of [() => Promise.reject(new Error("offline")), () => undefined]) {
    await expect((await Recall.open({ embed })).add({ text: "a" })).rejects.toMatchObject({ code: "embed" });
  }
});

test("no argument brings recall down", async () => {
  const odd = [undefined, null, NaN, -1, 0, 1, 2 ** 32, 1e300, 1n, true, "", "a", "\ud800", "\0", "9999-12-31", [], [0, 0], [1, 2], [1e39, 1], ["a"], {}, { tag: 1e308, lexical: 1e308 }, new Date(NaN), Symbol("s")];
  const shapes = { add: "occurredAt recordedAt author tags vector text", search: "asOf known tags vector weights k recent text" };
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
  const [recall, outcomes] = [await Recall.open(), new Set()];
  for (let round = 0; round < 4000; round++) {
    const method = pick(["add", "search", "search", "erase", "import"]);
    const fields = shapes[method]?.split(" ").filter(() => pick([0, 0, 0, 1])).map((field) => [field, pick(odd)]);
    try {
      await recall[method](fields && round % 9 ? { text: "tea", ...Object.fromEntries(fields) } : pick(odd));
      outcomes.add("done");
    } catch (error) {
      outcomes.add(error instanceof PalimpsestError ? error.code : `${method}: ${error}`);
    }
  }
  expect([...outcomes].sort()).toEqual(["done", "input"]);
});

test("the answer is the update, with its grounds, and a doubt names the rival", async () => {
  const ask = async (notes, question) => {
    const recall = await Recall.open();
    await recall.add(notes.map((text, at) => ({ text, occurredAt: `2024-0${at + 1}-01` })));
    return (await recall.search(question)).answer;
  };
  const manager = await ask(["My manager is Priya.", "After the reorg last week my manager is now Daniel."], "Who is my manager?");
  expect(manager).toMatchObject({ id: 1, reason: "change", cue: "now", sure: true, rival: null, replaces: { quote: "My manager is Priya." } });
  expect(await ask(["I drive a Fiesta.", "Picked up a Kia."], "What do I drive?")).toMatchObject({ id: 1, sure: false, doubt: "earlier", rival: { id: 0 } });
  expect(await ask(["I drive a Fiesta."], "What is my shoe size?")).toBeNull();
  expect(await ask(["I drive a Fiesta."], { text: "What do I drive?", answer: false })).toBeNull();
});
