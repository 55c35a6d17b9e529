import { expect, press, test } from "./support/fixtures.ts";

async function ask(grid, label: string, date: string) {
  await grid.getByLabel(label).fill(date);
  await grid.getByLabel(label).press("Enter");
}

test("the intent, the store and the typed dates all reach the answer", async ({ embed }) => {
  const grid = await embed("grid");
  const answer = grid.locator(".sentence strong");
  await expect(grid.locator(".sentence")).toHaveText("As known on 1 June 2024, Alice’s prescription on 20 March 2024 was penicillin.");
  const table = ["penicillin", "penicillin", "amoxicillin", "penicillin", "nothing", "penicillin", "nothing", "nothing"];
  await expect(grid.locator(".comparison td:not(:first-child)")).toHaveText(table);
  await press(grid, "Correction");
  await expect(answer).toHaveText("amoxicillin");
  await expect(grid.locator(".comparison .chosen strong")).toHaveText("Correction");
  await ask(grid, "As known on", "2024-04-01");
  await expect(answer).toHaveText("penicillin");
  await expect(grid.getByText("Audit rows (1)")).toBeVisible();
  await press(grid, "Overwrite");
  await expect(grid.getByText("Audit rows (0)")).toBeVisible();
  await expect(grid.locator(".detail")).toContainText("N3");
});

test("the answer follows a change of store while the point stays still", async ({ embed }) => {
  const grid = await embed("grid");
  for (const [store, answer] of [["TOKI’s dual row", "not on record"], ["Palimpsest", "penicillin"], ["Overwrite", "not on record"]]) {
    await press(grid, store);
    await expect(grid.locator(".sentence strong")).toHaveText(answer);
  }
});

test("the point follows the pointer and the arrow keys", async ({ page, embed }) => {
  const grid = await embed("grid");
  const [point, target] = [await grid.locator(".dot").boundingBox(), await grid.locator(".version", { hasText: "amoxicillin" }).boundingBox()];
  await page.mouse.move(point.x + 7, point.y + 7);
  await page.mouse.down();
  await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(grid.locator(".sentence strong")).toHaveText("amoxicillin");

  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(grid.locator(".sentence")).toHaveText(/15 April 2024, .* on 10 April 2024 was amoxicillin/);
  await page.keyboard.press("ArrowDown");
  await expect(grid.locator(".sentence")).toHaveText(/14 April 2024, .* on 10 April 2024 was penicillin/);
  await expect(grid.locator(".detail")).toContainText("now says “amoxicillin”");
  await expect(grid.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("facts can be added, edited, retracted, deleted and undone", async ({ embed }) => {
  const grid = await embed("grid");
  const answer = grid.locator(".sentence strong");
  await press(grid, "Add a fact");
  await grid.getByLabel("Value").fill("<b>aspirin</b>");
  await grid.getByLabel("Valid until").fill("someday");
  await press(grid, "Record it");
  await expect(grid.getByRole("alert")).toContainText("Valid until “someday” is not a date");
  await grid.getByLabel("Valid until").fill("2024년 3월 25일");
  await press(grid, "Record it");
  await expect(answer).toHaveText("<b>aspirin</b>");

  await press(grid, "Edit");
  await grid.getByLabel("Value").fill("ibuprofen");
  await press(grid, "Save");
  await expect(answer).toHaveText("ibuprofen");
  await grid.getByText("Audit rows (2)").click();
  await expect(grid.getByRole("row", { name: /ibuprofen penicillin 2024-03-20 → 2024-03-25/ })).toBeVisible();

  await press(grid, "Retract");
  await press(grid, "Retract it");
  await expect(answer).toHaveText("retracted");
  await press(grid, "Undo");
  await expect(answer).toHaveText("ibuprofen");
  await press(grid, "Redo");
  await expect(answer).toHaveText("retracted");
  await press(grid, "Undo");

  for (let left = 3; left > 0; left--) {
    await press(grid, "Edit");
    await press(grid, "Delete");
  }
  await expect(grid.locator(".version")).toHaveCount(0);
  await press(grid, "Reset");
  await expect(answer).toHaveText("penicillin");
});

test("the bigger example offers its keys, and pages through a key's records", async ({ embed }) => {
  const grid = await embed("grid", 'preset="friends"');
  await press(grid, "Older");
  await expect(grid.locator(".records strong")).toHaveText(["Seoul", "Daegu"]);
  await grid.locator(".key select").selectOption({ label: "Jun · cat" });
  await expect(grid.locator(".sentence strong")).toHaveText("Bori");
  await expect(grid.locator(".records strong")).toHaveText(["Bori"]);
});

test("the form shows what a correction will cover, and a double click on it presses nothing else", async ({ page, embed }) => {
  const grid = await embed("grid");
  await press(grid, "Add a fact");
  await grid.getByLabel("Value").fill("aspirin");
  await grid.getByRole("combobox", { name: "Intent" }).selectOption("correction");
  await expect(grid.locator(".preview")).toHaveText("It will hold from 1 Mar 2024 until 10 Apr 2024, in place of “penicillin”.");
  await press(grid, "Record it");
  await expect(grid.locator("form")).toHaveCount(0);
  await grid.getByRole("button", { name: "A bigger example" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(grid.locator(".sentence strong")).toHaveText("aspirin");
  await press(grid, "A bigger example");
  await expect(grid.locator(".sentence")).toContainText("Mina");
});
