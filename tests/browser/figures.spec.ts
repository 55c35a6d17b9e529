// `layout="figure"`, for every widget.

import registry from "../../web/registry.json" with { type: "json" };
import { expectFits, presetsOf } from "./support/figures.ts";
import { expect, expectReady, test } from "./support/fixtures.ts";

const COLUMN = { "column.css": "body { margin: 0 16px }" };

for (const { name } of registry) {
  test(`${name} is a figure of one sentence, one picture and one control, with every preset`, async ({ page, embed }) => {
    test.slow();
    const widget = await embed(name, 'layout="figure"', { files: COLUMN });
    for (const part of ["sentence", "picture", "main-control", "link"]) await expect(widget.locator(`[part~=${part}]`)).toBeVisible();
    await expect(widget.locator("[part~=main-control]").locator("button, input, select, textarea, [role=slider]").first()).toBeVisible();

    for (const preset of presetsOf(name)) {
      await widget.evaluate((element, preset) => (element.preset = preset), preset);
      await expectReady(widget);
      for (const lang of ["en", "ko"]) {
        await widget.evaluate((element, lang) => (element.lang = lang), lang);
        for (const width of [352, 600, 1000]) {
          await page.setViewportSize({ width, height: 740 });
          await expectFits(widget, `${preset} in ${lang} at ${width} px`);
          expect((await widget.boundingBox()).height).toBeLessThanOrEqual(600);
        }
      }
    }
  });

  test(`${name} names its parts in the full layout`, async ({ embed }) => {
    const widget = await embed(name);
    const whole = (await widget.boundingBox()).height;
    for (const part of ["sentence", "picture", "main-control"]) {
      await widget.evaluate((element, part) => (element.show = part), part);
      await expect(widget.locator(`[part~=${part}]`).first()).toBeVisible();
      await expect(widget.locator("[part~=share]")).toBeHidden();
      expect((await widget.boundingBox()).height).toBeLessThan(whole);
    }
  });
}
