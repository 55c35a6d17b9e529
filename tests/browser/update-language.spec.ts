import { expect, test } from "./support/fixtures.ts";

for (const [name, fields] of [["gates", { seed: 3 }], ["training", { runs: [{ steps: 1, groups: 1 }] }]] as const) {
  test(`after an update, the text of ${name} follows the reader's language, unless the update gave one`, async ({ embed }) => {
    const widget = await embed(name);
    const speak = (lang: string) => widget.evaluate((element, lang) => (element.lang = lang), lang);
    await widget.evaluate((element, fields) => element.update(fields), fields);
    await speak("ko");
    await expect(widget.locator(".asked")).toHaveText(/[가-힣]/);
    await widget.evaluate((element) => element.update({ lang: "ko" }));
    await speak("en");
    await expect(widget.getByRole("button", { name: "Undo" })).toBeVisible();
    await expect(widget.locator(".asked")).toHaveText(/[가-힣]/);
  });
}
