import { defineConfig } from "@playwright/test";
import common from "../../playwright.config.ts";

export default defineConfig({ ...common, testDir: ".", outputDir: "../../target/playwright-frameworks", projects: undefined, fullyParallel: false, workers: 1, timeout: 900_000 });
