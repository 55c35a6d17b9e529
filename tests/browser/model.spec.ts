// The real 135M model in Chromium, on the CPU, and the ways in which loading one goes wrong.

import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { MODEL, expect, press, state, test } from "./support/fixtures.ts";

const OPEN = { allowsModels: true };
const SLOW = { timeout: 150_000 };
const run = (policy) => ({
  version: 1,
  settings: { policy, budget: 70 },
  chats: ["I have planted 14 heritage apple saplings along the northern fence so far.", "I have 20 apple saplings now."].map((user) => ({ turns: [{ user }] })),
  questions: [{ question: "How many apple saplings do I have?", gold: "20", stale: ["14"] }],
});

test.skip(!MODEL, "PALIMPSEST_MODEL is not set");
test.describe.configure({ timeout: 240_000 });
// The site's copy is all that these tests may fetch.
test.beforeEach(({ context }) => context.route(/huggingface\.co/, (route) => route.abort()));

async function load(agent) {
  await agent.getByRole("combobox", { name: "Model", exact: true }).selectOption({ index: 1 });
  await press(agent, /^(Download and load|Load \(already)/);
}

const forgive = (errors, pattern) => errors.splice(0, Infinity, ...errors.filter((error) => !pattern.test(error)));
const hasCache = (page) => page.evaluate(async () => (await caches.has("palimpsest-models")) && (await (await caches.open("palimpsest-models")).keys()).length > 0);

test("it completes episodes off the main thread, is kept, and never loads by itself", async ({ page, embed, errors }) => {
  const fetched = [];
  page.on("request", (request) => /gguf|wllama|runtime/.test(request.url()) && fetched.push(basename(request.url())));
  await page.addInitScript(() => (navigator.gpu.requestAdapter = async () => ({ features: new Set() })));
  const agent = await embed("agent", state([run("rewrite"), run("ledger")]), OPEN);
  expect(fetched).toEqual([]);
  await load(agent);
  await expect(agent.locator(".backend")).toHaveText("CPU, 1 thread", SLOW);
  await expect(agent).toContainText("This GPU lacks shader-f16");
  await expect(agent.locator(".estimate")).toContainText("Estimated at this speed", SLOW);

  // Were the model on this thread, no frame could be drawn between one token and the next.
  await agent.evaluate((host) => {
    window.drawn = [];
    const draw = () => {
      window.drawn.push(host.shadowRoot.querySelector(".pad.growing")?.textContent);
      requestAnimationFrame(draw);
    };
    draw();
  });
  await press(agent, "Run");
  await expect(agent.locator(".sentence")).toHaveText(/^“Rewrite” got \d of 1 right, and “Ledger” 1\.$/, SLOW);
  const growing = (await page.evaluate(() => window.drawn)).filter(Boolean);
  expect(new Set(growing).size).toBeGreaterThan(5);
  expect(growing.length).toBeGreaterThan(new Set(growing).size);
  const [rewrite, ledger] = JSON.parse(await agent.evaluate((host) => host.scenario)).runs;
  expect(rewrite.steps.map(({ reply }) => reply.generated_tokens > 0 && reply.prompt_tokens > 0)).toEqual([true, true]);
  expect(ledger.steps[0].reply).toMatchObject({ text: expect.stringMatching(/^\d .*apple.*: 14$/), generated_tokens: expect.any(Number) });

  fetched.length = 0;
  await page.reload();
  await agent.getByRole("combobox", { name: "Model", exact: true }).selectOption({ index: 1 });
  await expect(agent.getByRole("button", { name: "Load (already downloaded)" })).toBeVisible();
  expect(fetched).toEqual([]);
  await press(agent, "Delete downloads");
  await expect.poll(() => hasCache(page)).toBe(false);
  forgive(errors, /No available adapters/);
});

test("a full quota offers a retry, and a lost device leaves the notes", async ({ page, embed, errors }) => {
  await page.addInitScript(() => {
    const put = Cache.prototype.put;
    Cache.prototype.put = () => {
      Cache.prototype.put = put;
      return Promise.reject(new DOMException("full", "QuotaExceededError"));
    };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.lastWorker = this;
      }
    };
  });
  const begun = { ...run("rewrite"), steps: [{ chat: 0, reply: { text: "Fourteen saplings" } }] };
  const agent = await embed("agent", state(begun), OPEN);
  await load(agent);
  await expect(agent).toContainText("storage is full", SLOW);
  await press(agent, "Try again");
  await expect.poll(() => hasCache(page), SLOW).toBe(true);
  await press(agent, "Go on");
  await page.evaluate(() => window.lastWorker.dispatchEvent(new MessageEvent("message", { data: { verb: "console.error", args: ["ggml_webgpu: Device lost!"] } })));
  await expect(agent.getByRole("alert")).toContainText("The GPU stopped responding", SLOW);
  await expect(agent.getByRole("button", { name: "Load it on the CPU" })).toBeVisible();
  await press(agent, "Conversation 1");
  await expect(agent.locator(".pad")).toHaveText("Fourteen saplings");
  forgive(errors, /No available adapters/);
});

test("a download that is cut short or cancelled is not kept", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const [fetch, endings] = [window.fetch, [(stream) => stream.close(), () => undefined]];
    const most = (end) => new ReadableStream({ start: (stream) => [stream.enqueue(new TextEncoder().encode("GGUF".padEnd(95))), end(stream)] });
    window.fetch = async (url, init) => (String(url).endsWith(".gguf") ? new Response(most(endings.shift()), { headers: { "content-length": "100" } }) : fetch(url, init));
  });
  const agent = await embed("agent", "", OPEN);
  await load(agent);
  await expect(agent.getByRole("alert")).toContainText("The download broke off");
  await load(agent);
  await expect(agent.locator("progress")).toBeVisible();
  await press(agent, "Cancel");
  await expect(agent.getByRole("button", { name: /^Download and load/ })).toBeVisible();
  expect(await hasCache(page)).toBe(false);
});

test("a page that forbids workers is told why, with a way to the playground", async ({ embed, errors, site }) => {
  const agent = await embed("agent");
  await load(agent);
  await expect(agent.getByRole("alert")).toContainText("worker-src blob:", SLOW);
  await expect(agent.getByRole("link", { name: "Open the playground" })).toHaveAttribute("href", `${site}/a/b/#/agent`);
  forgive(errors, /Content Security Policy|No available adapters/);
});

test("an exception in llama.cpp is a fault, and a reply that is cut inside a character gets more room", async ({ page, embed, site, errors }) => {
  await embed("agent", "", OPEN);
  const folder = readdirSync("dist/embed").find((name) => existsSync(`dist/embed/${name}/model.js`));
  const [failed, whole] = await page.evaluate(async (address) => {
    const model = await import(address);
    await model.load({ kind: "preset", name: "135m" }, "cpu");
    const ask = (request) => model.complete({ messages: [{ role: "user", content: "Hi" }], max_tokens: 4, used: 9, ...request }, () => undefined, new AbortController().signal).catch(String);
    return [await ask({ messages: [{ role: "user", content: "Hi" }, ...Array(2).fill({ role: "assistant", content: "Hi" })] }), await ask({ grammar: 'root ::= "똠똠"' })];
  }, `${site}/a/b/embed/${folder}/model.js`);
  expect(failed).toMatch(/llama\.cpp failed on this request.*assistant messages/);
  expect(whole).toMatchObject({ text: "똠똠" });
  forgive(errors, /No available adapters/);
});
