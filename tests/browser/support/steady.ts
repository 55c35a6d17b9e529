// The full layout keeps its height while its main control is used.

import type { Locator, Page } from "@playwright/test";
import { settle } from "./figures.ts";
import { expect } from "./fixtures.ts";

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
