// The example article: what its text says of each figure is what the figure then shows.

import { audit } from "./support/axe.ts";
import { expectFits } from "./support/figures.ts";
import { expect, test } from "./support/fixtures.ts";

/** For each link or paragraph that drives a figure, in order: its sentence in English and in Korean. */
const SAID = [
  [/1 June 2024 was Lisbon/, /6월 1일 .*부산/],
  [/20 March 2024 was Porto/, /3월 20일 .*대구/],
  [/20 March 2024 was Lisbon/, /3월 20일 .*부산/],
  [/not on record/, /기록에 없/],
  [/sees \(1, Porto\)/, /\(1, 대구\)/],
  [/commits/, /커밋/],
  [/no row matches/, /맞는 행이 없/],
  [/two cities/, /두 도시/],
  [/is sound/, /온전/],
  [/two cities/, /두 도시/],
  [/Porto/, /대구/],
  [/Lisbon/, /부산/],
  [/Sintra/, /김해/],
  [/Both graders accept/, /모두 정답/],
  [/Both graders reject/, /모두 오답/],
  [/accepts “Porto or Lisbon”, and the strict one does not/, /정답으로, 엄격한 채점기는 오답/],
  [/accepts “Not in Lisbon”, and the strict one does not/, /정답으로, 엄격한 채점기는 오답/],
  [/19 to 4/, /19 대 4/],
  [/13 to 1/, /13 대 1/],
];

for (const [language, file] of ["", "ko.html"].entries()) {
  for (const [width, height] of [[360, 740], [1280, 720]]) {
    test(`article/${file} drives its figures at ${width} px, under a strict policy and with no script of its own`, async ({ page, site }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`${site}/a/b/examples/article/${file}`);
      const length = () => page.evaluate(() => document.documentElement.scrollHeight);
      const before = await length();
      await expect(page.locator("script")).toHaveCount(1);
      const triggers = await page.locator("[data-palimpsest-update]").all();
      expect(triggers).toHaveLength(SAID.length);
      for (const [at, trigger] of triggers.entries()) {
        const address = await trigger.getAttribute("href");
        if (address) await trigger.click();
        else await trigger.evaluate((paragraph) => scrollBy(0, paragraph.getBoundingClientRect().top - innerHeight * (innerWidth < 1000 ? 0.8 : 0.45)));
        const figure = page.locator(`${address ?? "#clocks"} > [data-state]`);
        await expect(figure.locator(".sentence")).toHaveText(SAID[at][language]);
        await expect(figure).toBeInViewport({ ratio: 0.9 });
        await expectFits(figure, `after trigger ${at}`);
      }
      expect(await length()).toBe(before);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      expect((await audit(page)).violations.map(({ id }) => id)).toEqual([]);
    });
  }
}
