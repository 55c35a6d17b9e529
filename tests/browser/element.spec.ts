// What an author can do with any element: lazy start, inline scenarios, properties, events and variables.

import { readFileSync } from "node:fs";
import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, test } from "./support/fixtures.ts";

test.use({ cachesSite: true });

const FACTS = { facts: [{ subject: "Mina", predicate: "drink", object: "barley tea", valid_from: "2024-01-01" }] };
const FAR = { files: { "far.css": "div { height: 5000px }" } };
const script = (name) => `<script type="module" src="${name}"></script>`;

test("a widget far down the page downloads nothing until it is near", async ({ page, publish }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url().split("/").pop()));
  await publish('<div></div><palimpsest-grid></palimpsest-grid><div></div><palimpsest-grader loading="eager"></palimpsest-grader>', FAR);
  const grid = page.locator("palimpsest-grid");
  await expect(page.locator("palimpsest-grader")).toHaveAttribute("data-state", "ready");
  await expect(grid).toHaveAttribute("data-state", "loading");
  expect(fetched).toEqual(["palimpsest-grader-widget_bg.wasm"]);
  await page.evaluate(() => scrollTo(0, 5000 - 1.5 * innerHeight));
  await expect(grid).toHaveAttribute("data-state", "ready");
  await expect(grid).not.toBeInViewport();
});

test("a scenario may be inline, as JSON or in a widget's own file format", async ({ page, publish }) => {
  const json = `<script type="application/json">${JSON.stringify(FACTS)}</script>`;
  const notation = '<script type="text/plain">\n r1[x] r2[x] w1[x=1] c1 w2[x=2] c2\n</script>';
  await publish(`<palimpsest-grid preset="friends">${json}</palimpsest-grid><palimpsest-stepper>${notation}</palimpsest-stepper>`);
  await expect(page.locator("palimpsest-grid .sentence")).toContainText("barley tea");
  await expect(page.locator("palimpsest-stepper .progress")).toContainText("of 6");
});

test("properties work before and after the element is defined, and events say what happens", async ({ page, publish, site }) => {
  const early = `window.heard = [];
    for (const type of ["ready", "change", "error"]) document.addEventListener("palimpsest-" + type, (event) => heard.push([type, event.detail]));
    Object.assign(document.querySelector("palimpsest-grid"), { scenario: ${JSON.stringify(FACTS)}, theme: "dark" });`;
  await page.route(`${site}/**/palimpsest.js`, async (route) => {
    await page.waitForFunction(() => window.heard, undefined, { polling: 20 });
    await route.continue();
  });
  await publish('<palimpsest-grid></palimpsest-grid><script src="early.js"></script>', { files: { "early.js": early } });
  const grid = page.locator("palimpsest-grid");
  const heard = () => page.evaluate(() => window.heard.splice(0));
  await expect(grid.locator(".sentence")).toContainText("barley tea");
  await expect(grid).toHaveAttribute("theme", "dark");
  expect(await heard()).toEqual([["ready", null]]);

  await grid.evaluate((element) => (element.preset = "alice"));
  await expect(grid.locator(".sentence")).toContainText("penicillin");
  expect(await heard()).toEqual([["ready", null]]);
  await press(grid, "Correction");
  await expect.poll(heard).toContainEqual(["change", null]);

  await grid.evaluate((element) => (element.scenario = "{\n oops"));
  await expect.poll(heard).toEqual([["error", { message: expect.stringMatching(/line 2/i) }]]);
});

test("a listener may restart the widget that it hears", async ({ page, publish }) => {
  const listen = 'document.addEventListener("palimpsest-change", (event) => (event.target.preset = "friends"))';
  await publish(`${script("listen.js")}<palimpsest-grid></palimpsest-grid>`, { files: { "listen.js": listen } });
  const grid = page.locator("palimpsest-grid");
  await press(grid, "Correction");
  await expect(grid).toHaveAttribute("preset", "friends");
  await expect(grid.locator(".sentence")).not.toContainText("Alice");
});

test("a host themes it with variables, and its own variables of the same names do not leak in", async ({ embed }) => {
  const css = ":root { --palimpsest-paper: rgb(1, 2, 3); --palimpsest-serif: monospace; --palimpsest-radius: 0px; --ink: red; --tone: red; --side: 9px }";
  const plain = await (await embed("grid")).locator(".split > :nth-child(2)").first().boundingBox();
  const grid = await embed("grid", "", { files: { "theme.css": css } });
  await expect(grid.locator(".palimpsest")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(grid.locator(".palimpsest")).toHaveCSS("border-radius", "0px");
  await expect(grid.locator(".palimpsest")).toHaveCSS("color", "rgb(35, 33, 29)");
  await expect(grid.locator(".sentence")).toHaveCSS("font-family", "monospace");
  expect((await grid.locator(".split > :nth-child(2)").first().boundingBox()).width).toBe(plain.width);
});

test("language is found beyond the host's own shadow root", async ({ page, publish }) => {
  const nest = 'document.querySelector("p").attachShadow({ mode: "open" }).append(document.createElement("palimpsest-grader"))';
  await publish(`<p lang="ko"></p>${script("nest.js")}`, { files: { "nest.js": nest } });
  await expect(page.locator(".sentence")).toContainText(/[가-힣]/);
});

test("no widget takes the host's keys, focus or storage", async ({ page, publish }) => {
  await publish(`<input aria-label="Host">${registry.map(({ name }) => `<palimpsest-${name} loading="eager"></palimpsest-${name}>`).join("")}`);
  await page.getByLabel("Host").focus();
  await expect(page.locator('[data-state="ready"]')).toHaveCount(registry.length);
  await expect(page.getByLabel("Host")).toBeFocused();
  await page.getByLabel("Host").blur();
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => setTimeout(() => window.taken.push(event.defaultPrevented)));
  });
  const keys = ["ArrowRight", "ArrowDown", "Space", "PageDown", "Home", "Escape"];
  for (const key of keys) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.taken)).toEqual(keys.map(() => false));
  const stored = await page.evaluate(async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations()]);
  expect(stored).toEqual([0, 0, "", [], [], []]);
});

/** For each row of the manual's table with this first heading, the names in each cell. */
function manualTable(heading) {
  const table = readFileSync("docs/embedding.md", "utf8").split(/\r?\n\r?\n/).find((block) => block.startsWith(`| ${heading} |`));
  return table.split("\n").slice(2).map((row) => row.split("|").slice(1).map((cell) => [...cell.matchAll(/`([\w.-]+)`/g)].map(([, name]) => name)));
}

test("the manifest and the manual tell the truth about the elements", async ({ page, publish }) => {
  const { declarations } = JSON.parse(readFileSync("dist/embed/custom-elements.json", "utf8")).modules[0];
  const [{ attributes, members, events, cssProperties, cssParts }] = declarations;
  const names = (items) => items.map(({ name }) => name).sort();
  const documented = (heading) => manualTable(heading).flatMap(([first]) => first).sort();
  expect(declarations.map(({ tagName }) => tagName).sort()).toEqual(documented("Element"));
  expect(names(attributes)).toEqual(documented("Attribute"));
  expect(names(members)).toEqual([...documented("Attribute"), "scenario", "update"].sort());
  expect(documented("Part")).toEqual(names(cssParts).filter((name) => declarations.every((it) => names(it.cssParts).includes(name))));
  expect(names(events)).toEqual(documented("Event"));
  expect(names(cssProperties)).toEqual(expect.arrayContaining(documented("`--palimpsest-…`").map((name) => `--palimpsest-${name}`)));

  await publish(declarations.map(({ tagName }) => `<${tagName} loading="eager" preset="?"></${tagName}>`).join(""));
  for (const [tags, presets] of manualTable("Element")) {
    for (const widget of tags.map((tag) => page.locator(tag))) {
      const offered = /Use one of: (.*)\./.exec(await widget.getByRole("alert").textContent())[1].split(", ");
      expect(offered).toEqual(presets);
      expect(await widget.evaluate((element, wanted) => wanted.filter((it) => !(it in element)), names(members))).toEqual([]);
    }
  }
});

test("the pages in the manual and the README work as written", async ({ page, site }) => {
  const text = ["README.md", "docs/embedding.md"].map((path) => readFileSync(path, "utf8")).join();
  const [loader, ...others] = [...text.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html.replaceAll("https://example.org", site));
  expect(others.length).toBeGreaterThan(2);
  for (const html of [loader, ...others.map((html) => /<script.*/.exec(loader)[0] + html)]) {
    await page.route(`${site}/article`, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: html }));
    await page.goto(`${site}/article`);
    await expect((html.includes("<iframe") ? page.frameLocator("iframe") : page).locator('[data-state="ready"]')).toHaveCount(1);
  }
});
