// The home page: its story is borne out by the engine, and it leads everywhere.

import story from "../../static/lessons/home.json" with { type: "json" };
import { registry } from "../../tools/site/registry.ts";
import { expect, press, test } from "./support/fixtures.ts";
import { expectAccessible, heading, started } from "./support/site.ts";

const ANSWERS = {
  en: ["Porto", "Porto", "Lisbon", "not on record", "Porto"],
  ko: ["대구", "대구", "부산", "기록에 없습니다", "대구"],
};

for (const lang of ["en", "ko"]) {
  for (const [width, height] of [[360, 740], [1280, 720]]) {
    test(`the story plays in ${lang}, with its words, button and figure in the first ${width} x ${height}`, async ({ page, site }) => {
      await page.setViewportSize({ width, height });
      await page.goto(`${site}/?lang=${lang}`);
      const [grid, button] = [await started(page.locator("#story")), page.locator(".telling .act")];
      const { y } = await button.boundingBox();
      for (const [at, { question, action }] of story.scenes.entries()) {
        await expect(page.locator(".telling .now")).toContainText(question[lang]);
        await expect(grid.locator(".sentence strong")).toHaveText(ANSWERS[lang][at]);
        for (const part of [heading(page), page.locator(".telling .now"), button, grid]) await expect(part).toBeInViewport({ ratio: 1 });
        expect([(await button.boundingBox()).y, await page.evaluate(() => scrollY)]).toEqual([y, 0]);
        if (action) await press(page, action[lang]);
      }
      await expectAccessible(page);
    });
  }
}

test("the last scene's question can be answered, and any scene undoes what was done to the figure", async ({ page, site }) => {
  await page.goto(site);
  const grid = await started(page.locator("#story"));
  const touch = async (version) => {
    const { x, y, width, height } = await version.boundingBox();
    await page.mouse.click(x + width * 0.45, y + height * 0.35);
  };
  for (const { action } of story.scenes.slice(0, -1)) await press(page, action.en);
  await expect(grid.locator(".version")).toHaveCount(3);
  await expect(grid.locator(".is-updating")).toHaveCount(0);
  await touch(grid.locator(".version.is-stale"));
  await expect(grid.locator(".sentence")).toHaveText(/known on \d+ March.* on \d+ (March|April).*Porto/);
  await press(page, "Back one scene");
  await expect(grid.locator(".sentence")).toHaveText(/1 February 2024 was not on record/);
  await press(page, "한국어");
  await expect(grid.locator(".sentence strong")).toHaveText("기록에 없습니다");
});

test("every widget's card has a picture, and the page fetches only the widget that it plays", async ({ page, site }) => {
  const bundles: string[] = [];
  page.on("request", (request) => bundles.push(...(/palimpsest-(\w+)-widget_bg/.exec(request.url())?.slice(1) ?? [])));
  await page.goto(site);
  await started(page.locator("#story"));
  for (const { en } of registry) {
    const emblem = page.getByRole("link", { name: en.question }).locator("svg");
    await emblem.scrollIntoViewIfNeeded();
    expect((await emblem.boundingBox()).height).toBeGreaterThan(60);
  }
  expect(bundles).toEqual(["grid"]);
});

test("the three doors lead to the lessons, the class and the article in the reader's language", async ({ page, site }) => {
  for (const [lang, titles] of [["en", ["Lessons", "Teach", /would not move house/]], ["ko", ["레슨", "수업", /[가-힣]/]]] as const) {
    await page.goto(`${site}/a/b/?lang=${lang}`);
    for (const [at, title] of titles.entries()) {
      await page.locator(".doors a").nth(at).click();
      await expect(page.locator(".doors")).toHaveCount(0);
      await expect(heading(page)).toHaveText(title);
      await page.goBack();
    }
  }
});

test("a file that is dragged over the figure can be dropped on the grid's page", async ({ page, site }) => {
  await page.goto(site);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["subject,predicate,object,valid_from\nJun,desk,3F,2024-01-01"], "facts.csv"));
    return data;
  });
  await page.locator("#story .plane").dispatchEvent("dragenter", { dataTransfer });
  await expect(page).toHaveURL(/#\/grid$/);
  for (const type of ["dragenter", "dragover", "drop"]) await page.locator("#grid .plane").dispatchEvent(type, { dataTransfer });
  await expect(page.locator("#grid .sentence")).toContainText("Jun");
});
