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

test("Back and Forward return to the same place, also after a reload or another site, and a link starts at the top", async ({ page, site }) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(site);
  const card = page.getByRole("link", { name: "Can a wrong answer get full marks?" });
  await card.scrollIntoViewIfNeeded();
  const place = await scrolled();
  expect(place).toBeGreaterThan(740);
  await card.click();
  await expect(heading(page)).toBeFocused();
  expect(await scrolled()).toBe(0);
  await started(page.locator("#grader"));
  await page.evaluate(() => scrollTo(0, 300));
  await page.waitForFunction(() => history.state?.scroll === 300);
  for (const [move, expected] of [["goBack", place], ["goForward", 300], ["reload", 300], ["goBack", place]] as const) {
    await page[move]();
    await expect.poll(scrolled, move).toBe(expected);
  }
  await page.goto("about:blank");
  await page.goBack();
  await expect.poll(scrolled).toBe(place);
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
    for (const route of ["lessons", "", "widgets", "glossary", "grid", `grid/${desk("Jun")}`, "teach", "teach/plan", "teach/worksheet", "teach/key", "build", "class/1.x", "lessons/two-clocks"]) {
      await follow(page, `#/${route}`);
      await expect(heading(page)).toBeFocused();
      await expectAccessible(page);
    }
    for (const at of [0, 1]) await page.locator(".exercise").nth(at).getByRole("button").first().click();
    await expectAccessible(page);
  });
}
