import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/site/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 1000 } },
});
