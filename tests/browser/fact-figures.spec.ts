// The grid, recall and provenance in an article: as figures, driven by prose, and holding still.

import type { Locator } from "@playwright/test";
import { expectFits, settle } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";

const COLUMN = { "column.css": "body { margin: 0 16px }" };
const LONG = "a rather long name that goes on and on and on";
const update = (widget: Locator, fields: object) => widget.evaluate((element, fields) => element.update(fields), fields);
const heightOf = async (part: Locator) => (await part.boundingBox()).height;

/** Each uses the main control, and calls `look` at every step. */
const TOURS = {
  async grid(widget: Locator, look) {
    for (const store of await widget.locator("[part=main-control] button").all()) {
      await store.dispatchEvent("click");
      await look();
      for (const key of ["Left", "Down", "Down", "Down", "Right", "Up", "Right", "Up", "Up"]) {
        await widget.locator(".plane").dispatchEvent("keydown", { key: `Arrow${key}`, shiftKey: true });
        await look();
      }
    }
  },
  async recall(widget: Locator, look) {
    for (const key of ["Home", ...Array(13).fill("ArrowRight")]) {
      await widget.locator(".plane").dispatchEvent("keydown", { key });
      await look();
    }
  },
  async provenance(widget: Locator, look) {
    const switches = await widget.getByRole("switch").all();
    for (const each of [...switches, ...switches]) {
      await each.dispatchEvent("click");
      await look();
    }
  },
};

const LARGE = {
  grid: { facts: Array.from({ length: 200 }, (_, n) => ({ subject: LONG, predicate: LONG, object: `${n} ${LONG}`, valid_from: `${1800 + n}-01-01` })) },
  recall: { query: `Where is my desk, ${LONG}?`, records: Array.from({ length: 30 }, (_, n) => ({ text: `My desk is now on ${n}F, by ${LONG} ${LONG}.`, date: `${2000 + n}-01-01` })) },
  provenance: { topic: LONG + LONG, facts: [1, 2, 3, 4, 5].map((n) => ({ object: `${n} ${LONG}`, provenance: `a·b·c + d${n} + e + f·g` })), sources: { a: LONG, b: LONG, e: LONG } },
};

for (const [name, presets] of Object.entries({ grid: ["alice", "friends"], recall: ["decisions", "korean"], provenance: ["prescription", "twice"] })) {
  for (const [preset, lang] of [[presets[0], "en"], [presets[1], "ko"]]) {
    test(`${name} keeps its height while its main control is used: ${preset} in ${lang}`, async ({ page, embed }) => {
      test.slow();
      const widget = await embed(name, `preset="${preset}"`, { files: COLUMN, lang });
      for (const width of [328, 720, 1080]) {
        await page.setViewportSize({ width: width + 32, height: 740 });
        await settle(widget);
        const heights = [];
        const measure = (element) => ["controls details files share", ""].map((hide) => ((element.hide = hide), element.offsetHeight));
        const look = async () => heights.push(await widget.evaluate(measure));
        await look();
        await TOURS[name](widget, look);
        for (const seen of [0, 1].map((at) => heights.map((pair) => pair[at]))) expect.soft(Math.max(...seen) - Math.min(...seen), `${width} px: ${seen.join(" ")}`).toBeLessThanOrEqual(24);
      }
    });
  }

  for (const [what, scenario] of [...presets.map((preset) => [preset, { preset }]), ["a large scenario", LARGE[name]]]) {
    test(`${name}'s figure fits at every step of ${what}`, async ({ page, embed }) => {
      test.slow();
      for (const [width, lang] of [[352, "en"], [352, "ko"], [600, "en"]] as const) {
        await page.setViewportSize({ width, height: 740 });
        const widget = await embed(name, `layout="figure" ${state(scenario)}`, { files: COLUMN, lang });
        const control = widget.locator("[part=main-control]");
        const height = await heightOf(control);
        expect(await heightOf(control.locator("button, [role=slider]").first())).toBeGreaterThanOrEqual(44);
        await TOURS[name](widget, async () => {
          await expectFits(widget, `${lang} at ${width} px`);
          expect(await heightOf(control)).toBe(height);
        });
      }
    });
  }
}

test("prose moves the grid's point across axes that hold still, and changes its store", async ({ embed }) => {
  const grid = await embed("grid", 'layout="figure"');
  const axes = await grid.locator(".rules").getAttribute("d");
  const gliding = await grid.evaluate(async (element) => {
    const dot = element.shadowRoot.querySelector(".dot");
    await element.update({ query: { known: "2024-04-01" } });
    await new Promise(requestAnimationFrame);
    return dot.getAnimations().map((it) => it.transitionProperty);
  });
  expect(gliding).toEqual(["cy"]);
  await expect(grid.locator(".rules")).toHaveAttribute("d", axes);
  await update(grid, { store: "overwrite" });
  await expect(grid.locator(".sentence")).toHaveText("As known on 1 April 2024, Alice’s prescription on 20 March 2024 was not on record.");
  await update(grid, { query: { known: "2031-01-01" } });
  await expect(grid.locator(".plane")).toContainText("2030");
});

test("prose changes recall's date and question", async ({ embed }) => {
  const widget = await embed("recall", 'layout="figure"');
  await update(widget, { as_of: "2024-06-01" });
  await expect(widget.locator(".thread .chip")).toHaveText(["answer", "not noted yet", "not noted yet"]);
  await update(widget, { query: "Who does our hosting?" });
  await expect(widget.locator(".thread li.is-current")).toContainText("Heroku");
});

test("provenance's figure reaches every source", async ({ embed }) => {
  const widget = await embed("provenance", `layout="figure" ${state({ facts: [{ object: "tea", provenance: "a·b·c·d·e" }] })}`);
  await press(widget, "2 more sources →");
  await widget.getByRole("switch", { name: "e" }).click();
  await expect(widget.locator(".sentence")).toHaveText("Without e, nothing is left to believe.");
});

for (const layout of ["figure", "full"]) {
  test(`the point and the date follow the pointer in larger text, in the ${layout} layout`, async ({ embed }) => {
    for (const [name, marker] of [["grid", ".dot"], ["recall", ".needle"]]) {
      const widget = await embed(name, layout === "figure" ? 'layout="figure"' : "", { files: { "large.css": "body { font-size: 20px }" } });
      const plane = widget.locator(".plane");
      await plane.click({ position: { x: 400, y: 60 } });
      await settle(widget);
      const [area, found] = [await plane.boundingBox(), await widget.locator(marker).boundingBox()];
      expect(Math.abs(found.x + found.width / 2 - area.x - 400), name).toBeLessThan(10);
    }
  });
}
