// The text below a widget in the full layout must stay put while the reader uses it.

import type { Locator, Page } from "@playwright/test";
import { settle } from "./figures.ts";
import { expect } from "./fixtures.ts";

export const COLUMN = { files: { "column.css": "body { margin: 0 }" } };

/** Takes the steps at each width and in each language, from the same start, and measures with and without the controls. */
export async function expectSteadyHeight(page: Page, widget: Locator, steps: object[]) {
  const start = await widget.evaluate((element) => element.scenario);
  for (const lang of ["en", "ko"]) {
    await widget.evaluate((element, lang) => (element.lang = lang), lang);
    for (const width of [328, 720, 1080]) {
      await page.setViewportSize({ width, height: 740 });
      for (const hide of ["", "controls details files share"]) {
        await widget.evaluate((element, given) => Object.assign(element, given), { hide, scenario: start });
        await expect(widget).toHaveAttribute("data-state", "ready");
        await settle(widget);
        const heights = await widget.evaluate(async (element, steps) => {
          const heights = [element.offsetHeight];
          for (const fields of steps) {
            await element.update(fields);
            await new Promise((resolve) => setTimeout(resolve));
            heights.push(element.offsetHeight);
          }
          return heights;
        }, steps);
        expect.soft(Math.max(...heights) - Math.min(...heights), `${lang} at ${width} px, hiding "${hide}": ${heights.join(" ")}`).toBeLessThanOrEqual(24);
      }
    }
  }
}
