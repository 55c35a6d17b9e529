import { readdirSync } from "node:fs";
import { createHash } from "node:crypto";
import { serve } from "../../tools/site/server.ts";
import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, siteFile, test } from "./support/fixtures.ts";
import { LESSONS } from "./support/site.ts";

test.use({ cachesSite: true });

const HASH = readdirSync("dist/embed").find((name) => /^[\da-f]{12}$/.test(name));
const integrity = (body) => createHash("sha256").update(body).digest("base64");
const ready = (page) => expect(page.locator("#offline")).toHaveText("Ready offline.");
const cachedFolders = (page) =>
  page.evaluate(async () => {
    const urls = await Promise.all((await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url).join()));
    return urls.map((list) => /embed\/([\da-f]{12})\//.exec(list)?.[1]);
  });

/** The site under /a/b/, as if its bundles had been built into another folder. */
async function released(path, folder) {
  if (/embed\/[\da-f]{12}\//.test(path) && !path.includes(folder)) return undefined;
  const found = await siteFile(path.replace("/a/b/", "/").replace(folder, HASH));
  if (!/^\/a\/b\/(service-worker|embed\/\w+)\.js$/.test(path)) return found;
  let body = found.body.toString().replaceAll(HASH, folder);
  if (path.includes("service-worker")) {
    for (const name of readdirSync("dist/embed").filter((name) => name.endsWith(".js"))) {
      body = body.replace(integrity((await siteFile(`/embed/${name}`)).body), integrity((await released(`/a/b/embed/${name}`, folder)).body));
    }
    body = body.replace(/\+"[\da-f]{12}"/, `+"${folder}"`);
  }
  return { ...found, body };
}

test("after one visit, every widget and lesson works with the server gone", async ({ page, errors }) => {
  const asked = [];
  const server = await serve((path) => asked.push(path) && released(path, HASH));
  const home = `${server.origin}/a/b/`;
  await page.goto(home);
  await ready(page);
  expect(asked.filter((path) => /wllama|models|downloads/.test(path))).toEqual([]);
  server.close();

  for (const hash of [...registry.map(({ name }) => `#/${name}`), ...LESSONS.map((name) => `#/lessons/${name}`), "#/glossary"]) {
    await page.goto("about:blank");
    await page.goto(`${home}?lang=en${hash}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await page.evaluate(() => document.querySelectorAll("[data-state]").forEach((widget) => (widget.loading = "eager")));
    await expect(page.locator('[data-state]:not([data-state="ready"])')).toHaveCount(0);
  }
  await page.goto(`${home}#/grid`);
  await press(page.locator("palimpsest-grid:visible"), "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
  await ready(page);
  errors.splice(0, Infinity, ...errors.filter((error) => !/ERR_CONNECTION_REFUSED|when fetching the script/.test(error)));
});

test("an update comes with a reload, spares an open tab, and leaves only two releases cached", async ({ page, context }) => {
  const [first, second, third] = ["a", "b", "c"].map((digit) => digit.repeat(12));
  let folder = first;
  const server = await serve((path) => released(path, folder));
  const home = `${server.origin}/a/b/`;
  await page.goto(home);
  await ready(page);

  const other = await context.newPage();
  const update = async (next, cached) => {
    folder = next;
    await Promise.all([other.waitForRequest(new RegExp(`${next}/.*wasm`)), other.goto(home)]);
    await other.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => cachedFolders(other)).toEqual(cached);
    await expect.poll(() => other.evaluate(async () => (({ installing, waiting }) => Boolean(installing ?? waiting))(await navigator.serviceWorker.ready))).toBe(false);
  };
  await update(second, [first, second]);
  await page.evaluate(() => (location.hash = "#/training"));
  await expect(page.locator("palimpsest-training")).toHaveAttribute("data-state", "ready");
  await update(third, [second, third]);

  server.close();
  await Promise.all([other.waitForRequest(new RegExp(`${third}/.*wasm`)), other.reload()]);
  await expect(other.locator(".sentence").first()).toBeVisible();
});
