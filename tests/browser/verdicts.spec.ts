import { expect, press, test } from "./support/fixtures.ts";

test("verdicts: the table is marked as reported, and a cell opens its grounds and caveats", async ({ embed }) => {
  const widget = await embed("verdicts");
  await expect(widget.locator(".claims button")).toHaveCount(36);
  await expect(widget.getByRole("button", { name: "mem0 v3, Code run, N2: admits / excludes" })).toHaveText("A / X");
  await expect(widget.locator(".reported")).toContainText("We have not tested any of these systems");
  await press(widget, /^Letta, Code run, N3/);
  await expect(widget.locator(".opened")).toContainText(/order of entries.*do keep old values/);
  await press(widget, "Code run");
  await expect(widget.locator(".claims tbody tr")).toHaveCount(5);
});
