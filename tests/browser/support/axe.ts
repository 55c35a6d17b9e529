// Runs axe in a page. It is put there once, since reading it takes longer than most runs do.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { AxeResults, ElementContext, RunOptions } from "axe-core";

export const WCAG: RunOptions = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };

/** The violations, and the names of the rules that passed. */
export async function audit(page: Page, options: RunOptions = {}, part?: ElementContext): Promise<{ violations: AxeResults["violations"]; passed: string[] }> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  return page.evaluate(
    async ([options, part]) => {
      // Describing every element that passes would take most of the time.
      const { violations, passes } = await window.axe.run(part ?? document, { ...options, resultTypes: ["violations"] });
      return { violations, passed: passes.map(({ id }) => id) };
    },
    [options, part],
  );
}
