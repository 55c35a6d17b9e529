// Somebody's project outside the checkout, with the packed npm package in it, and what must work there.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import type { Page } from "@playwright/test";
import { filesIn } from "../../../tools/site/files.ts";
import { replyWithFile, serve } from "../../../tools/site/server.ts";
import registry from "../../../web/registry.json" with { type: "json" };
import { EMBEDDINGS, MODEL, expect, press } from "./fixtures.ts";

export const VITE = "vite@8.4.6";
export const NAMES = registry.map(({ name }) => name);
const SLOW = { timeout: 150_000 };
const env = { ...process.env, ASTRO_DISABLE_UPDATE_CHECK: "true", ASTRO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1" };

export const packed = (extension: string) => resolve("dist/downloads", readdirSync("dist/downloads").find((name) => name.endsWith(extension)));

/** Resolves to "chat". */
export const REMEMBER = `async function remember() {
  const memory = await Memory.open();
  await memory.write({ subject: "Mina", predicate: "drink", object: "tea", source: "chat" });
  return memory.explain({ subject: "Mina", predicate: "drink" })[0].provenance;
}`;

export const tags = (names: string[], attributes = "") => names.map((name) => `<palimpsest-${name} loading="eager" ${attributes}></palimpsest-${name}>`).join("");
export const importing = (names: string[]) => names.map((name) => `import "palimpsest-memory/widgets/${name}";`).join("\n");

export class Project {
  constructor(readonly folder: string) {}

  async install(...packages: string[]) {
    rmSync(join(this.folder, "node_modules/palimpsest-memory"), { recursive: true, force: true });
    this.write({ "package.json": '{ "type": "module", "private": true }' });
    await this.run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", ...packages, packed(".tgz"));
  }

  /** Leaves nothing else but what was installed. */
  reset(files: Record<string, string>) {
    const stale = [...readdirSync(this.folder).filter((name) => !/^(node_modules|package.*\.json)$/.test(name)), "node_modules/.vite"];
    for (const name of stale) rmSync(join(this.folder, name), { recursive: true, force: true });
    this.write(files);
  }

  write(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  async run(program: string, ...args: string[]) {
    return (await promisify(execFile)(program, args, { cwd: this.folder, env }).catch((error) => Promise.reject(new Error(error.message + error.stdout)))).stdout;
  }

  /** A script and its arguments. */
  node(command: string) {
    return this.run(process.execPath, ...command.split(" "));
  }

  /** Runs a server for as long as `use` takes. */
  async serving(command: string, use: (origin: string) => Promise<void>) {
    const server = spawn(process.execPath, command.split(" "), { cwd: this.folder, env, stdio: ["ignore", "pipe", "pipe"] });
    const ended = once(server, "exit");
    let log = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += stripVTControlCharacters(String(text))));
    const ADDRESS = /http:\/\/127\.0\.0\.1:\d+/;
    try {
      await expect.poll(() => log, SLOW).toMatch(ADDRESS);
      await use(ADDRESS.exec(log)[0]);
    } catch (error) {
      console.log(log);
      throw error;
    } finally {
      server.kill();
      // `next start` waits for the browser's idle connections.
      const impatience = setTimeout(() => server.kill("SIGKILL"), 5000);
      await ended;
      clearTimeout(impatience);
    }
  }

  /** Serves built files, under the manual's policy for a page with models. */
  async hosting(output: string, use: (origin: string) => Promise<void>) {
    const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' http://127.0.0.1:*; worker-src blob:; img-src 'self'";
    const server = await serve((path) => replyWithFile(join(this.folder, output), path, { "content-security-policy": policy }));
    await use(server.origin).finally(server.close);
  }

  bytesIn(output: string) {
    return filesIn(join(this.folder, output)).reduce((sum, path) => sum + statSync(join(this.folder, output, path)).size, 0);
  }
}

/** A grid fetches three things late: the reader of files, that of encodings, and the share menu. */
export async function expectWholeGrid(page: Page) {
  const grid = page.locator("palimpsest-grid");
  await expect(grid).toHaveAttribute("data-state", "ready", SLOW);
  await press(grid, "Share");
  await expect(page.getByText("cannot make links")).toBeVisible();
  await grid.locator("input[type=file]").setInputFiles({ name: "facts.csv", mimeType: "text/csv", buffer: readFileSync("tests/data/reports/windows-1250.csv") });
  await expect(grid.locator(".sentence strong")).toHaveText("Łódź");
}

/** Of a page with every widget, which has put the result of `REMEMBER` in `#remembered`. */
export async function expectEverything(page: Page) {
  await expect(page.locator("#remembered")).toHaveText("chat", SLOW);
  await expect(page.locator('[data-state="ready"]')).toHaveCount(NAMES.length, SLOW);
  await expectWholeGrid(page);
}

export const WITH_MODELS = ["agent", "notepad", "recall"];

/** Of a page with `WITH_MODELS`. The workers and their wasm are the files that a bundler is likeliest to lose. */
export async function expectModels(page: Page, errors: string[]) {
  const [agent, notepad, recall] = WITH_MODELS.map((name) => page.locator(`palimpsest-${name}`));
  for (const widget of [agent, notepad, recall]) await expect(widget).toHaveAttribute("data-state", "ready", SLOW);
  if (!MODEL || !EMBEDDINGS) return;
  const models = await serve((path) => replyWithFile(path.endsWith(".gguf") ? dirname(MODEL) : EMBEDDINGS, basename(path), { "access-control-allow-origin": "*" }));
  try {
    await page.context().route(/huggingface\.co/, (route) => route.abort());
    await page.context().route(`${new URL(page.url()).origin}/**/models/**`, (route) => route.fulfill({ status: 302, headers: { location: `${models.origin}/${basename(route.request().url())}` } }));
    await press(recall, /^Load MiniLM/);
    await expect(recall.locator(".vector li").first()).toBeVisible(SLOW);
    await press(agent, "Talk to it");
    await agent.getByLabel("A sentence").fill("I work at Google.");
    await press(agent, "Say it");
    await press(agent, /^Download and load/);
    await expect(agent.locator(".pad")).toContainText("employer: Google", SLOW);
    // One model serves the whole page, whichever entries the widgets came from.
    await notepad.getByText("Play against the model").click();
    await expect(notepad.locator(".backend")).toContainText("CPU");
    errors.splice(0, Infinity, ...errors.filter((error) => !/No available adapters/.test(error)));
  } finally {
    models.close();
  }
}
