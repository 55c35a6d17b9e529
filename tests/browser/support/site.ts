// What the tests of the playground's pages share.

import type { Locator, Page } from "@playwright/test";
import { WCAG, audit } from "./axe.ts";
import { expect, expectReady, state } from "./fixtures.ts";

export const LESSONS = ["old-address", "two-clocks", "collisions", "reward"];

/** What follows the last slash of a link. */
export const packed = (content: unknown) => state(content).slice('state="'.length, -1);

/** As if a link had been pasted into the open tab. */
export const follow = (page: Page, fragment: string) => page.evaluate((hash) => (location.hash = hash), fragment);

export const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Scrolls to a widget, which makes it start. */
export async function started(widget: Locator) {
  await widget.scrollIntoViewIfNeeded();
  await expectReady(widget);
  return widget;
}

/** Of the page round the widgets, which have tests of their own. */
export async function expectAccessible(page: Page) {
  const { violations } = await audit(page, WCAG, { exclude: "[data-state]" });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`), page.url()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(0);
}
