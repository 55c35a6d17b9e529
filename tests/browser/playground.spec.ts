import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, test } from "./support/fixtures.ts";

for (const path of ["/", "/a/b/"]) {
  test(`the home page at ${path} leads to every widget, asking nothing of anyone else`, async ({ page, site }) => {
    const urls: string[] = [];
    page.on("request", (request) => urls.push(request.url()));
    await page.goto(site + path);
    for (const { name, question } of registry) {
      await page.getByRole("link", { name: "Palimpsest" }).click();
      await page.getByRole("link", { name: question.en }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(question.en);
      await expect(page.locator(`palimpsest-${name} .sentence`)).toBeVisible();
    }
    expect(urls.filter((url) => !url.startsWith(site + path))).toEqual([]);
  });
}

test("work survives a change of page and of language, and the language survives a reload", async ({ page, site }) => {
  await page.goto(site);
  const grid = page.locator("palimpsest-grid");
  await press(grid, "Correction");
  await page.getByRole("link", { name: "Two writers", exact: true }).click();
  await expect(grid).toBeHidden();
  await page.getByRole("button", { name: "한국어" }).click();
  await page.goBack();
  await expect(grid).toBeVisible();
  await expect(grid.locator(".sentence")).toContainText("amoxicillin입니다");
  await page.reload();
  await expect(grid.locator(".sentence")).toContainText("앨리스의 처방약은 페니실린입니다");
});
