// What every figure must do, whatever it shows.

import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect } from "./fixtures.ts";

/** As the manual lists them. */
export function presetsOf(name: string): string[] {
  const manual = readFileSync("docs/embedding.md", "utf8");
  const row = manual.split("\n").find((line) => line.startsWith(`| \`palimpsest-${name}\` |`)) ?? "";
  return [...row.matchAll(/`([\w.-]+)`/g)].map(([, preset]) => preset).slice(1);
}

export const settle = (widget: Locator) => widget.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** What reaches out of its row of the figure, or has to be scrolled to. */
export function spills(widget: Locator) {
  return widget.evaluate(({ shadowRoot }) => {
    const rows = [...shadowRoot.querySelectorAll(".as-figure > *")].filter((row) => row.checkVisibility());
    const isCut = (it) => it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2;
    const scrolling = rows.flatMap((row) => [...row.querySelectorAll(":not(input, textarea, select, svg *)")]).filter((it) => /auto|scroll/.test(getComputedStyle(it).overflow));
    return [...rows, ...scrolling].filter(isCut).map((it) => `${it.part.value || it.className}: ${it.scrollWidth} x ${it.scrollHeight} in ${it.clientWidth} x ${it.clientHeight}`);
  });
}

export async function expectFits(widget: Locator, what: string) {
  await settle(widget);
  expect.soft(await spills(widget), what).toEqual([]);
}

/** In both languages, at each end of the narrow and the wide layout. The page has its default margins. */
export async function expectFitsEverywhere(widget: Locator, what: string) {
  for (const lang of ["en", "ko"]) {
    await widget.evaluate((element, lang) => (element.lang = lang), lang);
    for (const width of [320, 550, 560, 1100]) {
      await widget.page().setViewportSize({ width: width + 16, height: 740 });
      await expectFits(widget, `${what} in ${lang} at ${width} px`);
    }
  }
}
