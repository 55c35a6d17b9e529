// On a phone, everything that can be touched is 44 px each way, and a segment's words stay whole.

import type { Page } from "@playwright/test";
import registry from "../../web/registry.json" with { type: "json" };
import { LOST } from "./support/class.ts";
import { settle } from "./support/figures.ts";
import { expect, test } from "./support/fixtures.ts";
import { LESSONS, follow, heading, packed } from "./support/site.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

const COLUMN = { "column.css": "body { margin: 0 16px }" };

/** Updates that bring other controls into sight. */
const VIEWS = {
  stepper: [{ preset: "n2", step: 99 }, { preset: "read-only", predict: true }],
  matrix: [{ open: "n1" }, { isolation: "none" }, { preset: "callbacks" }],
  verdicts: [{ rows: "transcribed" }],
  training: [{ preset: "hacking" }],
  provenance: [{ preset: "twice" }],
};

const CLASS = packed({ version: 2, schedules: [{ scenario: { script: [LOST] } }, { scenario: { preset: "n1" } }] });
const PAGES = [
  "", "lessons", "widgets", "teach", "glossary", "teach/plan", "teach/worksheet", "teach/key", "stepper", "missing",
  `build/${CLASS}`, `class/${CLASS}`, ...LESSONS.map((name) => `lessons/${name}`),
];

/** Of the first element that matches, within its shadow root if it has one. */
function faults(page: Page, selector: string) {
  return page.locator(selector).evaluate(async (host) => {
    const root = host.shadowRoot ?? host;
    for (let fold; (fold = root.querySelector("details:not([open], .exercise *)")); await new Promise(requestAnimationFrame)) fold.open = true;
    const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
    const name = (it: Element) => `${it.localName} “${(it.getAttribute("aria-label") ?? it.textContent).trim().slice(0, 40)}”`;

    /** A label counts for its box or its file field, and so does a pseudo-element that reaches beyond a control. */
    function reach(control: HTMLElement) {
      const target = (control.matches("[type=checkbox], [type=radio], [type=file]") && control.closest("label")) || control;
      const pads = ["::before", "::after"].map((it) => getComputedStyle(target, it)).filter((it) => it.position === "absolute" && it.pointerEvents !== "none");
      const box = target.getBoundingClientRect();
      return (["width", "height"] as const).map((side) => Math.round(Math.max(box[side], ...pads.map((it) => parseFloat(it[side]) || 0))));
    }

    // A link within a sentence is as large as its words.
    const isInText = (it: HTMLElement) => getComputedStyle(it).display === "inline" && it.parentElement.textContent.trim() !== it.textContent.trim();
    const controls = all("button, a[href], input, select, textarea, summary, [role=button], [role=slider]").filter((it) => !(it.matches("a") && isInText(it)));
    // A figure's bars are compared in one row, and eight fingers do not fit across a phone.
    const leastWidth = (it: Element) => (it.closest(".sketch :is(.bars, .groups)") ? 24 : 44);
    const small = controls.filter((it) => reach(it)[0] < leastWidth(it) || reach(it)[1] < 44).map((it) => `${name(it)} is ${reach(it).join(" x ")}`);

    const broken = all(".segments button").flatMap((segment) => {
      const texts = document.createTreeWalker(segment, NodeFilter.SHOW_TEXT);
      const found = segment.scrollWidth > segment.clientWidth + 1 ? [`${name(segment)} overflows`] : [];
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/[\p{L}\p{N}]+/gu)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) found.push(`${name(segment)} breaks “${word}”`);
        }
      }
      return found;
    });
    const spilt = all(".segments").filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => `${name(it)} overflows`);
    return controls.length ? [...new Set([...small, ...broken, ...spilt])] : ["no controls"];
  });
}

for (const { name } of registry) {
  test(`${name} has room for a finger`, async ({ page, embed }) => {
    const widget = await embed(name, "", { files: COLUMN });
    const found = [];
    for (const fields of [undefined, ...(VIEWS[name] ?? [])]) {
      if (fields) await widget.evaluate((element, fields) => element.update(fields), fields);
      for (const layout of ["full", "figure"]) {
        for (const lang of ["en", "ko"]) {
          await widget.evaluate((element, given) => Object.assign(element, given), { layout, lang });
          await expect(widget.locator(".as-figure")).toHaveCount(Number(layout === "figure"));
          await settle(widget);
          found.push(...(await faults(page, `palimpsest-${name}`)).map((fault) => `${layout}, ${lang}: ${fault}`));
        }
      }
    }
    expect([...new Set(found)]).toEqual([]);
  });
}

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, so have the playground's pages`, async ({ page, site }) => {
    test.slow();
    await page.goto(`${site}/?lang=${lang}#/missing`);
    await expect(heading(page)).toBeVisible();
    const found = [];
    for (const path of PAGES) {
      await follow(page, `#/${path}`);
      await expect(heading(page)).toBeFocused();
      if (path.includes(CLASS)) await expect(page.locator(".sheet:visible")).toHaveCount(2);
      found.push(...(await faults(page, "body")).map((fault) => `#/${path.slice(0, 20)}: ${fault}`));
    }
    expect(found).toEqual([]);
  });
}
