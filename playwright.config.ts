import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/site/chromium.ts";

/** These take a minute or so each. Started first, they leave no worker idle at the end. */
const LONG = /(model|note-taker|package|webgpu)\.spec/;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  projects: [{ testMatch: LONG }, { testIgnore: LONG }],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 1000 } },
});
