import { expectFitsEverywhere } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteadyThrough } from "./support/steady.ts";

const LONG = "a text that goes on and on ".repeat(12);

test("a report is labelled until its counts are changed", async ({ embed }) => {
  const widget = await embed("mcnemar");
  await expect(widget.locator(".p")).toHaveText(["0.0026", "0.00351"]);
  await expect(widget.locator(".dots i")).toHaveCount(78);
  await expect(widget.locator(".first i")).toHaveCount(19);
  await expect(widget.locator(".reported")).toContainText("arXiv 2606.27472");
  await widget.getByLabel("Only the second right").fill("18");
  await expect(widget.locator(".sentence")).toContainText("19 to 18");
  await expect(widget.locator(".reported")).toBeHidden();
  await expect(widget.locator(".detail")).toContainText("64 for “First”");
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

const OWN = { first: "Ledger", second: "Rewrite", both: 12, only_first: 9, only_second: 2, neither: 7, test: "corrected" };

test("the reader names the conditions and chooses the test", async ({ embed }) => {
  const widget = await embed("mcnemar");
  const sentence = widget.locator(".sentence");
  await expect(sentence).toContainText("continuity-corrected p = 0.00351, under the 0.05 threshold");
  await press(widget, "Exact");
  await widget.getByLabel("Name of the first").fill("Ledger");
  await widget.getByLabel("Both right").fill("1,000");
  await expect(sentence).toContainText("“Ledger” wins 19 to 4. Chance rarely does that: exact p = 0.0026");
  await expect(widget.locator(".detail")).toContainText("1019 for “Ledger”");
});

test("the author's counts come back by the menu, and by Reset even with the controls hidden", async ({ embed }) => {
  const widget = await embed("mcnemar", state(OWN));
  const saved = () => widget.evaluate((element) => JSON.parse(element.scenario));
  await widget.getByLabel("Comparison").selectOption({ label: "Notes: 2 vs 48 conversations" });
  await widget.getByLabel("Comparison").selectOption({ label: "Your own counts" });
  expect(await saved()).toEqual(OWN);
  await widget.getByLabel("Comparison").selectOption({ label: "Notes: 2 vs 48 conversations" });
  await widget.evaluate((element) => (element.hide = "controls"));
  await press(widget, "Reset");
  expect(await saved()).toEqual(OWN);
});

test("the figure's slider shares out the disagreements", async ({ embed }) => {
  const widget = await embed("mcnemar", 'layout="figure"');
  await expect(widget.locator("[part=credit]")).toContainText("Reported by Supersede");
  await expect(widget.locator(".bars .uneven")).toHaveCount(10);
  await widget.getByRole("slider").fill("14");
  await expect(widget.locator(".sentence")).toContainText("14 to 9, which chance could well explain");
  await expect(widget.locator(".bars .uneven")).toHaveCount(20);
  await expect(widget.locator("[part=credit]")).toContainText("nobody’s report");
  await widget.evaluate((element) => element.update({ preset: "replication" }));
  await expect(widget.getByRole("slider")).toHaveValue("26");
});

test("mcnemar: the height holds as the counts change", async ({ page, embed }) => {
  test.slow();
  const steps = [{ only_first: 12, only_second: 11 }, { only_first: 23, only_second: 0 }, { only_first: 0 }, { both: 500, only_first: 90 }, { typed: ["x", "", "", ""] }];
  await expectSteadyThrough(page, await embed("mcnemar"), steps);
});

test("mcnemar: an author's largest scenarios fit the figure", async ({ embed }) => {
  for (const scenario of [{ first: LONG, second: LONG, both: 4e9, only_first: 4e6, only_second: 3e6 }, { typed: ["x", "", "", ""] }, {}]) {
    const widget = await embed("mcnemar", `layout="figure" ${state(scenario)}`);
    await expectFitsEverywhere(widget, JSON.stringify(scenario).slice(0, 30));
  }
});
