import { expectFits } from "./support/figures.ts";
import { expect, press, test } from "./support/fixtures.ts";

test("verdicts: the table is marked as reported, and a cell opens its grounds and caveats", async ({ embed }) => {
  const widget = await embed("verdicts");
  await expect(widget.locator(".claims button")).toHaveCount(36);
  await expect(widget.getByRole("button", { name: "mem0 v3, Code run, N2: refuted" })).toHaveText("refuted");
  await expect(widget.locator(".reported")).toContainText("We have not tested any of these systems");
  await press(widget, /^Letta, Code run, N3/);
  await expect(widget.locator(".opened")).toContainText(/order of entries.*do keep old values/);
  await press(widget, "Code run");
  await expect(widget.locator(".claims tbody tr")).toHaveCount(5);
});

test("verdicts: a filter moves nothing below, and Reset takes it back", async ({ page, embed }) => {
  const widget = await embed("verdicts");
  for (const width of [344, 736, 1096]) {
    await page.setViewportSize({ width, height: 740 });
    const heights = [];
    for (const filter of ["All", "Transcribed", "Code run"]) {
      await press(widget, filter);
      heights.push((await widget.boundingBox()).height);
    }
    expect(Math.max(...heights) - Math.min(...heights), `at ${width} px`).toBeLessThanOrEqual(24);
  }
  await press(widget, "Reset");
  await expect(widget.locator(".claims button")).toHaveCount(36);
});

for (const lang of ["en", "ko"]) {
  test(`verdicts: the figure names its source, and has room for every cell (${lang})`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 336, height: 740 });
    const widget = await embed("verdicts", 'layout="figure"', { lang });
    await expect(widget.locator("[part=credit]")).toContainText("arXiv 2606.06240");
    const top = (await widget.locator(".claims").boundingBox()).y;
    for (const cell of await widget.locator(".claims button").all()) {
      await cell.dispatchEvent("click");
      await expectFits(widget, await cell.getAttribute("aria-label"));
      expect((await widget.locator(".claims").boundingBox()).y).toBeCloseTo(top, -1);
    }
  });
}
