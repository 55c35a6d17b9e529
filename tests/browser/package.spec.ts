// What `cargo xtask dist` packs, used from outside the checkout.

import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { reply, replyWithFile, serve } from "../../tools/site/server.ts";
import registry from "../../web/registry.json" with { type: "json" };
import { EMBEDDINGS, MODEL, expect, press, test } from "./support/fixtures.ts";

const VITE = "vite@8.3.4";
const packed = (extension) => resolve("dist/downloads", readdirSync("dist/downloads").find((name) => name.endsWith(extension)));
const MAIN = `import { Memory } from "palimpsest-memory";
import "palimpsest-memory/widgets";

const memory = await Memory.open();
await memory.write({ subject: "Mina", predicate: "drink", object: "tea", source: "chat" });
document.title = memory.explain({ subject: "Mina", predicate: "drink" })[0].provenance;
document.querySelector("palimpsest-stepper")!.preset = "n1";
document.addEventListener("palimpsest-error", (event) => console.error(event.detail.message));
`;

test.describe.configure({ timeout: 600_000 });
test.use({ cachesSite: true });
let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "palimpsest-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

test("the tarball works in a fresh Vite project, in development and built", async ({ page, context, errors }) => {
  const widgets = registry.map(({ name }) => `<palimpsest-${name} loading="eager"></palimpsest-${name}>`).join("");
  writeFileSync(join(folder, "index.html"), `<!doctype html><html lang="en"><meta charset="utf-8"><script type="module" src="./main.ts"></script>${widgets}`);
  writeFileSync(join(folder, "main.ts"), MAIN);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", VITE, packed(".tgz"));
  run(process.execPath, resolve("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "preserve", "--target", "es2022", "main.ts");
  const inNode = 'import("palimpsest-memory").then(async ({ Memory }) => console.log(JSON.stringify((await Memory.open()).facts())))';
  expect(run(process.execPath, "-e", inNode)).toBe("[]\n");

  const check = async (address) => {
    await page.goto(address);
    await expect(page).toHaveTitle("chat");
    await expect(page.locator('[data-state="ready"]')).toHaveCount(registry.length);
    await press(page.locator("palimpsest-grid"), "Share");
    await expect(page.getByText("cannot make links")).toBeVisible();
  };
  const vite = join(folder, "node_modules/vite/bin/vite.js");
  const development = spawn(process.execPath, [vite, "--host", "127.0.0.1"], { cwd: folder, env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: "0" } });
  try {
    await check(await new Promise((found) => development.stdout.on("data", (text) => /http:\S+/.exec(text)?.map(found))));
    await page.goto("about:blank");
  } finally {
    development.kill();
  }

  run(process.execPath, vite, "build");
  const server = await serve((path) => replyWithFile(join(folder, "dist"), path));
  await check(server.origin);
  expect(errors).toEqual([]);
  if (MODEL && EMBEDDINGS) {
    // The workers and their wasm are the files that a bundler is likeliest to lose.
    const models = await serve((path) => replyWithFile(path.endsWith(".gguf") ? join(MODEL, "..") : EMBEDDINGS, basename(path), { "access-control-allow-origin": "*" }));
    await context.route(/huggingface\.co/, (route) => route.abort());
    await context.route(`${server.origin}/models/**`, (route) => route.fulfill({ status: 302, headers: { location: `${models.origin}/${basename(route.request().url())}` } }));
    const [recall, agent] = [page.locator("palimpsest-recall"), page.locator("palimpsest-agent")];
    await press(recall, /^Load MiniLM/);
    await expect(recall.locator(".vector li").first()).toBeVisible({ timeout: 90_000 });
    await agent.getByRole("combobox", { name: "Model", exact: true }).selectOption({ index: 1 });
    await press(agent, /^Download and load/);
    await expect(agent.locator(".backend")).toContainText("CPU", { timeout: 150_000 });
    errors.splice(0, Infinity, ...errors.filter((error) => !/No available adapters/.test(error)));
    models.close();
  }
  server.close();
});

test("the zip is the whole site, with licences and no weights but our adapter", async ({ page }) => {
  const files = unzipSync(readFileSync(packed(".zip")));
  expect(Object.keys(files).filter((path) => /\.(gguf|safetensors|zip|tgz)$/.test(path))).toEqual([expect.stringMatching(/\/notes\.safetensors$/)]);
  expect(Buffer.from(files["palimpsest/embed/THIRD-PARTY.txt"]).toString()).toMatch(/leptos \d[^]*Permission is hereby granted/);
  const server = await serve((path) => (async (name) => reply(name, Buffer.from(files[name])))(path.slice(1).replace(/\/$/, "/index.html")));
  await page.goto(`${server.origin}/palimpsest/#/stepper`);
  await expect(page.locator("palimpsest-stepper .sentence")).toBeVisible();
  await expect(page.locator("#offline")).toHaveText("Ready offline.");
  await page.goto("about:blank");
  server.close();
});

test("the binary installs from a git address", () => {
  test.skip(!existsSync(".git"), "needs a git checkout");
  // Unoptimised, which is quicker to build.
  run("cargo", "install", "--git", pathToFileURL(".").href, "--rev", execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim(), "palimpsest-cli", "--locked", "--debug", "--root", ".", "--target-dir", resolve("target/installed"));
  expect(JSON.parse(run(join(folder, "bin/palimpsest"), "mcnemar", "0", "0", "--json"))).toMatchObject({ p_exact: 1 });
});
