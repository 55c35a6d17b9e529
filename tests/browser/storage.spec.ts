// The JavaScript API with IndexedDB, in real tabs.

import { readFileSync } from "node:fs";
import { expect } from "./support/fixtures.ts";
import { restore, test } from "./support/tabs.ts";

test("eight writers in two tabs with a slow judge lose no acknowledged write, though a tab is closed", async ({ tab }) => {
  const [acknowledged, tabs] = [[], [await tab(), await tab()]];
  const running = tabs.map(async (page, number) => {
    await page.exposeFunction("acknowledge", (object) => acknowledged.push(object));
    return page.evaluate(async (number) => {
      const judge = ({ candidates }) => new Promise((resolve) => setTimeout(resolve, 15, candidates.at(-1)));
      const memory = await Memory.open({ name: "m", judge });
      const writer = async (writer) => {
        // The second tab never finishes, so it is closed with writes under way.
        for (let round = 0; number === 1 || round < 8; round++) {
          const object = `${String(round).padStart(3, "0")}-${number}-${writer}`;
          await memory.write(fact(object));
          void acknowledge(object);
        }
      };
      await Promise.all([0, 1, 2, 3].map(writer));
    }, number);
  });
  const closed = running[1].catch((error) => error.message);
  await expect.poll(() => acknowledged.filter((object) => object.includes("-1-")).length, { intervals: [5] }).toBeGreaterThan(10);
  await tabs[1].close();
  await running[0];
  expect(await closed).toContain("closed");

  const { writes, audits, facts } = await (await tab()).evaluate(async () => {
    const memory = await Memory.open({ name: "m", judge: () => Promise.reject(new Error("asked on opening")) });
    return { ...memory.history({ subject: "Mina", predicate: "note" }), facts: memory.facts() };
  });
  const objects = writes.map(({ object }) => object).sort();
  console.log(`${acknowledged.length} writes acknowledged, ${objects.length} stored`);
  expect(acknowledged.length).toBeGreaterThan(42);
  expect(objects).toEqual(expect.arrayContaining(acknowledged));
  expect(facts.map(({ object }) => object)).toEqual(objects.slice(-1));
  expect(audits.map(({ loser }) => loser.object).sort()).toEqual(objects.slice(0, -1));
});

test("a database that the first release stored opens whole, and takes more", async ({ tab }) => {
  const [page, stored] = [await tab(), JSON.parse(readFileSync("tests/data/formats/indexeddb-1.json", "utf8"))];
  await page.evaluate(restore, stored);
  const [before, log, pending, after] = await page.evaluate(async () => {
    const brief = (memory) => memory.facts().map(({ object, validFrom, validTo }) => [object, validFrom, validTo]);
    const memory = await Memory.open({ name: "m", judge: () => Promise.reject(new Error("asked")) });
    const seen = [brief(memory), memory.judgeLog().map(({ kind }) => kind), memory.pending().map(({ object }) => object)];
    await memory.confirm(memory.pending()[0], true);
    return [...seen, brief(await Memory.open({ name: "m" }))];
  });
  const [peanut, tea] = [["peanut", "2024-01-01", null], ["tea", "2024-01-01", "2024-03-01"]];
  expect(before).toEqual([peanut, tea, ["coffee", "2024-03-01", null]]);
  expect([log, pending]).toEqual([["verdict"], ["보리차"]]);
  expect(after).toEqual([peanut, tea, ["coffee", "2024-03-01", "2024-05-01"], ["보리차", "2024-05-01", null]]);
});

test("a slow summary does not overwrite what another tab added meanwhile", async ({ tab }) => {
  const [slow, quick] = [await tab(), await tab()];
  await slow.exposeFunction("meanwhile", () => quick.evaluate(async () => (await Memory.open({ name: "m" })).write(fact("a, b"))));
  const asked = await slow.evaluate(async () => {
    const asked = [];
    const judge = async ({ candidates }) => {
      if (asked.push(candidates.map(({ object }) => object)) === 1) await meanwhile();
      return candidates.find(({ object }) => object.includes("b")) ?? "summary of a";
    };
    const memory = await Memory.open({ name: "m", judge });
    await memory.write(fact("a"));
    await memory.write(fact("summary of a"));
    return [...asked, memory.facts().map(({ object }) => object)];
  });
  expect(asked).toEqual([["a", "summary of a"], ["a, b", "summary of a"], ["a, b"]]);
});

test("a worker's write reaches the page, and deleting closes the memory everywhere", async ({ tab }) => {
  const [page, other] = [await tab(), await tab()];
  await page.evaluate(async () => {
    globalThis.memory = await Memory.open({ name: "m" });
    await new Promise((resolve) => (new Worker("worker.js", { type: "module" }).onmessage = resolve));
  });
  await expect.poll(() => page.evaluate(() => memory.facts()[0]?.object)).toBe("from a worker");
  expect(await other.evaluate(async () => (await Memory.delete("m"), await Memory.open({ name: "m" })).facts())).toEqual([]);
  await expect(page.evaluate(() => memory.facts())).rejects.toThrow("closed or deleted");
});

test("erased text is gone from the log, storage, exports, the heap and the other tab", async ({ tab }) => {
  const [first, second] = [await tab(), await tab()];
  const traces = (page) =>
    page.evaluate(async () => {
      const places = {
        log: JSON.stringify([memory.judgeLog(), memory.pending()]),
        storage: (await raw((commits) => commits.getAll())).join(),
        export: memory.export(),
        heap: new TextDecoder("latin1").decode(wasm.instance.exports.memory.buffer),
      };
      return Object.keys(places).filter((place) => places[place].includes("locker 4417"));
    });
  await first.evaluate(async () => {
    globalThis.memory = await Memory.open({ name: "m", judge: ({ candidates }) => candidates.at(-1) });
    await memory.write(fact("a locker"));
    await memory.write(fact("locker 4417", { source: "slip" }));
    await memory.write(fact("summary: locker 4417", { provenance: "slip * summariser" }));
    await memory.write(fact("locker 4417?", { source: "slip", strategy: "await-confirmation" }));
  });
  await second.evaluate(async () => void (globalThis.memory = await Memory.open({ name: "m" })));
  expect(await traces(second)).toEqual(["log", "storage", "export", "heap"]);
  expect(await first.evaluate(() => memory.erase({ source: "slip" }))).toEqual({ writes: 2 });
  expect(await traces(first)).toEqual([]);
  await expect.poll(() => traces(second)).toEqual([]);
  await second.evaluate(() => memory.write(fact("a bag", { validFrom: "2025-01-01" })));
  expect(await (await tab()).evaluate(async () => (await Memory.open({ name: "m" })).facts().map(({ object }) => object))).toEqual(["a locker", "a bag"]);
});

test("a full quota fails the write, which is then neither read nor stored", async ({ tab, context }) => {
  const page = await tab();
  const browser = await context.newCDPSession(page);
  const setQuota = (quotaSize) => browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
  await setQuota(300_000);
  const outcome = await page.evaluate(async () => {
    window.memory = await Memory.open({ name: "m" });
    await memory.write(fact("small"));
    const huge = Array.from({ length: 200_000 }, Math.random).join();
    const { name, code } = await memory.write(fact(huge)).catch((error) => error);
    return [name, code, memory.facts().map(({ object }) => object.slice(0, 9))];
  });
  expect(outcome).toEqual(["StorageError", "quota", ["small"]]);
  // For a while the browser may still count the refused write, so room is made as a reader would.
  await setQuota(300_000_000);
  await page.evaluate(() => memory.write(fact("smaller")));
  expect(await page.evaluate(async () => (await Memory.open({ name: "m" })).export() === memory.export())).toBe(true);
});

for (const [room, quota, place] of [["half full", 600_000, "IndexedDB"], ["full", 1000, "localStorage"]]) {
  test(`erasure works on a store that is ${room}, and loses nothing else`, async ({ tab, context }) => {
    const page = await tab();
    const browser = await context.newCDPSession(page);
    const setQuota = (quotaSize) => browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
    await setQuota(600_000);
    await page.evaluate(async (isFull) => {
      window.memory = await Memory.open({ name: "m" });
      const noise = () => Array.from({ length: 430 }, Math.random).join();
      window.written = 0;
      await memory.write(fact("locker 4417"));
      while ((isFull || written < 40) && (await memory.write(fact(noise(), { subject: `s${written}` })).catch(() => false))) written++;
    }, room === "full");
    await setQuota(quota);
    expect(await page.evaluate(() => memory.erase({ subject: "Mina" }))).toEqual({ writes: 1 });
    const count = await page.evaluate(() => written);
    const reopened = async () => (await tab()).evaluate(async () => {
      const memory = await Memory.open({ name: "m" });
      return [memory.facts().length, memory.export().includes("locker"), localStorage.length ? "localStorage" : "IndexedDB"];
    });
    expect(await reopened()).toEqual([count, false, place]);
    await setQuota(300_000_000);
    await page.evaluate(() => memory.write(fact("a bag")));
    expect(await reopened()).toEqual([count + 1, false, "IndexedDB"]);
  });
}

test("a memory that an erasure left in localStorage opens whole, and moves back", async ({ tab }) => {
  const [page, stored] = [await tab(), JSON.parse(readFileSync("tests/data/formats/indexeddb-2.json", "utf8"))];
  await page.evaluate(restore, stored);
  const opened = () => page.evaluate(async () => [(await Memory.open({ name: "m" })).facts().map(({ object }) => object), localStorage.length]);
  expect([await opened(), await opened()]).toEqual([[["보리차"], 0], [["보리차"], 0]]);
});

test("another tab's erasure rejects a write about its target that is with the judge, and no other", async ({ tab }) => {
  const [writing, erasing] = [await tab(), await tab()];
  await writing.evaluate(async () => {
    window.answers = [];
    window.memory = await Memory.open({ name: "m", judge: () => new Promise((answer) => answers.push(answer)) });
    for (const subject of ["Mina", "Jun"]) await memory.write(fact("a", { subject }));
    window.writes = ["Mina", "Jun"].map((subject) => memory.write(fact("b", { subject })).then(({ status }) => status, ({ code }) => code));
  });
  await expect.poll(() => writing.evaluate(() => answers.length)).toBe(2);
  await erasing.evaluate(async () => (await Memory.open({ name: "m" })).erase({ subject: "Mina" }));
  expect(await writing.evaluate(() => writes[0])).toBe("state");
  await writing.evaluate(() => answers.forEach((answer) => answer("b")));
  expect(await writing.evaluate(async () => [await writes[1], memory.export().includes("Mina")])).toEqual(["written", false]);
});

for (const [fault, code] of [["cut", "damaged"], ["missing", "damaged"], ["newer rows", "newer"], ["newer layout", "newer"], ["denied", "blocked"]]) {
  test(`storage that is ${fault} gets a clear error and is left as it is`, async ({ tab }) => {
    const [error, before, after] = await (await tab()).evaluate(async (fault) => {
      const memory = await Memory.open({ name: "m" });
      for (const object of ["a", "b"]) await memory.write(fact(object));
      await memory.close();
      const [, last] = await raw((commits) => commits.getAll());
      if (fault === "cut") await raw((commits) => commits.put(last.slice(0, 50), 2));
      if (fault === "missing") await raw((commits) => commits.delete(2));
      if (fault === "newer rows") await raw((commits) => commits.put(last.replace('"version":2', '"version":3'), 2));
      const before = await raw((commits) => commits.getAll(), fault === "newer layout" ? 2 : undefined);
      if (fault === "denied") {
        indexedDB.open = () => {
          delete indexedDB.open;
          throw new DOMException("denied", "SecurityError");
        };
      }
      const { name, code } = await Memory.open({ name: "m" }).catch((error) => error);
      return [[name, code], before, await raw((commits) => commits.getAll())];
    }, fault);
    expect([error, after]).toEqual([["StorageError", code], before]);
  });
}
