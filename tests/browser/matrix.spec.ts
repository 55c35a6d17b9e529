import { expectFits } from "./support/figures.ts";
import { expect, press, test } from "./support/fixtures.ts";

/** TOKI's table, at read committed, snapshot and serializable. */
const PUBLISHED = { P0: "✓✓✓", P1: "✓✓✓", P2: "✗✓✓", P3: "✗✗✓", P4: "✗✓✓", A5A: "✗✓✓", A5B: "✗✗✓", N1: "✗✗✓", N2: "✗✗✓" };

const rowsOf = (matrix) =>
  matrix.locator(".matrix > tbody > tr:has(.cell)").evaluateAll((rows) =>
    rows.map((row) => [row.cells[0].textContent.split(" ")[0], row.textContent.replace(/[^✓✗!]/g, "")]),
  );

test("the computed cells equal the published table", async ({ embed }) => {
  const matrix = await embed("matrix");
  const rows = await rowsOf(matrix);
  expect(rows.map(([code, cells]) => [code, cells.slice(1)])).toEqual([...Object.entries(PUBLISHED), ["P3", "✗✓✓"], ["N1", "✗✗✗"]]);
  expect(rows.slice(0, 2).map(([, cells]) => cells[0])).toEqual(["✗", "✗"]);

  await press(matrix, "TOKI’s 9 × 6");
  await expect(matrix.locator(".sentence")).toContainText("32 cells are prevented and 22 admitted");
  expect(await rowsOf(matrix)).toEqual(Object.entries(PUBLISHED).map(([code, cells]) => [code, cells.replace(/./g, "$&$&")]));
});

test("a cell opens the run that decided it", async ({ embed }) => {
  const matrix = await embed("matrix");
  const verdict = matrix.locator(".opened .verdict");
  await press(matrix, "P2 fuzzy read, Read committed: admitted");
  await expect(verdict.locator(".chip")).toContainText("P2");
  await press(matrix, "A5B write skew, Snapshot: admitted");
  await expect(verdict.locator(".chip")).toContainText("A5B");
  await press(matrix, "A5B write skew, Serializable: prevented");
  await expect(verdict.locator(".serial")).toBeVisible();
  await press(matrix, "Start over");
  await expect(matrix.locator(".opened .sentence")).toHaveText("Nothing has happened yet.");
  await press(matrix, "Close");
  await expect(matrix.locator(".opened")).toHaveCount(0);
  await press(matrix, "Undo");
  await expect(matrix.locator(".opened .sentence")).toHaveText("Nothing has happened yet.");
});

test("a level says what it prevents, and moves an open cell along its row", async ({ embed }) => {
  const matrix = await embed("matrix", 'layout="figure"');
  await press(matrix, "Snapshot");
  await expect(matrix.locator(".sentence")).toContainText("Snapshot prevents 5 of the 9 anomalies. Not prevented: P3, A5B, N1, N2.");
  await press(matrix, "A5B write skew, Snapshot: admitted");
  await press(matrix, "Serializable");
  await expect(matrix.locator(".sentence")).toContainText("Serializable prevents A5B write skew by aborting");
});

for (const lang of ["en", "ko"]) {
  test(`the figure has room for every cell (${lang})`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 336, height: 740 });
    const matrix = await embed("matrix", 'layout="figure"', { lang });
    await matrix.evaluate((element) => element.update({ open: "n1" }));
    await expect(matrix.locator(".cell")).toHaveCount(44);
    for (const cell of await matrix.locator(".cell").all()) {
      await cell.dispatchEvent("click");
      await expectFits(matrix, await cell.getAttribute("aria-label"));
    }
  });
}
