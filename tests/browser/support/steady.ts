// The full layout keeps its height while its main control is used.

import type { Locator, Page } from "@playwright/test";
import { settle } from "./figures.ts";
import { expect, expectReady } from "./fixtures.ts";

const MOST_SHIFT = 24;

/** Measures it as it opened, and after each move. */
export async function expectSteady(page: Page, widget: Locator, moves: (() => Promise<unknown>)[]) {
  const heights = new Map<string, number[]>();
  for (const move of [() => Promise.resolve(), ...moves]) {
    await move();
    for (const width of [328, 720, 1080]) {
      await page.setViewportSize({ width: width + 16, height: 800 });
      for (const hide of ["controls details files share", ""]) {
        await widget.evaluate((element, hide) => (element.hide = hide), hide);
        await settle(widget);
        const look = `${width} px, hiding “${hide}”`;
        heights.set(look, [...(heights.get(look) ?? []), (await widget.boundingBox()).height]);
      }
    }
  }
  for (const [look, all] of heights) expect.soft(Math.max(...all) - Math.min(...all), `${look}: ${all.join(" ")}`).toBeLessThanOrEqual(MOST_SHIFT);
}

/** The same through these updates, in each language from the same start. */
export async function expectSteadyThrough(page: Page, widget: Locator, updates: object[]) {
  const scenario = await widget.evaluate((element) => element.scenario);
  for (const lang of ["en", "ko"]) {
    await widget.evaluate((element, given) => void Object.assign(element, given), { lang, scenario });
    await expectReady(widget);
    await expectSteady(page, widget, updates.map((fields) => () => widget.evaluate((element, fields) => element.update(fields), fields)));
  }
}
