import { registry } from "../../tools/site/registry.ts";
import { expect, press, test } from "./support/fixtures.ts";
import { expectAccessible, follow, heading, packed, started } from "./support/site.ts";

const desk = (subject) => packed({ facts: [{ subject, predicate: "desk", object: "3F", valid_from: "2024-01-01" }] });

for (const path of ["/", "/a/b/"]) {
  test(`the home page at ${path} leads to every widget, asking nothing of anyone else`, async ({ page, site }) => {
    const urls: string[] = [];
    page.on("request", (request) => urls.push(request.url()));
    await page.goto(site + path);
    for (const { name, en } of registry) {
      await page.getByRole("link", { name: "Palimpsest" }).click();
      await page.getByRole("link", { name: en.question }).click();
      await expect(heading(page)).toHaveText(en.question);
      await expect(page.locator(`palimpsest-${name} .sentence`)).toBeVisible();
    }
    expect(urls.filter((url) => !url.startsWith(site + path))).toEqual([]);
  });
}

test("the first screen of a laptop says what this is, beside a live figure", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(site);
  const grid = page.locator("palimpsest-grid");
  for (const part of [heading(page), page.getByRole("link", { name: "Start the first lesson" }), grid.locator(".plane")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await grid.locator(".version", { hasText: "amoxicillin" }).click({ force: true });
  await expect(grid.locator(".sentence strong")).toHaveText("amoxicillin");
});

test("a file dropped on the home page's figure opens on the grid's page", async ({ page, site }) => {
  await page.goto(site);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["subject,predicate,object,valid_from\nMina,desk,3F,2024-01-01"], "facts.csv"));
    return data;
  });
  for (const type of ["dragenter", "dragover", "drop"]) await page.locator("palimpsest-grid .plane").dispatchEvent(type, { dataTransfer });
  await expect(page).toHaveURL(/#\/grid$/);
  await expect(page.locator("palimpsest-grid .sentence")).toContainText("Mina");
});

test("work survives a change of page and of language, and both survive a reload", async ({ page, site }) => {
  await page.goto(`${site}/#/grid`);
  const grid = page.locator("palimpsest-grid");
  await press(grid, "Correction");
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(grid).toBeHidden();
  await page.getByRole("button", { name: "한국어" }).click();
  await page.goBack();
  await expect(grid).toBeVisible();
  await expect(grid.locator(".sentence")).toContainText("amoxicillin입니다");
  await page.reload();
  await expect(grid.locator(".sentence")).toContainText("amoxicillin입니다");
  await press(grid, "처음으로");
  await expect(grid.locator(".sentence")).toContainText("앨리스의 처방약은 페니실린입니다");
});

test("the keyboard can skip the header, and lands on each new page's heading", async ({ page, site }) => {
  await page.goto(`${site}/#/lessons`);
  await expect(heading(page)).toHaveText("Lessons");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(heading(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Why assistants remember your old address · Palimpsest");
  await expect(heading(page)).toBeFocused();
  for (const [fragment, title] of [["#/teach", "Teach"], ["#/build", "Make a class link"], ["#/gird", "There is no such page"]]) {
    await follow(page, fragment);
    await expect(heading(page)).toHaveText(title);
    await expect(heading(page)).toBeFocused();
  }
});

test("a share link opens, also in an open tab, and leaves unsaved work alone", async ({ page, site }) => {
  const shown = page.locator("palimpsest-grid:visible");
  await page.goto(`${site}/#/grid/${desk("Jun")}`);
  await expect(shown.locator(".sentence")).toContainText("Jun");
  await page.getByRole("link", { name: "Leave the link" }).click();
  await press(shown, "Correction");

  await follow(page, `#/grid/${desk("Sora")}`);
  await expect(shown.locator(".sentence")).toContainText("Sora");
  await follow(page, `#/grid/${desk("Hana").slice(0, 30)}`);
  await expect(shown.getByRole("alert")).toContainText("cut short");
  await page.getByRole("link", { name: "Leave the link" }).click();
  await expect(shown.locator(".sentence")).toContainText(/Alice.*amoxicillin/);
});

for (const [query, width] of [["?theme=light", 1280], ["?lang=ko&theme=dark", 360]] as const) {
  test(`every page passes axe and fits, with ${query} at ${width} px`, async ({ page, site }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${site}/${query}`);
    await started(page.locator("palimpsest-grid"));
    for (const route of ["", "lessons", "widgets", "grid", `grid/${desk("Jun")}`, "teach", "teach/plan", "teach/worksheet", "teach/key", "build", "class/1.x", "lessons/two-clocks"]) {
      await follow(page, `#/${route}`);
      await expect(heading(page)).toBeFocused();
      await expectAccessible(page);
    }
    for (const at of [0, 1]) await page.locator(".exercise").nth(at).getByRole("button").first().click();
    await expectAccessible(page);
  });
}
