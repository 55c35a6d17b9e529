// Tabs that share one origin's storage, each with the JavaScript API.

import { test as base } from "./fixtures.ts";

export const test = base.extend({
  /** Opens another tab, with `Memory`, `Recall`, `fact` and `raw` (the bare database) in it. */
  tab: async ({ page, context, publish, site }, use) => {
    await publish("", { files: { "worker.js": WORKER.replace("SITE", site) } });
    await use(async () => {
      const tab = await context.newPage();
      await tab.goto(page.url());
      await tab.evaluate(async (site) => {
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = async (...args) => (globalThis.wasm = await instantiate(...args));
        ({ Memory: globalThis.Memory, Recall: globalThis.Recall } = await import(`${site}/embed/memory.js`));
        globalThis.fact = (object, more) => ({ subject: "Mina", predicate: "note", object, validFrom: "2024-01-01", ...more });
        const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        globalThis.raw = async (work, version) => {
          const database = await done(indexedDB.open("palimpsest-memory:m", version));
          const result = await done(work(database.transaction("commits", "readwrite").objectStore("commits")));
          database.close();
          return result;
        };
      }, site);
      return tab;
    });
  },
});

const WORKER = `import { Memory } from "SITE/embed/memory.js";
  const memory = await Memory.open({ name: "m" });
  postMessage(await memory.write({ subject: "Mina", predicate: "note", object: "from a worker" }));`;

/** Runs in the page, and puts a fixture into storage. */
export async function restore({ name, version, stores, spare = {} }) {
  Object.assign(localStorage, spare);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of records) store.add(value, key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}
