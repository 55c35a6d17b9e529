import { expect, press, state, test } from "./support/fixtures.ts";

test("a race plays to its end and back", async ({ embed }) => {
  const stepper = await embed("stepper", 'preset="lost-update"');
  const [sentence, next] = [stepper.locator(".sentence"), stepper.getByRole("button", { name: "Next →" })];
  await press(stepper, "Start over");
  const told = [];
  while (await next.isEnabled()) {
    told.push(await sentence.textContent());
    await next.click();
  }
  await expect(sentence).toHaveText(/An update was lost/);
  await expect(stepper.locator(".versions tr:has(.is-current) td:nth-child(-n+3)")).toHaveText(["1", "penicillin", "2"]);
  await expect(stepper.locator(".verdict .chip")).toHaveText("P4 lost update");
  await expect(stepper.locator(".grounds li")).toHaveText([/T2 replaced what T1 wrote/, /T2 read .* without seeing T1’s change/]);
  await expect(stepper.locator(".graph .arrow text")).toHaveText([/^1 · /, /^2 · /]);
  for (const earlier of told.slice(1).reverse()) {
    await next.press("ArrowLeft");
    await expect(sentence).toHaveText(earlier);
  }
});

test("it shows who waits, what each sees, and who aborts", async ({ embed }) => {
  const stepper = await embed("stepper");
  await expect(stepper.locator(".head .chip")).toHaveText(["running", "waits for T1"]);
  await expect(stepper.locator(".view td:last-child")).toHaveText(["2", "1"]);
  await press(stepper, "Snapshot");
  await stepper.getByRole("button", { name: "stops waiting" }).click();
  await expect(stepper.locator(".head .chip")).toHaveText(["committed", "aborted"]);
  await expect(stepper.locator(".detail")).toContainText("first updater wins");
});

test("a faulty script is refused with its place", async ({ page, publish }) => {
  await publish(`<palimpsest-stepper ${state({ script: ["begin; -- T1", "select * from nowhere; -- T1"] })}></palimpsest-stepper>`);
  await expect(page.getByRole("alert")).toContainText('line 2, column 15: no table is named "nowhere"');
});

test("the menu chooses a preset, one switch turns on its defence, and Undo takes each back", async ({ embed }) => {
  const stepper = await embed("stepper");
  const [menu, sentence] = [stepper.getByRole("combobox"), stepper.locator(".sentence")];
  await menu.selectOption({ label: "N1 after a crash" });
  await press(stepper, "Skip to the end");
  await expect(stepper.locator(".verdict .chip")).toContainText("N1");
  await stepper.getByRole("switch", { name: "Defence" }).click();
  await expect(sentence).toHaveText(/finds its verdict in the log/);
  await expect(stepper.locator(".serial")).toBeVisible();
  await press(stepper, "Undo");
  await expect(sentence).toHaveText(/pharmacy was told amoxicillin/);
  await press(stepper, "Undo");
  await expect(menu).toHaveValue("0");
});

test("a row shows who has locked it, and who waits", async ({ embed }) => {
  const stepper = await embed("stepper", 'preset="for-update"');
  await expect(stepper.locator(".lock")).toHaveText(["T1 for update", "T2 waits"]);
  await press(stepper, "Skip to the end");
  await expect(stepper.locator(".lock")).toHaveCount(0);
});
