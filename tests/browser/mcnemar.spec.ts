import { expect, press, test } from "./support/fixtures.ts";

test("a report is labelled until its counts are changed", async ({ embed }) => {
  const widget = await embed("mcnemar");
  await expect(widget.locator(".p")).toHaveText(["0.0026", "0.00351"]);
  await expect(widget.locator(".dots i")).toHaveCount(78);
  await expect(widget.locator(".first i")).toHaveCount(19);
  await expect(widget.locator(".reported")).toContainText("arXiv 2606.27472");
  await widget.getByLabel("Only the second right").fill("18");
  await expect(widget.locator(".sentence")).toContainText("19 to 18");
  await expect(widget.locator(".reported")).toHaveCount(0);
  await press(widget, "Reset");
  await expect(widget.locator(".reported")).toBeVisible();

  await widget.getByLabel("Comparison").selectOption({ label: "Notes: 2 vs 48 conversations" });
  await expect(widget.locator(".detail")).toContainText("out of 25: 13 for");
  await press(widget, "Undo");
  await press(widget, "Undo");
  await expect(widget.getByLabel("Only the second right")).toHaveValue("18");
  await expect(widget.getByLabel("Comparison").locator(":checked")).toHaveText("Your own counts");
});

test("two runs are paired by id, or the fault is named", async ({ embed }) => {
  const widget = await embed("mcnemar");
  const open = (which: string, name: string, text: string) =>
    widget.getByLabel(`Open the ${which} run`).setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  // A capital letter is a question that was answered rightly.
  const run = (ids: string) => JSON.stringify({ items: ids.split("").map((id) => ({ question_id: id.toLowerCase(), correct: id < "a" })) });
  await open("first", "ledger.json", `\ufeff${run("ABCde")}`);
  await open("second", "notes.json", run(""));
  await expect(widget.getByRole("alert")).toHaveText("notes.json has no items.");
  await open("second", "notes.json", run("eDcbA"));
  await expect(widget.getByRole("alert")).toHaveCount(0);
  await expect(widget.locator(".detail")).toHaveText("Right answers out of 5: 3 for “ledger”, 2 for “notes”.");
  await expect(widget.locator(".first i")).toHaveCount(2);
  await expect(widget.locator(".reported")).toHaveCount(0);
  await expect(widget.locator(".run .note")).toHaveText(["ledger.json", "notes.json"]);
});
