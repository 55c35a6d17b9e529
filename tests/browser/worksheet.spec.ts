// The pages that a teacher prints.

import { link, problems } from "./support/class.ts";
import { expect, press, test } from "./support/fixtures.ts";
import { follow, started } from "./support/site.ts";

test("a variant is in the address and on the paper, and goes with its key", async ({ page, site }) => {
  const parts = page.locator(".halves p");
  await page.goto(`${site}/#/teach/worksheet`);
  await expect(page.locator(".paper .variant")).toHaveText(["Variant 1", "Variant 1"]);
  const first = await parts.allTextContents();
  await page.getByRole("textbox", { name: "Variant" }).fill("41");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/worksheet\/41$/);
  await expect(page.getByRole("textbox", { name: "Variant" })).toBeFocused();
  await press(page, "Next variant");
  await expect(page.getByRole("button", { name: "Next variant" })).toBeFocused();
  await expect(page).toHaveURL(/worksheet\/42$/);
  const dealt = await parts.allTextContents();
  expect(dealt).not.toEqual(first);
  await page.reload();
  await expect(parts).toHaveText(dealt);
  for (const name of ["Plan", "Key"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(page.locator(".paper .variant")).toHaveText("Variant 42");
  await expect(page.locator(".key .note")).toHaveText(dealt.map((part) => part.slice("1a ".length)));
});

test("the printed key is what the stepper finds", async ({ page, site }) => {
  await page.goto(`${site}/#/teach/key/2`);
  await expect(page.locator(".key strong")).toHaveCount(8);
  const key = await page.locator(".key strong").allTextContents();
  await page.getByRole("link", { name: "Worksheet" }).click();
  await page.getByRole("link", { name: "Make it a class link" }).click();
  await page.goto(await link(page).inputValue());
  await expect(problems(page)).toHaveCount(key.length);
  for (const [at, problem] of (await problems(page).all()).entries()) {
    await press(problem, "It stays sound");
    await press(await started(problem.locator("palimpsest-stepper")), "Skip to the end");
    await expect(problem.locator(".headline")).toContainText(key[at] === "Sound" ? /is sound|gives the same result/ : key[at]);
  }
});

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, the plan and the key each print on one page, and the worksheet on two`, async ({ page, site }) => {
    await page.goto(`${site}/?lang=${lang}&theme=dark`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    for (const [name, pages] of [["plan", 1], ["worksheet", 2], ["key", 1]] as const) {
      await follow(page, `#/teach/${name}`);
      await expect(page.locator(".paper h1")).toBeFocused();
      for (const format of ["A4", "Letter"]) {
        const pdf = await page.pdf({ format });
        expect.soft(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages);
      }
    }
  });
}
