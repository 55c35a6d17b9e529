// The glossary, and the ways to it and back.

import { readFileSync } from "node:fs";
import glossary from "../../static/lessons/glossary.json" with { type: "json" };
import { expect, test } from "./support/fixtures.ts";
import { heading } from "./support/site.ts";

const terms = glossary.flatMap((topic) => topic.terms);
const nameIn = (lang: string, { name }) => name[lang] ?? name;

/** The texts of one table of a crate's words, by key. */
function words(crate: string, lang: string, table: string) {
  const lines = readFileSync(`web/${crate}/${lang}.toml`, "utf8").split(`[${table}]\n`)[1].split("\n[")[0];
  return [...lines.matchAll(/^(\w+) = "(.*)"$/gm)].map(([, key, text]) => [key.replaceAll("_", "-"), text]);
}

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, every policy and coded anomaly has an entry, under its widget's name for it`, () => {
    const anomalies = words("views/schedule", lang, "anomalies").filter(([key]) => /\d/.test(key));
    const named = [...anomalies.map(([key, text]) => [key, `${key.toUpperCase()} ${text}`]), ...words("widgets/agent", lang, "policies")];
    expect(named.length).toBeGreaterThan(18);
    for (const [id, name] of named) expect(nameIn(lang, terms.find((term) => term.id === id)), id).toBe(name.replace(/ ?\(.*/, ""));
  });
}

test("a term in a lesson leads to its entry, and Back to the same line", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${site}/#/lessons/collisions`);
  const link = page.getByRole("link", { name: "write skew, or A5B" });
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  await link.click();
  const entry = page.locator("#term-a5b");
  await expect(entry).toBeFocused();
  await expect(entry).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect.poll(() => link.boundingBox()).toEqual(place);
});

test("a widget's page explains its terms, and an entry's address opens on it", async ({ page, site }) => {
  await page.goto(`${site}/?lang=ko#/training`);
  await expect(page.locator(".terms")).toContainText("옛 값을 말했을 때의 벌점");
  await page.locator(".terms").getByRole("link", { name: "DAPO" }).click();
  await expect(heading(page)).toHaveText("용어집");
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator("#term-dapo")).toBeInViewport({ ratio: 1 });
  await page.locator("#term-dapo").getByRole("link").click();
  await expect(page).toHaveURL(/#\/training$/);
});
