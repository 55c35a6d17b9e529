// Times the widgets as a reader meets them: a drag, a key, a step and a large file.

import type { Browser, Page } from "@playwright/test";

const VERSIONS = 10_000;
const ROWS = 100_000;
const ACTIONS = 100;
const DAY = 86_400_000;

interface Timed extends Window {
  costs: number[];
  longestTask: number;
}

/** Runs in the page. A cost is from the event to the end of the layout that it causes; painting is left out. */
async function start([name, scenario]: string[]): Promise<void> {
  const timed = Object.assign(window, { costs: [], longestTask: 0 }) as Timed;
  const widget = Object.assign(document.createElement(`palimpsest-${name ?? ""}`), { scenario, loading: "eager" });
  document.body.append(widget);
  while (widget.dataset.state !== "ready") await new Promise((resolve) => setTimeout(resolve, 20));
  await new Promise((resolve) => setTimeout(resolve, 500));
  for (const type of ["keydown", "pointermove"]) {
    let began = 0;
    addEventListener(type, () => (began = performance.now()), true);
    // The widget's effects are microtasks, so they have run by the time that a real event gets here.
    addEventListener(type, () => {
      widget.getBoundingClientRect();
      timed.costs.push(performance.now() - began);
    });
  }
  new PerformanceObserver((tasks) => {
    timed.longestTask = Math.max(timed.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

async function open(browser: Browser, origin: string, name: string, scenario: object): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  await page.goto(origin);
  await page.addScriptTag({ type: "module", url: "/dist/embed/palimpsest.js" });
  await page.evaluate(start, [name, JSON.stringify(scenario)]);
  return page;
}

async function responses(page: Page, label: string, act: (at: number) => Promise<void>): Promise<string> {
  const sentences = new Set<string | null>();
  await page.evaluate(() => ((window as unknown as Timed).costs = []));
  for (let at = 0; at < ACTIONS; at++) {
    await act(at);
    sentences.add(await page.locator(".sentence").textContent());
  }
  if (sentences.size < 5) throw new Error(`${label}: the widget did not respond.`);
  const costs = (await page.evaluate(() => (window as unknown as Timed).costs)).sort((a, b) => a - b);
  const at = (share: number): string => `${(costs[Math.floor(share * (costs.length - 1))] ?? NaN).toFixed(1)} ms`;
  return `| ${label} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`;
}

const date = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

async function grid(browser: Browser, origin: string): Promise<string[]> {
  const facts = Array.from({ length: VERSIONS }, (_, n) => ({ subject: "Mina", predicate: "desk", object: `desk ${String(n)}`, valid_from: date(n) }));
  const page = await open(browser, origin, "grid", { facts });
  await page.locator(".comparison").waitFor();
  const plane = page.locator(".plane");
  const { x = 0, y = 0 } = (await plane.boundingBox()) ?? {};
  await page.mouse.move(x + 100, y + 100);
  await page.mouse.down();
  const drag = await responses(page, "grid, 10,000 versions: a drag", (at) => page.mouse.move(x + 100 + 5 * at, y + 100 + 2 * at));
  await page.mouse.up();
  const key = await responses(page, "grid, 10,000 versions: a key", (at) => page.keyboard.press(at % 2 ? "ArrowUp" : "ArrowLeft"));
  await page.close();
  return [drag, key];
}

async function stepper(browser: Browser, origin: string): Promise<string> {
  const page = await open(browser, origin, "stepper", { preset: "n2", step: 0 });
  await page.locator(".event").first().focus();
  const row = await responses(page, "stepper, N2: a step", (at) => page.keyboard.press(at % 24 < 12 ? "ArrowRight" : "ArrowLeft"));
  await page.close();
  return row;
}

async function importing(browser: Browser, origin: string, label: string, name: string, text: string): Promise<string> {
  const page = await open(browser, origin, name, { preset: name === "grid" ? "alice" : "decisions" });
  // Made in the page, since handing a file over from outside is a long task of its own.
  const file = await page.evaluateHandle((text) => new File([text], "large"), text);
  await page.waitForTimeout(500);
  const seconds = await page.locator("[type=file]").evaluate(async (input: HTMLInputElement, file) => {
    const [files, began] = [new DataTransfer(), performance.now()];
    (window as unknown as Timed).longestTask = 0;
    files.items.add(file);
    input.files = files.files;
    input.dispatchEvent(new Event("change"));
    const root = input.getRootNode() as ShadowRoot;
    while (!/Loaded \d|Notes opened/.test(root.querySelector(".panel [role=status], .report")?.textContent ?? "")) {
      if (root.querySelector(".alert")) throw new Error(root.querySelector(".alert")?.textContent);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    while (root.querySelector(".sentence")?.textContent.startsWith("Working")) await new Promise((resolve) => setTimeout(resolve, 50));
    return (performance.now() - began) / 1000;
  }, file);
  if (name === "grid") await page.locator(".comparison").waitFor();
  await page.waitForTimeout(200);
  const longest = await page.evaluate(() => (window as unknown as Timed).longestTask);
  await page.close();
  return `| ${label} (${(text.length / 1e6).toFixed(0)} MB) | ${seconds.toFixed(1)} s | ${longest ? `${longest.toFixed(0)} ms` : "under 50 ms"} |`;
}

/** `origin` serves an empty page, and the repository under it. */
export async function measureWidgets(browser: Browser, origin: string): Promise<string> {
  const facts = Array.from({ length: ROWS }, (_, n) => ({ subject: `person ${String(n % 20_000)}`, predicate: "city", object: `city ${String(n % 997)}`, valid_from: date(18_000 + (n >> 6)) }));
  const csv = ["subject,predicate,object,valid_from", ...facts.map((fact) => Object.values(fact).join())].join("\n");
  const notes = ["date,text", ...facts.map((fact) => `${fact.valid_from},${fact.subject} lives in ${fact.object}`)].join("\n");
  const turn = (n: number): object => ({ sender: n % 2 ? "assistant" : "human", text: `Topic ${String(n)} came up again today. `.repeat(16) });
  const chats = Array.from({ length: 1000 }, (_, n) => ({ uuid: String(n), name: "A chat", created_at: `${date(19_000 + n)}T00:00:00Z`, chat_messages: Array.from({ length: 20 }, (_, at) => turn(n + at)) }));
  return [
    "| Response | Median | 95th percentile | Slowest |",
    "|---|---|---|---|",
    ...(await grid(browser, origin)),
    await stepper(browser, origin),
    "",
    "| Import | Time | Longest task |",
    "|---|---|---|",
    await importing(browser, origin, "grid, 100,000 rows of CSV", "grid", csv),
    await importing(browser, origin, "grid, 100,000 rows of JSON", "grid", JSON.stringify({ facts })),
    await importing(browser, origin, "grid, 100,000 versions of one key", "grid", ["subject,predicate,object,valid_from", ...facts.map((_, n) => `Mina,desk,desk ${String(n)},${date(n)}`)].join("\n")),
    await importing(browser, origin, "recall, 100,000 rows of CSV", "recall", notes),
    await importing(browser, origin, "recall, a chat export", "recall", JSON.stringify(chats)),
  ].join("\n");
}
