import { readFile, readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, test } from "./support/fixtures.ts";

// A widget follows the size of the text around it, unless it is given one.
const LOUD = `html { font-size: 10px; --palimpsest-size: 16px } body { margin: 8px }
  * { color: red; font: italic 40px/3 cursive; letter-spacing: 4px; text-align: right; text-transform: uppercase }
  div, p, button, svg, table { margin: 30px; padding: 30px; border: 5px solid }`;

/** The limits of the widgets that carry the SQL engine. */
const WITH_SQL = { stepper: 582_000, matrix: 536_000 };

for (const { name } of registry) {
  test(`${name} starts on another origin under a strict policy, within the weight limits`, async ({ page, embed, site }) => {
    const downloads = [];
    page.on("response", (response) => downloads.push(response));
    const widget = await embed(name);
    await expect(widget.locator(".sentence")).not.toBeEmpty();

    const ours = downloads.filter((response) => response.url().startsWith(site));
    const files = new Map(await Promise.all(ours.map(async (response) => [response.url().split("/").pop(), await response.body()])));
    const bundles = [...files.keys()].filter((file) => file.endsWith(".wasm"));
    expect(bundles).toHaveLength(1);
    // wasm-opt takes this section out.
    test.skip(files.get(bundles[0]).includes("target_features"), "the limits are for the optimised site");
    const weightOf = (file) => gzipSync(files.get(file)).length;
    const total = [...files.keys()].reduce((sum, file) => sum + weightOf(file), 0);
    console.log(`${name}: ${total} bytes gzipped, of which the loader is ${weightOf("palimpsest.js")}`);
    expect(weightOf("palimpsest.js")).toBeLessThanOrEqual(13_000);
    expect(total).toBeLessThanOrEqual(WITH_SQL[name] ?? 400_000);
  });

  test(`${name} follows the page's language and fits a phone`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const widget = await embed(name, "", { lang: "ko-KR" });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await expect(widget.locator(".sentence")).toContainText(/[가-힣]/);
    expect(await overflow()).toBeLessThanOrEqual(0);
    await page.evaluate(() => (document.documentElement.lang = "en"));
    await expect(widget.locator(".palimpsest")).not.toContainText(/[가-힣]/);
    expect(await overflow()).toBeLessThanOrEqual(0);
  });

  test(`${name} keeps its geometry on a loud page, and leaves that page alone`, async ({ page, embed }) => {
    const quiet = await (await embed(name)).boundingBox();
    const loud = await (await embed(name, "", { files: { "loud.css": LOUD } })).boundingBox();
    expect(loud).toEqual(quiet);
    const traces = await page.evaluate(() => [document.adoptedStyleSheets.length, document.styleSheets.length, localStorage.length, location.hash]);
    expect(traces).toEqual([0, 1, 0, ""]);
  });

  test(`${name} names a bad attribute while its neighbour works`, async ({ page, publish, errors }) => {
    const faults = [
      ['preset="nope"', /no preset “nope”. Use one of: \w/],
      ['state="9.abc"', /state attribute/],
      ['src="broken.json"', /line 2/i],
      ['src="absent.json"', /absent.json \(HTTP 404\)/],
    ] as const;
    const tags = [...faults.map(([attribute]) => attribute), ""].map((attribute) => `<palimpsest-${name} loading="eager" ${attribute}></palimpsest-${name}>`);
    await publish(tags.join(""), { files: { "broken.json": "{\n oops" } });
    const widgets = page.locator(`palimpsest-${name}`);
    for (const [at, [, message]] of faults.entries()) {
      await expect(widgets.nth(at)).toHaveAttribute("data-state", "error");
      await expect(widgets.nth(at).getByRole("alert")).toContainText(message);
    }
    await expect(widgets.last()).toHaveAttribute("data-state", "ready");
    await widgets.first().evaluate((element) => element.removeAttribute("preset"));
    await expect(widgets.first()).toHaveAttribute("data-state", "ready");
    expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
  });
}

test("a policy that forbids WebAssembly gets a readable message", async ({ page, publish, errors }) => {
  await publish("<palimpsest-grid></palimpsest-grid>", { allowsWasm: false });
  await expect(page.getByRole("alert")).toContainText("Add 'wasm-unsafe-eval'");
  errors.length = 0;
});

test("two widgets and two scripts share one slow start, and keep separate state", async ({ page, publish, site }) => {
  let downloads = 0;
  await page.route("**/*.wasm", async (route) => {
    downloads += 1;
    await new Promise((resolve) => setTimeout(resolve, 300));
    await route.continue();
  });
  const again = `<script type="module" src="${site}/embed/palimpsest.js?again"></script>`;
  await publish(`${again}<palimpsest-stepper></palimpsest-stepper><palimpsest-stepper></palimpsest-stepper>`);
  const [first, second] = [0, 1].map((at) => page.locator("palimpsest-stepper").nth(at));
  await press(first, "Next →");
  await expect(first.locator(".progress")).toHaveText("Step 7 of 9");
  await expect(second.locator(".progress")).toHaveText("Step 6 of 9");
  expect(downloads).toBe(1);
});

test("a moved widget keeps its state, and a removed one frees its memory", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => (globalThis.wasm = await instantiate(...args));
  });
  const widget = await embed("grid");
  await press(widget, "Correction");
  await widget.evaluate((element) => document.body.prepend(element));
  await expect(widget.locator(".sentence")).toContainText("amoxicillin");

  const bytesAfter100 = () =>
    widget.evaluate(async (element) => {
      for (let round = 0; round < 100; round++) {
        element.remove();
        await new Promise(setTimeout);
        document.body.append(element);
        while (element.dataset.state !== "ready") await new Promise(setTimeout);
      }
      return globalThis.wasm.instance.exports.memory.buffer.byteLength;
    });
  const settled = await bytesAfter100();
  // One page of slack, for the allocator.
  expect(await bytesAfter100()).toBeLessThanOrEqual(settled + 65_536);
});

test("theme and hide apply", async ({ embed }) => {
  const widget = await embed("grid", 'theme="dark" hide="files details"');
  await expect(widget.locator(".palimpsest")).toHaveCSS("background-color", "rgb(29, 31, 35)");
  await expect(widget.getByText("Save CSV")).toBeHidden();
  await expect(widget.getByText("Audit rows")).toBeHidden();
  await expect(widget.getByText("Add a fact")).toBeVisible();
});

test("every scenario in the manual opens", async ({ embed }) => {
  const pages = await Promise.all((await readdir("docs")).filter((name) => name.endsWith(".md")).map((name) => readFile(`docs/${name}`, "utf8")));
  const examples = [...pages.join("\n").matchAll(/```json (\w+)\n(.*?)```/gs)];
  const names = registry.map(({ name }) => name);
  expect(examples.map(([, name]) => name)).toEqual(expect.arrayContaining(names));
  for (const [, name, json] of examples.filter(([, name]) => names.includes(name))) {
    const widget = await embed(name, 'src="scenario.json"', { files: { "scenario.json": json } });
    await expect(widget.locator(".sentence").first()).not.toBeEmpty();
  }
});
