// Measures the full layout of the built widgets, and writes web/heights.json, by which the loader
// reserves their room. Arguments: the widgets to measure, by default all.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium, type Browser } from "@playwright/test";
import { launchOptions } from "./chromium.ts";
import { ceiling, corners } from "./outline.ts";
import { registry, type Widget } from "./registry.ts";
import { reply, replyWithFile, serve } from "./server.ts";

const FILE = "web/heights.json";
/** These two are as in web/runtime/loader/room.ts. */
const [GROUPS, UNIT] = [["controls", "details", "files"], 10];
/** Usual columns, and the frame's width on each side of our container queries. */
const WIDTHS = [320, 328, 344, 360, 375, 390, 409, 411, 440, 469, 471, 510, 555, 556, 597, 599, 630, 661, 663, 682, 684, 720, 746, 748, 768, 769, 810, 812, 852, 854, 895, 897, 957, 959, 1020, 1080, 1180, 1280];
const MOST_CORNERS = 10;
/** A preset gets more rows, for when its controls or nothing is hidden, if one row would waste this many units. */
const MOST_WASTE = 15;

interface Request {
  name: string;
  preset: string;
  widths: number[];
  settings: Record<string, string>[];
}

/** Runs in the page. By setting and width: the height in the taller language. */
async function measure({ name, preset, widths, settings }: Request): Promise<number[][]> {
  const widgets = ["en", "ko"].map((lang) => Object.assign(document.createElement(`palimpsest-${name}`), { lang, preset, heights: "0", loading: "eager" }));
  document.body.replaceChildren(...widgets);
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  while (widgets.some(({ dataset }) => dataset.state === "loading")) await frame();
  const rows = settings.map((): number[] => []);
  for (const [at, setting] of settings.entries()) {
    for (const widget of widgets) Object.assign(widget, { hide: "", show: "" }, setting);
    for (const width of widths) {
      document.body.style.width = `${String(width)}px`;
      await frame();
      await new Promise((resolve) => setTimeout(resolve));
      rows[at]?.push(Math.max(...widgets.map(({ offsetHeight }) => offsetHeight)));
    }
  }
  return rows;
}

/** Runs in the page. A widget lists its presets when it is given none of them. */
async function presetsOf(name: string): Promise<string[]> {
  const widget = document.body.appendChild(Object.assign(document.createElement(`palimpsest-${name}`), { preset: "?", loading: "eager" }));
  await new Promise((resolve) => { widget.addEventListener("palimpsest-error", resolve); });
  return /one of: (.*)\./.exec(widget.shadowRoot?.textContent ?? "")?.[1]?.split(", ") ?? [];
}

async function heightsOf({ name, parts }: Widget, browser: Browser, origin: string): Promise<object> {
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, reducedMotion: "reduce" });
  await page.goto(`${origin}/blank.html`);
  const hidings = Array.from({ length: 1 << GROUPS.length }, (_, row) => ({ hide: GROUPS.filter((_, bit) => row & (1 << bit)).join(" ") }));
  const shown = ["credit", "sentence", "picture", "main-control", ...Object.keys(parts)];
  const rows = await page.evaluate(measure, { name, preset: "", widths: WIDTHS, settings: [...hidings, ...shown.map((show) => ({ show }))] });
  const kept = corners(WIDTHS, rows.slice(0, hidings.length), MOST_CORNERS);
  const inUnits = (heights: number[]): number[] => heights.map((height) => Math.ceil(height / UNIT));
  const outlines = rows.map((row) => inUnits(ceiling(WIDTHS, row, kept)));

  const presets: Record<string, number[][]> = {};
  const [widths, ends] = [kept.map((at) => WIDTHS[at] ?? 0), [0, hidings.length - 1]];
  for (const preset of (await page.evaluate(presetsOf, name)).slice(1)) {
    const found = await page.evaluate(measure, { name, preset, widths, settings: ends.map((row) => hidings[row] ?? {}) });
    const [whole = [], bare = []] = ends.map((row, end) => inUnits(kept.map((from, at) => (found[end]?.[at] ?? 0) - (rows[row]?.[from] ?? 0))));
    const more = whole.map((units, at) => Math.max(units, bare[at] ?? 0));
    const wastes = (row: number[]): boolean => more.some((units, at) => units - (row[at] ?? 0) > MOST_WASTE);
    if (wastes(whole) || wastes(bare)) presets[preset] = [more, bare, ...(wastes(whole) ? [whole] : [])];
    else if (more.some((units) => units !== 0)) presets[preset] = [more];
  }
  await page.close();
  return { widths, hiding: outlines.slice(0, hidings.length), presets, alone: Object.fromEntries(shown.map((part, at) => [part, outlines[hidings.length + at]])) };
}

const names = process.argv.slice(2);
const blank = reply("blank.html", '<!doctype html><script type="module" src="embed/palimpsest.js"></script><body>');
const [browser, server] = await Promise.all([chromium.launch(launchOptions), serve((path) => (path === "/blank.html" ? blank : replyWithFile("dist", path)))]);
const table = JSON.parse(readFileSync(FILE, "utf8")) as Record<string, object>;
const due = registry.filter(({ name }) => names.length === 0 || names.includes(name));
// A page mostly waits for its next frame, so several share a core.
const work = async (): Promise<void> => {
  for (let widget = due.shift(); widget; widget = due.shift()) table[widget.name] = await heightsOf(widget, browser, server.origin);
};
await Promise.all([work(), work(), work()]);
writeFileSync(FILE, `{\n${registry.map(({ name }) => `  "${name}": ${JSON.stringify(table[name])}`).join(",\n")}\n}\n`);
await browser.close();
server.close();
