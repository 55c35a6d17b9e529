// What the tests of the teacher's kit share.

import { readFileSync } from "node:fs";
import { expect, press } from "./fixtures.ts";

/** Teachers have handed out links like these, so they must never be edited. */
export const released = (version: number) => readFileSync(`tests/data/formats/class-${version}.txt`, "utf8").trim();
export const LOST = "r1[x] w2[x] c2 w1[x] c1";

export const problems = (page) => page.locator(".problem:visible");
export const rows = (page) => page.locator(".builder li");
export const names = (page) => rows(page).locator("h2");
export const link = (page) => page.getByLabel("The link for your students");
export const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function addExample(page, title: string) {
  await page.getByLabel("An example").selectOption(title);
  await press(page, "Add");
}

/** Waits until the address holds the same class as the link. */
export const settled = (page) => expect(async () => expect(page.url().replace("#/build/", "#/class/")).toBe(await link(page).inputValue())).toPass();

export async function paste(page, text: string) {
  await page.getByLabel("A stepper’s link").fill(text);
  await press(page, "Open");
}
