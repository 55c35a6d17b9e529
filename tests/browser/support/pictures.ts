// Files that the Share menu saves.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { press } from "./fixtures.ts";

/** A picture has no spaces where its lines break. */
export const squeezed = (text: string) => text.replace(/\s/g, "");

export async function saved(page: Page, widget: Locator, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(widget, button)]);
  return readFileSync(await download.path());
}

/** `hidden` is its text that lies outside it or is clipped, and `overlaps` the texts that lie on one another. */
export const readSvg = (page: Page, svg: Buffer) =>
  page.evaluate((source) => {
    const root = document.body.appendChild(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
    const frame = root.getBoundingClientRect();
    const texts = [...root.querySelectorAll("text")].map((it) => ({ text: it.textContent, area: it.getBoundingClientRect(), isClipped: !!it.closest("[clip-path]") }));
    const isOutside = ({ left, top, right, bottom }) => left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
    const cover = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.abs(a.top + a.bottom - b.top - b.bottom) < Math.min(a.height, b.height);
    root.remove();
    return {
      tags: [...new Set([...root.querySelectorAll("*")].map((it) => it.localName))],
      words: texts.map(({ text }) => text).join(""),
      hidden: texts.filter(({ area, isClipped }) => isClipped || isOutside(area)).map(({ text }) => text),
      overlaps: texts.flatMap((one, at) => texts.slice(at + 1).filter((other) => cover(one.area, other.area)).map((other) => `${one.text} / ${other.text}`)),
      paths: root.querySelectorAll("path").length,
      width: frame.width,
      height: frame.height,
    };
  }, svg.toString());
