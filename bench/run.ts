// Opens the benchmark in one Chromium tab and prints its report.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../scripts/chromium.ts";
import { reply, replyWithFile, serve } from "../scripts/server.ts";
import type * as Page from "./page.ts";
import { measureTraining } from "./training.ts";

// An isolated page gets a finer clock.
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

buildSync({ entryPoints: ["bench/page.ts"], bundle: true, format: "esm", outfile: "target/bench/page.js" });
const server = await serve((path) =>
  path === "/" ? reply("index.html", "<!doctype html>", ISOLATED) : replyWithFile(".", path, ISOLATED),
);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.goto(server.origin);
  const report = await page.evaluate(async (url) => ((await import(url)) as typeof Page).measure(), "/target/bench/page.js");
  console.log(`Chromium ${browser.version()}, ${String(cpus().length)} x ${cpus()[0]?.model ?? "unknown CPU"}\n\n${report}`);
  console.log(`\n${await measureTraining(browser, server.origin)}`);
} finally {
  await browser.close();
  server.close();
}
