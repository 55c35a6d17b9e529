// Runs the parts of the benchmark that are named, or all, most in one Chromium tab each, and prints their reports.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../site/chromium.ts";
import { reply, replyWithFile, serve } from "../site/server.ts";
import { measureAgent } from "./agent.ts";
import { measureBinary } from "./binary.ts";
import { measureFile } from "./file.ts";
import type * as Page from "./page.ts";
import { measureRecall } from "./recall.ts";
import { measureTraining } from "./training.ts";
import { measureWidgets } from "./widgets.ts";

// An isolated page gets a finer clock.
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const MODEL = process.env.PALIMPSEST_MODEL;

buildSync({ entryPoints: ["tools/bench/page.ts", "tools/bench/agent-page.ts"], bundle: true, format: "esm", outdir: "target/bench" });
const server = await serve((path) => {
  if (MODEL && path === "/model.gguf") return replyWithFile("", MODEL, ISOLATED);
  return path === "/" ? reply("index.html", "<!doctype html>", ISOLATED) : replyWithFile(".", path, ISOLATED);
});
const browser = await chromium.launch(launchOptions);

async function measureEngine(part: Parameters<typeof Page.measure>[0]): Promise<string> {
  const page = await browser.newPage();
  await page.goto(server.origin);
  const report = await page.evaluate(async ([url, part]) => ((await import(url)) as typeof Page).measure(part), ["/target/bench/page.js", part] as const);
  await page.close();
  return report;
}

const parts: Record<string, () => Promise<string> | string> = {
  peers: () => measureEngine("peers"),
  file: measureFile,
  recall: measureRecall,
  growth: async () => `${await measureEngine("growth")}\n\n${await measureBinary()}`,
  retraction: () => measureEngine("retraction"),
  memory: () => measureEngine("memory"),
  widgets: () => measureWidgets(browser, server.origin),
  agent: () => (MODEL ? measureAgent(browser, server.origin) : "The agent loop is skipped: PALIMPSEST_MODEL is not set."),
  training: () => measureTraining(browser, server.origin),
};

try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  console.log(`Chromium ${browser.version()}, Node ${process.versions.node}, ${String(cpus().length)} x ${cpus()[0]?.model ?? "unknown CPU"}`);
  for (const name of names) {
    const part = parts[name];
    if (!part) throw new Error(`There is no part named ${name}; choose from ${Object.keys(parts).join(", ")}.`);
    console.log(`\n${await part()}`);
  }
} finally {
  await browser.close();
  server.close();
}
