// What the tests of the playground's pages share.

import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, state } from "./fixtures.ts";

export const LESSONS = ["old-address", "two-clocks", "collisions", "reward"];

/** What follows the last slash of a link. */
export const packed = (content: unknown) => state(content).slice('state="'.length, -1);

/** As if a link had been pasted into the open tab. */
export const follow = (page: Page, fragment: string) => page.evaluate((hash) => (location.hash = hash), fragment);

export const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Scrolls to a widget, which makes it start. */
export async function started(widget: Locator) {
  await widget.scrollIntoViewIfNeeded();
  await expect(widget).toHaveAttribute("data-state", "ready");
  return widget;
}

/** Of the page round the widgets, which have tests of their own. */
export async function expectAccessible(page: Page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).exclude("[data-state]").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`), page.url()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(0);
}
