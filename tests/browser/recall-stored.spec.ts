// Recall's scopes, and its storage in a file and in IndexedDB.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Recall } from "../../dist/embed/memory-node.js";
import { restore, test as inTabs } from "./support/tabs.ts";
import { holds, run, test } from "./support/processes.ts";

const MINA = [["I live in Leeds.", "2023-01-01"], ["My desk is by the window.", "2023-06-01"], ["I moved to York.", "2024-01-01"]];
const notesOf = (rows, scope) => rows.map(([text, occurredAt]) => ({ text, occurredAt, scope }));
const withoutIds = (found) => JSON.stringify(found, (key, value) => (key === "id" ? undefined : value));

test("another scope changes no hit, score or answer", async () => {
  const [alone, shared] = [await Recall.open({ clock: () => 0 }), await Recall.open({ clock: () => 0 })];
  await alone.add(notesOf(MINA, "mina"));
  for (const note of notesOf(MINA, "mina")) {
    await shared.add([{ text: "I live in Hull now, not York.", occurredAt: "2025-01-01", scope: "Mina", vector: [1, 2] }, note, { text: "Where I live is Leeds." }]);
  }
  const search = { text: "Where do I live?", scope: "mina" };
  const found = await shared.search(search);
  expect(withoutIds(found)).toBe(withoutIds(await alone.search(search)));
  expect(found).toMatchObject({ visible: 3, answer: { id: 7, scope: "mina", text: "I moved to York." }, lists: { lexical: [{ id: 1 }] } });
  expect((await shared.search("Where do I live?")).hits.map(({ id }) => id).sort()).toEqual([2, 5, 8]);
  expect(await shared.search({ ...search, scope: "nobody" })).toMatchObject({ visible: 0, answer: null, hits: [] });
});

test("a scope that may be a missing id is refused, and a table's scopes are never merged unasked", async () => {
  const recall = await Recall.open();
  await recall.add(notesOf(MINA, "mina"));
  for (const scope of ["", " ", 7]) {
    for (const call of [recall.add({ text: "x", scope }), recall.search({ text: "x", scope }), recall.erase({ scope })]) await expect(call).rejects.toThrow(/scope/);
  }
  await expect(recall.erase({ scope: undefined })).rejects.toThrow(/scope/);
  const table = JSON.stringify(recall.notes());
  await expect(recall.import(table)).rejects.toThrow("has a scope column");
  expect([await recall.import(table, { scope: "jun" }), await recall.import(table, { scope: null })]).toEqual([[3, 4, 5], [6, 7, 8]]);
  expect(recall.notes({ scope: "jun" }).map(({ id }) => id)).toEqual([3, 4, 5]);
});

test("erasing a scope takes in a note that is still being embedded", async () => {
  const recall = await Recall.open({ embed: () => new Promise((resolve) => setTimeout(resolve, 20, [1, 0])) });
  const done = await Promise.all([recall.add([{ text: "slow", scope: "mina" }, { text: "other" }]), recall.erase({ scope: "mina" })]);
  expect([done, recall.notes().map(({ text }) => text)]).toEqual([[[0, 1], 1], ["other"]]);
});

test("in a file, ids last, no id is given twice, and nothing is embedded again", async ({ path }) => {
  const asked = [];
  const embed = (text) => [asked.push(text), 3];
  let recall = await Recall.open({ path, embed });
  await recall.add(notesOf(MINA, "mina"));
  await expect(recall.add([{ text: "fine", scope: "jun" }, { text: "odd", scope: "jun", vector: [1] }])).rejects.toThrow("notes[1]: this vector has 1 numbers");
  expect(await recall.erase([0, 2, 2, 9])).toBe(2);
  const left = recall.notes();
  await recall.close();

  recall = await Recall.open({ path, embed });
  expect([recall.notes(), left.map(({ id }) => id), asked.length]).toEqual([left, [1], 4]);
  expect(await recall.add({ text: "new" })).toEqual([3]);
  await recall.close();
});

test("processes that share a file never share an id, and see each other's erasures", async ({ path }) => {
  const recall = await Recall.open({ path });
  const adding = (scope) => run(path, `const recall = await Recall.open({ path }); for (let at = 0; at < 50; at++) console.log(...(await recall.add({ text: "note " + at, scope: "${scope}" })));`);
  const [first, second] = (await Promise.all([adding("a"), adding("b")])).map((said) => said.split("\n").map(Number));
  expect(["a", "b"].map((scope) => recall.notes({ scope }).map(({ id }) => id))).toEqual([first, second]);
  await run(path, `await (await Recall.open({ path })).erase({ scope: "a" });`);
  expect([(await recall.search({ text: "note", scope: "a" })).visible, recall.notes().length]).toEqual([0, 50]);
  await recall.close();
});

test("erased notes and their scope's name are gone from the file and its journal", async ({ path }) => {
  const recall = await Recall.open({ path });
  const scopes = ["ALPHA", "BRAVO", "CHARLIE", "DELTA"];
  for (let at = 0; at < 240; at++) await recall.add({ text: `${scopes[at % 4]} `.repeat(1 + ((at * at * 7) % (at % 9 ? 60 : 1500))), scope: scopes[at % 4] });
  for (const scope of scopes) {
    expect(await holds(path, scope)).toBe(true);
    expect(await recall.erase({ scope })).toBe(60);
    expect(await holds(path, scope)).toBe(false);
  }
  await recall.close();
});

const open = (tab) => tab.evaluate(async () => void (globalThis.recall = await globalThis.Recall.open({ name: "r" })));
const idsIn = (tab) => tab.evaluate(() => recall.notes().map(({ id }) => id));

inTabs("two tabs share a recall, with their erasures, and it outlives them", async ({ tab }) => {
  const tabs = [await tab(), await tab()];
  await Promise.all(tabs.map(open));
  const adding = (tab, at) => tab.evaluate(async (scope) => (await Promise.all([1, 2, 3, 4].map((at) => recall.add({ text: `note ${at}`, scope })))).flat(), `user ${at}`);
  const [first, second] = await Promise.all(tabs.map(adding));
  expect([...first, ...second].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);

  // The add hides the erasure from any tab that only looks for a missing seal.
  expect(await tabs[0].evaluate(() => Promise.all([recall.erase({ scope: "user 1" }), recall.add({ text: "last" })]))).toEqual([4, [8]]);
  await expect.poll(() => idsIn(tabs[1])).toEqual([...first, 8]);
  expect(await tabs[1].evaluate(() => recall.erase(8))).toBe(1);
  await Promise.all(tabs.map((tab) => tab.close()));

  const later = await tab();
  await open(later);
  expect([await idsIn(later), await later.evaluate(() => recall.add({ text: "new" }))]).toEqual([first, [9]]);
  expect(await later.evaluate(() => globalThis.Recall.delete("r").then(() => recall.search("note")).catch(({ code }) => code))).toBe("state");
});

inTabs("with storage full, an add changes nothing and an erasure still works", async ({ tab, context }) => {
  const page = await tab();
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 300_000 });
  await open(page);
  const [code, count] = await page.evaluate(async () => {
    const noise = () => crypto.getRandomValues(new Uint32Array(3000)).join(" ");
    for (let count = 0; count < 500; count++) {
      const error = await recall.add({ text: noise(), tags: ["noise"], scope: "mina" }).then(() => undefined, (error) => error);
      if (error) return [error.code, count];
    }
  });
  expect([code, (await idsIn(page)).length]).toEqual(["quota", count]);
  expect(await page.evaluate(() => recall.erase({ scope: "mina" }))).toBe(count);
  await open(page);
  expect(await idsIn(page)).toEqual([]);
});

inTabs("a recall of the first layout opens whole, and a damaged one is refused", async ({ tab }) => {
  const [page, fixture] = [await tab(), JSON.parse(readFileSync("tests/data/formats/indexeddb-recall-1.json", "utf8"))];
  await page.evaluate(restore, fixture);
  await open(page);
  expect(await page.evaluate(() => recall.notes())).toMatchObject([{ id: 0, text: "I live in Leeds.", scope: "mina", vector: [0.6, 0.8] }, { id: 2, text: "부산으로 이사했다" }]);
  expect(await page.evaluate(() => recall.add({ text: "next" }))).toEqual([4]);

  await page.evaluate(restore, { ...fixture, name: "palimpsest-recall:bad", stores: { ...fixture.stores, notes: [[0, '{"text":']] } });
  expect(await page.evaluate(() => globalThis.Recall.open({ name: "bad" }).catch(({ code }) => code))).toBe("damaged");
});
